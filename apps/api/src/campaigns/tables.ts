import type { CampaignCriteria, CampaignSource, WorkStatus } from '@sourcedesk/contracts';
import type { Generated, JSONColumnType } from 'kysely';

export const RUNNING: WorkStatus[] = ['queued', 'processing'];

export interface CampaignTables {
  campaigns: {
    id: Generated<number>;
    ownerId: number;
    source: CampaignSource;
    name: string;
    criteria: JSONColumnType<CampaignCriteria>;
    status: Generated<WorkStatus>;
    statusDetail: string | null;
    progress: Generated<number>;
    /** Counts up on Run again, so that a job of an earlier run can tell that it is stale. */
    run: Generated<number>;
    answeredBy: string | null;
    /** How many contacts the last completed run stored. */
    resultsFound: Generated<number>;
    createdAt: Generated<Date>;
    finishedAt: Date | null;
  };
  /** Points at people and copies no contact detail, so that Do not contact and Erase reach old results. */
  campaignContacts: {
    campaignId: number;
    personId: number;
    rank: number;
    matchedSkills: string[];
    matchReason: string | null;
  };
}
