import type { Generated } from 'kysely';

export interface BackupTables {
  /** One row, which tells the secret key that the data goes with from any other. */
  keyCheck: { isOnly: Generated<boolean>; value: string };
}
