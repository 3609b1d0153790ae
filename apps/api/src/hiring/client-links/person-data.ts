import { sql } from 'kysely';
import type { PersonData } from '../../pool/people/person-data';
import { combineApprovals, keepStrikes } from './approval/change-approval';
import { isAbout, loadFeedback } from './feedback';

export const clientLinkPersonData: PersonData = {
  children: [
    {
      parent: 'pipelineEntries',
      table: 'submissions',
      column: 'entryId',
      uniqueWith: [],
      combine: (kept, dropped) => ({
        writeUp: [...new Set([kept.writeUp, dropped.writeUp])].filter(Boolean).join('\n\n'),
        attachedFileId: kept.attachedFileId ?? dropped.attachedFileId,
        ...combineApprovals(kept, dropped),
      }),
    },
    { parent: 'pipelineEntries', table: 'clientFeedback', column: 'entryId' },
  ],
  texts: { submissions: ['writeUp'], clientFeedback: ['author', 'comment'], clientLinks: ['recipient'] },
  afterUndo: (trx, _mergeId, restoredId, stayedId) => keepStrikes(trx, restoredId, stayedId),

  async describe(db, person) {
    const submissions = await db
      .selectFrom('submissions')
      .innerJoin('pipelineEntries', 'pipelineEntries.id', 'entryId')
      .select(['jobOrderId', 'writeUp', 'attachedFileId', 'approvedFileId'])
      // The hashes would tell the person nothing.
      .select([
        sql<number>`coalesce(cardinality(approved_lines), 0)`.as('linesApproved'),
        sql<number>`cardinality(struck_lines)`.as('linesStruck'),
      ])
      .where('personId', '=', person.id)
      .execute();
    const feedback = await loadFeedback(db, isAbout(person.id));
    return {
      submissions,
      clientFeedback: feedback.map(({ jobOrderId, job, decision, comment, at }) => ({
        jobOrderId,
        job,
        decision,
        comment,
        at,
      })),
    };
  },
};
