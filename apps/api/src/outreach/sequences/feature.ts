import type { Feature } from '../../platform/feature';
import { preferenceRoutes } from '../../platform/settings/preference';
import { enrollingRoutes } from './enrolling/enrolling-routes';
import { enrolmentOfThread, onAnswer } from './enrolments/answers';
import { sequenceCallWork } from './enrolments/calls';
import { enrolmentRoutes } from './enrolments/enrolment-routes';
import { enrolmentHooks } from './enrolments/stopping';
import { sequencePersonData } from './person-data';
import { enrolmentCarryOver, pauseAfterRestore } from './restore';
import { applySettings } from './schedule/apply-settings';
import { sequenceMailWork } from './schedule/mail-work';
import { dueStepsJob, sweepJob } from './schedule/due-steps-job';
import { followUpReadsJob } from './schedule/follow-up-reads';
import { sequenceRoutes } from './sequence-routes';
import { sequenceSettings } from './settings';
import { unsubscribeRoutes } from './unsubscribe/unsubscribe-routes';

export const sequences: Feature = {
  capabilities: ['sequences'],
  routes: [
    sequenceRoutes,
    enrollingRoutes,
    enrolmentRoutes,
    unsubscribeRoutes,
    preferenceRoutes(sequenceSettings, applySettings),
  ],
  jobs: [dueStepsJob, sweepJob, followUpReadsJob],
  personData: sequencePersonData,
  impersonalTables: ['sequenceQueues'],
  mailWork: sequenceMailWork,
  callWork: sequenceCallWork,
  onAnswer,
  jobOfConversation: async (db, threadId) => (await enrolmentOfThread(db, threadId))?.jobOrderId ?? undefined,
  ...enrolmentHooks,
  carryOvers: [enrolmentCarryOver],
  afterRestore: pauseAfterRestore,
};
