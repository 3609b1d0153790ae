import type { Db } from '../database/schema';
import type { SecretKey } from '../settings/secret-key';

export function keyCheckOf(secretKey: SecretKey): string {
  return secretKey.sign('key check', '');
}

/** A backup takes the value from the database, so the shell that asks for one needs no key and cannot give a wrong one. */
export async function recordKeyCheck(db: Db, secretKey: SecretKey): Promise<void> {
  const value = keyCheckOf(secretKey);
  await db
    .insertInto('keyCheck')
    .values({ value })
    .onConflict((conflict) => conflict.column('isOnly').doUpdateSet({ value }))
    .execute();
}
