import { DUPLICATE_REASONS, foldText, type DuplicateReason } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { PREPARED } from '../../../platform/database/prepared-reads';
import type { Db } from '../../../platform/database/schema';
import { compareNames, isAtLeast, type Name } from '../names/compare-names';
import { employerKey } from '../names/employer-key';

interface Side extends Name {
  id: number;
  company: string | null;
  location: string | null;
  linkedinUrl: string | null;
}

export interface Twin {
  id: number;
  reason: DuplicateReason;
}

/**
 * For each person, those possible duplicates who are probably the same person, likeliest first. A name alone, or a
 * mailbox under another name, is not enough.
 */
export async function findLikelyTwins(db: Db, ids: number[]): Promise<Map<number, Twin[]>> {
  if (ids.length === 0) return new Map();
  const side = (id: string): unknown => sql`(
    select json_build_object('id', id, 'name', name, 'firstName', first_name, 'lastName', last_name,
      'company', company, 'location', location, 'linkedinUrl', linkedin_url)
    from people where id = ${sql.ref(id)}
  )`;
  const { rows } = await sql<{ own: Side; other: Side; strength: number }>`
    select ${PREPARED} ${side('wanted.id')} as own, ${side('pair.otherId')} as other, strength
    from unnest(${ids}::integer[]) as wanted (id), lateral (
      (select other_id, strength from possible_duplicates where person_id = wanted.id offset 0)
      union all
      (select person_id, strength from possible_duplicates where other_id = wanted.id offset 0)
    ) as pair
    order by strength, other_id
  `.execute(db);

  const twins = new Map<number, Twin[]>();
  for (const { own, other, strength } of rows) {
    const reason = DUPLICATE_REASONS[strength];
    if (!reason || !isLikely(own, other, reason)) continue;
    twins.set(own.id, [...(twins.get(own.id) ?? []), { id: other.id, reason }]);
  }
  return twins;
}

function isLikely(a: Side, b: Side, reason: DuplicateReason): boolean {
  if (reason === 'profile' || reason === 'email' || reason === 'phone') {
    return !a.name || !b.name || isAtLeast(compareNames(a, b), 'possible');
  }
  const [slugA, slugB] = [a, b].map(({ linkedinUrl }) => /\/in\/(?!ACoAA)(.+)/.exec(linkedinUrl ?? '')?.[1]);
  if (slugA && slugB) return false;
  const agreeOn = (keyOf: (side: Side) => string): boolean => keyOf(a) !== '' && keyOf(a) === keyOf(b);
  return (
    agreeOn(({ company }) => employerKey(company)) ||
    agreeOn(({ location }) => foldText(location?.split(',')[0] ?? '').trim())
  );
}

/** Adds the likeliest twin's id to each row of a list. */
export async function withLikelyTwins<Row extends { id: number }>(
  db: Db,
  rows: Row[],
): Promise<(Row & { likelyTwinId?: number })[]> {
  const twins = await findLikelyTwins(
    db,
    rows.map(({ id }) => id),
  );
  return rows.map((row) => ({ ...row, likelyTwinId: twins.get(row.id)?.[0]?.id }));
}
