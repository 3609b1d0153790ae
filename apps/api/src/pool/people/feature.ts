import type { Feature } from '../../platform/feature';
import { redactedRecords } from './erasing/restoring/redacted-records';
import { redactedTexts } from './erasing/restoring/redacted-texts';
import { duplicateRoutes } from './merging/duplicate-routes';
import { optOuts } from './opt-outs/carry-over';
import { withholdAnswers } from './opt-outs/withhold-answers';
import { requireNotWithheld } from './opt-outs/withhold-resume';
import { personRoutes } from './person-routes';
import { poolData } from './pool-data';
import { rebuildPoolJob, resumeRebuild } from './rebuild-pool';
import { deletedOriginals } from './resume-files/carry-over';
import { originalRoutes } from './resume-files/original-routes';
import { outgoingCopyOf } from './resume-files/outgoing-copy';

export const people: Feature = {
  routes: [withholdAnswers, personRoutes, duplicateRoutes, originalRoutes],
  jobs: [rebuildPoolJob],
  onStart: resumeRebuild,
  personData: poolData,
  impersonalTables: ['poolRebuild'],
  carryOvers: [optOuts, redactedTexts, redactedRecords, deletedOriginals],
  beforeResumeDownload: requireNotWithheld,
  fileStandIn: outgoingCopyOf,
};
