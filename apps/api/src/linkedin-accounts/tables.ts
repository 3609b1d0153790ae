import type { Generated, Selectable } from 'kysely';

export interface LinkedInAccountTables {
  /** One user's link to one LinkedIn member. It is never deleted, so linking again resets no allowance. */
  linkedinAccounts: {
    id: Generated<number>;
    ownerId: number;
    /** LinkedIn's id for the member. */
    memberId: string;
    /** Unipile's id for the link. It can change when the member links again. */
    gatewayId: string;
    name: string;
    /** Work waits for a `dropped` account, and ends with an `unlinked` one. */
    status: 'active' | 'dropped' | 'unlinked';
    hasRecruiter: boolean;
    hasSalesNavigator: boolean;
    dropReason: string | null;
    pausedUntil: Date | null;
    pauseReason: string | null;
    linkedAt: Date;
    /** Held for the one call that is under way. */
    lease: string | null;
    leasedUntil: Date | null;
  };
  /** A user's link in the making. It holds no LinkedIn cookie. */
  linkAttempts: {
    ownerId: number;
    step: 'plugin' | 'hosted' | 'code' | 'failed';
    /** Of the plugin's ticket, or of the hosted sign-in's state. */
    secretHash: string | null;
    /** A ticket ends with the session that asked for it, so the next person at that browser cannot use it. */
    sessionHash: string | null;
    intentId: string | null;
    failure: string | null;
    startedAt: Date;
  };
  /** Links that the gateway has yet to be told to forget. */
  gatewayRemovals: { gatewayId: string };
}

export type LinkedAccount = Selectable<LinkedInAccountTables['linkedinAccounts']>;
