import type { Feature } from '../../platform/feature';
import { sentReports } from './carry-over';
import { mailRoutes } from './mail-routes';
import { mailPersonData } from './person-data';
import { sendMailJob } from './send-mail-job';

export const reportMail: Feature = {
  capabilities: ['report-mail'],
  routes: [mailRoutes],
  jobs: [sendMailJob],
  carryOvers: [sentReports],
  personData: mailPersonData,
};
