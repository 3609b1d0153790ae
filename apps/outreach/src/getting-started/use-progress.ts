import { useFeatures, useGetPoolSummaryQuery } from '@sourcedesk/api-client';
import { useGetLinkedInAccountQuery, useUserFlags } from '@sourcedesk/auth';
import type { Campaign, PoolSummary } from '@sourcedesk/contracts';
import { useOutreachListCampaignsQuery } from '../campaign-list/campaign-list-api';
import { useOutreachHasServicesQuery, useOutreachHasTeamQuery } from './getting-started-api';

/** How far a user has come. A flag is undefined where that step is not open to them. */
export interface Progress {
  pool: PoolSummary;
  /** Their latest campaign that found somebody. */
  campaign: Campaign | undefined;
  hasServices: boolean | undefined;
  isLinked: boolean | undefined;
  hasTeam: boolean | undefined;
}

interface ProgressQuery {
  /** Undefined until every answer is in, so that the steps appear together. */
  progress: Progress | undefined;
  error: unknown;
  retry: () => void;
}

export function useProgress(): ProgressQuery {
  const features = useFeatures();
  const { admin } = useUserFlags();
  const pool = useGetPoolSummaryQuery();
  const campaigns = useOutreachListCampaignsQuery({ url: '/api/search/all', page: 1, mine: true });
  const account = useGetLinkedInAccountQuery(undefined, { refetchOnMountOrArgChange: false });
  const services = useOutreachHasServicesQuery(undefined, {
    skip: !admin || !features.includes('integrations'),
  });
  const team = useOutreachHasTeamQuery(undefined, { skip: !admin || !features.includes('users') });

  const queries = [pool, campaigns, account, services, team];
  const failed = queries.filter(({ isError }) => isError);
  const isLoading = queries.some((query) => query.isLoading);
  return {
    progress:
      pool.data && campaigns.data && !isLoading
        ? {
            pool: pool.data,
            campaign: campaigns.data.searches.find(({ noOfResults }) => noOfResults > 0),
            hasServices: services.data,
            isLinked: account.data?.is_gateway_set_up ? account.data.is_active : undefined,
            hasTeam: team.data,
          }
        : undefined,
    error: failed[0]?.error,
    retry: () => failed.forEach(({ refetch }) => void refetch()),
  };
}
