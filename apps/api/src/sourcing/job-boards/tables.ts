import type { JobBoard } from '@sourcedesk/contracts';
import type { Generated, JSONColumnType } from 'kysely';
import type { ActorSettings } from './actors/sealed-actor';

/** `requested` is written before the paid call, so one that outlives the call may have been charged. */
export type ProfileState = 'requested' | 'saved' | 'erased' | 'unusable';

declare module '../../platform/database/schema' {
  interface Tables {
    boardActors: { board: JobBoard; settings: JSONColumnType<ActorSettings>; sealedTemplate: string | null };
    /** One run of a campaign at an outside source. It outlives its campaign, so that an actor can still be stopped. */
    boardRuns: {
      campaignId: number;
      run: number;
      ownerId: number;
      vendor: string;
      /** The actor's settings as they were when the run was queued. */
      actor: JSONColumnType<ActorSettings | null, string | null, string | null>;
      /** Dropped when the run ends. */
      sealedTemplate: string | null;
      /** Written before the one paid call of a source that sells a whole search. */
      orderedAt: Date | null;
      remoteId: string | null;
      inputHash: string | null;
      /** The actor's output was paid for but not taken in, so Run again reads it in place of a new run. */
      isUnread: Generated<boolean>;
      createdAt: Generated<Date>;
      endedAt: Date | null;
    };
    /** The ledger of paid profiles. It holds no detail of anyone, so an erasure leaves it standing. */
    boardProfiles: {
      /** A vendor's id, or an actor's name. */
      source: string;
      /** A keyed hash of the source's own id. */
      key: string;
      state: ProfileState;
      /** Follows the person through merges. An erasure clears it. */
      sightingId: string | null;
      /** The id encrypted, for a source that must be told whom not to sell again. */
      sealedId: string | null;
      searchKey: string | null;
      campaignId: number | null;
      run: number | null;
      userId: number;
      createdAt: Generated<Date>;
    };
    boardErasedMailboxes: { hash: string };
  }
}
