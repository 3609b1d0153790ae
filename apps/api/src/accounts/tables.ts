import type { Role } from '@sourcedesk/contracts';
import type { Generated } from 'kysely';

export interface AccountTables {
  users: {
    id: Generated<number>;
    email: string;
    passwordHash: string;
    firstName: string;
    role: Role;
    createdAt: Generated<Date>;
  };
  sessions: {
    /** Only the hash is stored, so that a copy of the database signs nobody in. */
    tokenHash: string;
    userId: number;
    createdAt: Generated<Date>;
    expiresAt: Date;
  };
}
