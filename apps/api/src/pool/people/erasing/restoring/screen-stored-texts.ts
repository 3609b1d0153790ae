// For a text that has no later version to go by: it was deleted since the backup, or the database is lost.
import { sql, type RawBuilder } from 'kysely';
import type { Trx } from '../../../../platform/database/schema';
import type { SecretKey } from '../../../../platform/environment/secret-key';
import type { Services } from '../../../../platform/services';
import { SIGN_OF_CONTACT } from '../../records/contacts-in-text';
import { loadRecords } from '../../records/load-records';
import type { PersonRecord } from '../../records/person-record';
import { findByHash } from '../find-by-hash';
import { SIGHTING_TEXT } from '../forget-in-pool';
import { listOf, pagesOf, rewriteRows, type RowTexts } from '../forget-mentions';
import { textsIn, type Mentions } from '../mentions';
import { redactDetails, redactedClaimKeys } from '../redact-details';
import { rewriteRecords } from '../rewrite-records';
import { reindexRedactedNotes, textTablesIn } from './text-tables';

const mayHaveContact = (text: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`${text} ~* ${SIGN_OF_CONTACT.source}`;

/** Takes erased people's contacts, and the names beside them, out of all that an erasure redacts. */
export async function screenStoredTexts(
  trx: Trx,
  services: Pick<Services, 'secretKey' | 'features'>,
): Promise<void> {
  for (const [table, columns] of textTablesIn(services)) {
    const found = sql<RowTexts>`
      select ctid::text as place, jsonb_build_array(${listOf(columns)}) as fields from ${sql.table(table)}
      where ${mayHaveContact(sql`concat_ws(' ', ${listOf(columns)})`)}
    `;
    for await (const rows of pagesOf(trx, found)) {
      const texts = rows.map(({ fields }) => ({ text: textsIn(fields).join('\n') }));
      const mentions = await findByHash(trx, services.secretKey, texts, false);
      await rewriteRows(
        trx,
        table,
        columns,
        rows,
        ({ fields }, at) => mentions[at]?.redactJson(fields) ?? fields,
      );
    }
  }
  await reindexRedactedNotes(trx);
  await screenRecords(trx, services.secretKey);
}

async function screenRecords(trx: Trx, secretKey: SecretKey): Promise<void> {
  const found = sql<{ id: string; personId: number; text: string; subject: string }>`
    select sightings.id, person_id, ${SIGHTING_TEXT} as text, people.name as subject
    from sightings join people on people.id = person_id where not is_sample and ${mayHaveContact(SIGHTING_TEXT)}
  `;
  for await (const rows of pagesOf(trx, found)) {
    const mentions = await findByHash(trx, secretKey, rows, false);
    for (const [at, { id, personId }] of rows.entries()) {
      const erased = mentions[at];
      if (erased)
        await rewriteRecords(trx, await loadRecords(trx, [personId]), (record) =>
          redactIn(record, id, erased),
        );
    }
  }
}

function redactIn(record: PersonRecord, sightingId: string, mentions: Mentions): PersonRecord {
  const renamed = redactedClaimKeys(record, mentions);
  const sightings = record.sightings.map((each) => {
    const { id, details, resumeText } = each;
    if (id === sightingId)
      return {
        ...each,
        details: redactDetails(details, mentions),
        resumeText: resumeText && mentions.redact(resumeText),
      };
    const overruled = details.overruled?.map((key) => renamed.get(key) ?? mentions.redact(key));
    return overruled ? { ...each, details: { ...details, overruled } } : each;
  });
  return { ...record, sightings };
}
