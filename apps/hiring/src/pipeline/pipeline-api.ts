import { overrideExisting, type ApiRequest } from '@sourcedesk/api-client';
import { QueryStatus } from '@reduxjs/toolkit/query';
import type {
  AddedToJob,
  Board,
  BulkMove,
  BulkRejection,
  MoveCheck,
  MoveWarnings,
  NewStage,
  PersonJobs,
  PipelineHistory,
  PipelineHistoryQuery,
  PipelineOutcome,
  PipelinePeople,
  PipelineUndo,
  RecentJobs,
  StageEdit,
  StageList,
} from '@sourcedesk/contracts';
import { hiringApi } from '../hiring-api';

type OnJob<Body> = Body & { jobOrderId: number };

const postTo =
  (action: string) =>
  ({ jobOrderId, ...body }: OnJob<object>): ApiRequest => ({
    url: `/api/job-orders/${jobOrderId}/${action}`,
    method: 'POST',
    body,
  });

/** A merge or Do not contact changes a board, and a move changes the person's timeline and may fill a job. */
const READS = ['hiring/Pipeline', 'People'] as const;
const CHANGES = [...READS, 'hiring/Job'] as const;

const pipelineApi = hiringApi.injectEndpoints({
  overrideExisting,
  endpoints: (build) => ({
    hiringGetBoard: build.query<Board, number>({
      query: (jobOrderId) => ({ url: `/api/job-orders/${jobOrderId}/board` }),
      providesTags: READS,
    }),
    hiringListHistory: build.query<PipelineHistory, OnJob<PipelineHistoryQuery>>({
      query: ({ jobOrderId, ...params }) => ({ url: `/api/job-orders/${jobOrderId}/history`, params }),
      providesTags: READS,
    }),
    hiringListPersonJobs: build.query<PersonJobs, number[]>({
      query: (personIds) => ({ url: '/api/candidates/jobs', method: 'POST', body: { personIds } }),
      providesTags: CHANGES,
    }),
    hiringListRecentJobs: build.query<RecentJobs, void>({
      query: () => ({ url: '/api/recent-job-orders' }),
      // A stale list would change under the pointer.
      keepUnusedDataFor: 0,
    }),
    hiringAddToJob: build.mutation<AddedToJob, OnJob<PipelinePeople>>({
      query: postTo('candidates'),
      invalidatesTags: CHANGES,
    }),
    hiringCheckMove: build.mutation<MoveWarnings, OnJob<MoveCheck>>({ query: postTo('move-check') }),
    hiringMovePeople: build.mutation<PipelineOutcome, OnJob<BulkMove>>({
      query: postTo('moves'),
      onQueryStarted({ jobOrderId, ...move }, lifecycle): void {
        const shown = lifecycle.dispatch(
          pipelineApi.util.updateQueryData('hiringGetBoard', jobOrderId, (board) => showMove(board, move)),
        );
        void lifecycle.queryFulfilled.catch(shown.undo).then(() => {
          const isMoving = Object.values(lifecycle.getState().api.mutations).some(
            (each) => each?.endpointName === 'hiringMovePeople' && each.status === QueryStatus.pending,
          );
          // A board that was fetched between two moves would put the second card back.
          if (!isMoving) lifecycle.dispatch(pipelineApi.util.invalidateTags([...CHANGES]));
        });
      },
    }),
    hiringRejectPeople: build.mutation<PipelineOutcome, OnJob<BulkRejection>>({
      query: postTo('rejections'),
      invalidatesTags: CHANGES,
    }),
    hiringReopenPeople: build.mutation<PipelineOutcome, OnJob<PipelinePeople>>({
      query: postTo('reopenings'),
      invalidatesTags: CHANGES,
    }),
    hiringRemovePeople: build.mutation<PipelineOutcome, OnJob<PipelinePeople>>({
      query: postTo('removals'),
      invalidatesTags: CHANGES,
    }),
    hiringUndoEvents: build.mutation<PipelineOutcome, OnJob<PipelineUndo>>({
      query: postTo('undo'),
      invalidatesTags: CHANGES,
    }),
    hiringListStages: build.query<StageList, void>({
      query: () => ({ url: '/api/pipeline-stages' }),
      providesTags: ['hiring/Pipeline'],
    }),
    hiringAddStage: build.mutation<StageList, NewStage>({
      query: (body) => ({ url: '/api/pipeline-stages', method: 'POST', body }),
      invalidatesTags: ['hiring/Pipeline'],
    }),
    hiringEditStage: build.mutation<StageList, StageEdit & { key: string }>({
      query: ({ key, ...body }) => ({ url: `/api/pipeline-stages/${key}`, method: 'PATCH', body }),
      invalidatesTags: ['hiring/Pipeline'],
    }),
  }),
});

/** The cards land at once, at the top of their column, where the server will put them too. */
function showMove(board: Board, { people, stage }: BulkMove): Board {
  const ids = new Set(people.map(({ personId }) => personId));
  const moved = board.candidates.filter(({ personId }) => ids.has(personId));
  const movedAt = new Date().toISOString();
  return {
    stages: board.stages,
    candidates: [
      ...moved.map((candidate) => ({ ...candidate, stage, movedAt })),
      ...board.candidates.filter(({ personId }) => !ids.has(personId)),
    ],
  };
}

export const {
  useHiringGetBoardQuery,
  useHiringListHistoryQuery,
  useHiringListPersonJobsQuery,
  useHiringListRecentJobsQuery,
  useHiringAddToJobMutation,
  useHiringCheckMoveMutation,
  useHiringMovePeopleMutation,
  useHiringRejectPeopleMutation,
  useHiringReopenPeopleMutation,
  useHiringRemovePeopleMutation,
  useHiringUndoEventsMutation,
  useHiringListStagesQuery,
  useHiringAddStageMutation,
  useHiringEditStageMutation,
} = pipelineApi;
