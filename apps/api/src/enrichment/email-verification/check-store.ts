import { BUILT_IN_CHECKER, overallVerdict, VERDICT_FRESH_MS, type EmailCheck } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { isAnyOf } from '../../platform/database/bulk-sql';
import type { Db } from '../../platform/database/schema';

export const freshSince = (): Date => new Date(Date.now() - VERDICT_FRESH_MS);

/** By address, the built-in check first. */
export async function loadChecks(db: Db, addresses: string[]): Promise<Map<string, EmailCheck[]>> {
  const rows = await db
    .selectFrom('emailChecks')
    .selectAll()
    .where(isAnyOf('address', addresses))
    .orderBy(sql`source <> ${BUILT_IN_CHECKER}`)
    .orderBy('source')
    .execute();
  const checks = new Map<string, EmailCheck[]>();
  for (const { address, score, suggestion, checkedAt, ...row } of rows) {
    const check = {
      ...row,
      score: score ?? undefined,
      suggestion: suggestion ?? undefined,
      checkedAt: checkedAt.toISOString(),
    };
    checks.set(address, [...(checks.get(address) ?? []), check]);
  }
  return checks;
}

export async function listInvalidAddresses(db: Db): Promise<string[]> {
  const rows = await db.selectFrom('emailChecks').select('address').where('status', '=', 'invalid').execute();
  return invalidAmong(
    db,
    rows.map(({ address }) => address),
  );
}

/** Those that have bounced or failed verification, with no source to say otherwise. */
export async function invalidAmong(db: Db, addresses: string[]): Promise<string[]> {
  if (addresses.length === 0) return [];
  const checks = await loadChecks(db, addresses);
  return [...checks].flatMap(([address, all]) => (overallVerdict(all)?.status === 'invalid' ? address : []));
}

/** Not knowing today is no reason to forget what was known, so `unknown` replaces only `unknown`. */
export async function storeChecks(db: Db, address: string, checks: EmailCheck[]): Promise<void> {
  await db
    .insertInto('emailChecks')
    .values(
      checks.map(({ source, status, reason, score, suggestion, checkedAt }) => ({
        address,
        source,
        status,
        reason,
        score,
        suggestion,
        checkedAt: new Date(checkedAt),
      })),
    )
    .onConflict((conflict) =>
      conflict
        .columns(['address', 'source'])
        .doUpdateSet((eb) => ({
          status: eb.ref('excluded.status'),
          reason: eb.ref('excluded.reason'),
          score: eb.ref('excluded.score'),
          suggestion: eb.ref('excluded.suggestion'),
          checkedAt: eb.ref('excluded.checkedAt'),
        }))
        .where(sql<boolean>`excluded.status <> 'unknown' or email_checks.status = 'unknown'`),
    )
    .execute();
}

/** Also the checks of mistyped addresses, which name the one that was meant. */
export async function deleteChecks(db: Db, addresses: string[]): Promise<void> {
  await db
    .deleteFrom('emailChecks')
    .where((eb) => eb.or([isAnyOf('address', addresses), isAnyOf('suggestion', addresses)]))
    .execute();
}

export async function deleteStrangersChecks(db: Db): Promise<void> {
  await sql`
    delete from email_checks
    where checked_at < ${freshSince()} and not exists (select from contact_points where value = address)
  `.execute(db);
}
