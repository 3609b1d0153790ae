import { api, overrideExisting, useFeatures } from '@sourcedesk/api-client';
import { useSessionUser } from '@sourcedesk/auth';
import type { BoardSource, JobBoard, NewCampaign, SearchPreview } from '@sourcedesk/contracts';

const { useJobBoardsGetSourceQuery, useJobBoardsPreviewSearchQuery } = api.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    jobBoardsGetSource: build.query<BoardSource, JobBoard>({
      query: (board) => ({ url: `/api/board-sources/${board}` }),
      // Yesterday's "Talent pool" must not show, even briefly, over a form that now spends money.
      keepUnusedDataFor: 0,
    }),
    jobBoardsPreviewSearch: build.query<SearchPreview, { board: JobBoard; search: Partial<NewCampaign> }>({
      query: ({ board, search }) => ({
        url: `/api/board-sources/${board}/preview`,
        method: 'POST',
        body: search,
      }),
    }),
  }),
});

export { useJobBoardsPreviewSearchQuery };

export interface SourceQuery {
  /** The server can tell who answers a board. */
  isOffered: boolean;
  source?: BoardSource;
  isLoading: boolean;
  error?: unknown;
  refetch: () => unknown;
}

export function useBoardSource(board: JobBoard): SourceQuery {
  const isOffered = useFeatures().includes('board-sources');
  const isSignedIn = Boolean(useSessionUser());
  const { currentData, isFetching, error, refetch } = useJobBoardsGetSourceQuery(board, {
    skip: !isOffered || !isSignedIn,
  });
  return { isOffered, source: currentData, isLoading: isFetching && !currentData, error, refetch };
}
