import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { isAnyOf } from '../../platform/database/bulk-sql';
import type { Trx } from '../../platform/database/schema';
import { mayMention } from '../../pool/people/erasing/forget-mentions';
import { identityOf } from '../../pool/people/merging/identity';
import type { PersonData } from '../../pool/people/person-data';
import type { PersonRecord } from '../../pool/people/records/person-record';
import { ERASED_PERSON } from './add-to-run';
import { hasAnyKey } from './recipient';
import { becomes, REASONS } from './status';

function isAbout({ id, sightings }: PersonRecord): RawBuilder<SqlBool> {
  const { slugs, members } = identityOf(sightings);
  return sql`(person_id = ${id} or ${hasAnyKey([...slugs, ...members])})`;
}

/** The rows stay, with nobody in them, since the caps count them. The erasure itself blocks another request. */
export async function emptyInvitations(trx: Trx, which: RawBuilder<SqlBool>): Promise<number> {
  const rows = await trx.updateTable('invitations').set(ERASED_PERSON).where(which).returning('id').execute();
  const ids = rows.map(({ id }) => id);
  await trx
    .updateTable('invitations')
    .set(becomes('skipped', REASONS.erased))
    .where(isAnyOf('id', ids))
    .where('status', '=', 'queued')
    .execute();
  await trx.deleteFrom('invitationClaims').where(isAnyOf('invitationId', ids)).execute();
  return ids.length;
}

export const invitationPersonData: PersonData = {
  // `describe` also finds the requests that know them only by their profile.
  references: [{ table: 'invitations', column: 'personId', exportAs: null }],
  texts: { invitations: ['headline'], invitationRuns: ['template', 'nextMessage', 'statusDetail'] },
  special: ['invitationClaims'],

  async forget(trx, { record, mentions }) {
    await emptyInvitations(trx, isAbout(record));

    // A search for them cannot go on without their name.
    const runs = await trx
      .selectFrom('invitationRuns')
      .select(['id', 'searchUrl'])
      .where(mayMention(mentions, sql`search_url`))
      .execute();
    const searches = runs.filter(({ searchUrl }) => searchUrl && mentions.redact(searchUrl) !== searchUrl);
    await trx
      .updateTable('invitationRuns')
      .set({ searchUrl: null, searchCursor: null })
      .where(
        isAnyOf(
          'id',
          searches.map(({ id }) => id),
        ),
      )
      .execute();
  },

  async describe(db, person) {
    const connectionRequests = await db
      .selectFrom('invitations')
      .select(['status', 'reason', 'createdAt', 'attemptedAt', 'acceptedAt'])
      .where(isAbout(person))
      .orderBy('id')
      .execute();
    return { connectionRequests };
  },
};
