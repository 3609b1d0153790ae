import { sql } from 'kysely';
import { isAnyOf } from '../../platform/database/bulk-sql';
import { unshared } from './erasing/erased-person';
import { mayMention } from './erasing/forget-mentions';
import { identityOf } from './merging/identity';
import type { PersonData } from './person-data';

export const poolData: PersonData = {
  references: [{ table: 'notes', column: 'personId', exportAs: null }],
  texts: { sources: ['label'], sightingRepeats: ['facts'], notes: ['text'], files: ['name'] },
  erasureHashes: ['erasedKeys'],
  special: [
    // The record itself, and its resumes.
    'people.optedOutVia',
    'sightings.personId',
    'merges.personId',
    'merges.absorbedId',
    'mergeJournal',
    'separations',
    'files',
    'fileChunks',
    // Worked out again whenever a record is stored.
    'contactPoints.personId',
    'searchIndex.personId',
    'searchProfiles.personId',
    'possibleDuplicates.personId',
    'possibleDuplicates.otherId',
    // Keyed by number.
    'phoneMarks',
    'doNotCallNumbers',
  ],

  async forget(trx, { values, mentions }) {
    await trx
      .updateTable('notes')
      .set({ words: null })
      .where(mayMention(mentions, sql`text`))
      .execute();
    const numbers = unshared(values).map(({ value }) => value);
    await trx.deleteFrom('phoneMarks').where(isAnyOf('number', numbers)).execute();
    await trx.deleteFrom('doNotCallNumbers').where(isAnyOf('number', numbers)).execute();
  },

  async describe(db, person) {
    const isTheirs = isAnyOf('number', [...identityOf(person.sightings).phones]);
    const phoneMarks = await db
      .selectFrom('phoneMarks')
      .select(['number', 'mark', 'markedAt'])
      .where(isTheirs)
      .execute();
    const doNotCall = await db.selectFrom('doNotCallNumbers').selectAll().where(isTheirs).execute();
    return { phoneMarks, doNotCall };
  },
};
