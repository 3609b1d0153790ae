import { sql } from 'kysely';
import type { Trx } from '../database/schema';
import type { ErasedPerson } from '../people/erasing/erased-person';
import { ERASED_TEXT, patternsOf } from '../people/erasing/forget-mentions';
import type { PersonDataHolder } from '../people/person-data-holder';

export const searchPersonData: PersonDataHolder = { forget: forgetInSearches };

/** A recruiter can search for someone by name. */
async function forgetInSearches(trx: Trx, { ownTraces }: ErasedPerson): Promise<void> {
  for (const pattern of patternsOf(ownTraces)) {
    const searches = await trx
      .selectFrom('campaigns')
      .innerJoin('linkedinSearches', 'campaignId', 'id')
      .select(['id', 'criteria', 'state'])
      .where(sql`concat(criteria, state)`, '~*', pattern)
      .execute();
    for (const { id, criteria, state } of searches) {
      await trx
        .updateTable('campaigns')
        .set({ criteria: await redact(trx, criteria, pattern) })
        .where('id', '=', id)
        .execute();
      await trx
        .updateTable('linkedinSearches')
        .set({ state: await redact(trx, state, pattern) })
        .where('campaignId', '=', id)
        .execute();
    }
  }
}

/** The document as JSON. Its texts are redacted one by one, so that no match can span two of them or change a key. */
async function redact(trx: Trx, document: object, pattern: string): Promise<string> {
  const { rows } = await sql<{ text: string; redacted: string }>`
    select text, regexp_replace(text, ${pattern}, ${ERASED_TEXT}, 'gi') as redacted
    from (select jsonb_path_query(${JSON.stringify(document)}::jsonb, 'strict $.** ? (@.type() == "string")') #>> '{}' as text) as texts
  `.execute(trx);
  const redacted = new Map<unknown, string>(rows.map((row) => [row.text, row.redacted]));
  return JSON.stringify(document, (_key, value: unknown) => redacted.get(value) ?? value);
}
