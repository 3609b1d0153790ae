import { api, overrideExisting } from '@sourcedesk/api-client';
import type {
  ActorTrial,
  BoardActor,
  BoardSetupList,
  JobBoard,
  Message,
  NewActorTrial,
  StartedActorTrial,
} from '@sourcedesk/contracts';

export const {
  useToolsListBoardsQuery,
  useToolsSaveActorMutation,
  useToolsRemoveActorMutation,
  useToolsReleaseProfilesMutation,
  useToolsStartTrialMutation,
  useToolsGetTrialQuery,
  useToolsStopTrialMutation,
} = api.enhanceEndpoints({ addTagTypes: ['tools/Board'] }).injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    toolsListBoards: build.query<BoardSetupList, void>({
      query: () => ({ url: '/api/board-sources' }),
      providesTags: ['tools/Board'],
    }),
    toolsSaveActor: build.mutation<Message, { board: JobBoard; actor: BoardActor }>({
      query: ({ board, actor }) => ({ url: `/api/board-sources/${board}/actor`, method: 'PUT', body: actor }),
      invalidatesTags: ['tools/Board'],
    }),
    toolsRemoveActor: build.mutation<Message, JobBoard>({
      query: (board) => ({ url: `/api/board-sources/${board}/actor`, method: 'DELETE' }),
      invalidatesTags: ['tools/Board'],
    }),
    toolsReleaseProfiles: build.mutation<Message, JobBoard>({
      query: (board) => ({ url: `/api/board-sources/${board}/unanswered`, method: 'DELETE' }),
      invalidatesTags: ['tools/Board'],
    }),
    toolsStartTrial: build.mutation<StartedActorTrial, NewActorTrial>({
      query: (body) => ({ url: '/api/actor-trials', method: 'POST', body }),
    }),
    toolsGetTrial: build.query<ActorTrial, string>({
      query: (runId) => ({ url: `/api/actor-trials/${runId}` }),
    }),
    toolsStopTrial: build.mutation<Message, string>({
      query: (runId) => ({ url: `/api/actor-trials/${runId}`, method: 'DELETE' }),
    }),
  }),
});
