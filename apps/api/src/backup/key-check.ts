import type { SecretKey } from '../settings/secret-key';

/** The database remembers its key, so the shell that asks for a backup needs none, and cannot give a wrong one. */
export const READ_KEY_CHECK = `select value #>> '{}' as "keyCheck" from preferences where key = 'secret-key-check'`;

export function keyCheckOf(secretKey: SecretKey): string {
  return secretKey.sign('key check', '');
}
