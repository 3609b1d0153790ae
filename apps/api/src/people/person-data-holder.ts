import type { Db, Trx } from '../database/schema';
import type { SecretKey } from '../settings/secret-key';
import type { ErasedPerson } from './erasing/erased-person';
import type { PersonRecord } from './records/person-record';

/** A feature that keeps something about people outside the pool's own tables. */
export interface PersonDataHolder {
  /** Runs inside an erasure. Rows that reference `people` go by themselves. */
  forget(trx: Trx, person: ErasedPerson, secretKey: SecretKey): Promise<void>;
  /** Named parts for the file that an admin hands to the person. */
  describe?(db: Db, person: PersonRecord): Promise<Record<string, unknown>>;
}
