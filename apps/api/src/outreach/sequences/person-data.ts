import type { PersonData } from '../../pool/people/person-data';
import { returnTasks, settleMerge } from './enrolments/settle-merge';

export const sequencePersonData: PersonData = {
  references: [
    {
      table: 'enrolments',
      column: 'personId',
      exportAs: {
        name: 'sequences',
        columns: ['sequenceId', 'jobOrderId', 'address', 'state', 'detail', 'createdAt'],
      },
    },
  ],
  texts: {
    enrolments: ['address', 'addressKey', 'callTasks'],
    sequences: ['name'],
    sequenceSteps: ['subject', 'body'],
  },
  special: ['enrolmentSteps'],
  beforeMerge: settleMerge,
  afterUndo: (trx, _mergeId, restoredId, stayedId) => returnTasks(trx, restoredId, stayedId),
};
