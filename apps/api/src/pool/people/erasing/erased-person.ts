import { foldText } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import type { Trx } from '../../../platform/database/schema';
import { identityOf, namesOf, type Identity } from '../merging/identity';
import { wordsOfName, type Name } from '../names/compare-names';
import type { PersonRecord } from '../records/person-record';
import { Mentions } from './mentions';
import { findLookalikes, nameIdentifiersOf } from './name-forms';
import { sparingOrganisations } from './organisations';
import { judgeValues, type HeldValue } from './own-values';

/** What an erasure step needs to find a person in other features' tables. */
export interface ErasedPerson {
  record: PersonRecord;
  identity: Identity;
  /** Their id, and those of the records that were merged into them. */
  ids: number[];
  values: HeldValue[];
  /** Finds whatever points to them and to nobody else in the pool. */
  mentions: Mentions;
  /** Finds only the emails, phones and profiles that cannot be anyone else's. */
  ownValues: Mentions;
  /** Finds only those that others may use too, such as an office's number. */
  unclaimedValues: Mentions;
  /** Finds every name and value of theirs, shared or not: for choosing rows to look at, never for redacting. */
  anyTrace: Mentions;
  lookalikes: Name[];
}

export async function describeForErasure(trx: Trx, record: PersonRecord): Promise<ErasedPerson> {
  const identity = identityOf(record.sightings);
  const values = await judgeValues(trx, record, identity);
  const lookalikes = await findLookalikes(trx, record.id, identity);
  const merges = await trx
    .selectFrom('merges')
    .select('absorbedId')
    .where('personId', '=', record.id)
    .execute();
  const names = nameIdentifiersOf(identity, lookalikes);
  const fileNames = await findResumeNames(trx, record, identity);
  const loneNames = namesOf(identity)
    .map(wordsOfName)
    .flatMap(({ first, surnames }) =>
      surnames.length > 0 ? [] : { given: first, middle: [], surname: [first] },
    );

  return {
    record,
    identity,
    ids: [record.id, ...merges.flatMap(({ absorbedId }) => absorbedId ?? [])],
    values,
    mentions: new Mentions({
      ...(await sparingOrganisations(trx, record.id, names)),
      fileNames,
      values: unshared(values),
    }),
    ownValues: new Mentions({ values: values.filter(({ use }) => use === 'own') }),
    unclaimedValues: new Mentions({ values: values.filter(({ use }) => use === 'unclaimed') }),
    anyTrace: new Mentions({
      names: [...names.names, ...names.sharedNames, ...loneNames],
      fileNames,
      values,
    }),
    lookalikes,
  };
}

export const unshared = (values: HeldValue[]): HeldValue[] => values.filter(({ use }) => use !== 'shared');

/** Those that are named after them, unlike "resume.pdf", and that no namesake's resume has. */
async function findResumeNames(trx: Trx, { sightings }: PersonRecord, person: Identity): Promise<string[]> {
  const fileIds = sightings.flatMap(({ resumeFileId }) => resumeFileId ?? []);
  if (fileIds.length === 0) return [];
  const { rows } = await sql<{ name: string }>`
    select name from files own
    where id = any(${fileIds}) and not exists (
      select from files where id <> all(${fileIds}) and owner_id is null and strpos(lower(name), lower(own.name)) > 0
    )
  `.execute(trx);
  const words = namesOf(person)
    .map(wordsOfName)
    .flatMap(({ first, surnames }) => [first, ...surnames].filter((word) => word.length > 1));
  return rows.map(({ name }) => name).filter((name) => words.some((word) => foldText(name).includes(word)));
}
