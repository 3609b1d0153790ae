import { ok } from '../../../app/testing/ok';
import { changePool } from '../../../pool/people/records/lock-pool';
import { usePool } from '../../../pool/people/testing/use-pool';
import { openPipeline } from '../../pipelines/open-pipeline';
import { undoEvents } from '../../pipelines/undo-events';

/** A pool, and what recruiters do with the people in it. */
export function useDesk() {
  const pool = usePool();
  beforeEach(() => pool.server.db.deleteFrom('anonymousPlacements').execute());
  const entry = (job, person) => `/api/job-orders/${job}/candidates/${person}`;
  const inPipeline = (job, change) =>
    changePool(pool.server.db, async (trx) =>
      change(await openPipeline(trx, pool.server.services, job, { userId: pool.recruiter.user.id })),
    );
  return {
    pool,
    inPipeline,
    addPeople: (names, source = {}) =>
      pool.add(
        names.map((fullName) => ({ fullName })),
        source,
      ),
    async addJob(personIds, fields = {}, by = pool.recruiter) {
      const { id } = await ok(
        by.post('/api/job-orders', { title: 'Welder', client: 'Acme', currency: 'USD', ...fields }),
      );
      await ok(by.post(`/api/job-orders/${id}/candidates`, { personIds }));
      return id;
    },
    move: (job, person, stage, by = pool.recruiter) => by.patch(entry(job, person), { stage }),
    undo: (job, { eventIds }) => inPipeline(job, (pipeline) => undoEvents(pipeline, eventIds)),
    saveTerms: (job, person, terms) => pool.recruiter.put(`${entry(job, person)}/terms`, terms),
    placements: (job) => ok(pool.recruiter.get(`/api/job-orders/${job}/placements`)),
    merge: (personId, otherId) => ok(pool.recruiter.post('/api/duplicates/merge', { personId, otherId })),
    unmerge: ({ mergeId }) => ok(pool.recruiter.post(`/api/merges/${mergeId}/undo`)),
    erase: (id) => ok(pool.admin.delete(`/api/candidates/${id}`)),
  };
}
