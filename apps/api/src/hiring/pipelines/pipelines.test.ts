import { STAGE_CATEGORIES } from '@sourcedesk/contracts';
import { FEATURES } from '../../app/features';
import { ok } from '../../app/testing/ok';
import { HttpError } from '../../platform/http/http-error';
import { findInDatabase } from '../../pool/people/testing/find-in-database';
import { usePool } from '../../pool/people/testing/use-pool';
import { rejectPeople } from './move-people';
import { openPipeline } from './open-pipeline';

const pool = usePool();

const addPeople = (...names) => pool.add(names.map((fullName) => ({ fullName })));

/** A new job with these people in it, and the calls on its pipeline. */
async function jobWith(personIds, fields = {}) {
  const job = { title: 'Java Developer', client: 'Acme', openings: 5, ...fields };
  const { id } = await ok(pool.recruiter.post('/api/job-orders', job));
  const path = `/api/job-orders/${id}`;
  if (personIds.length > 0) await ok(pool.recruiter.post(`${path}/candidates`, { personIds }));
  const board = async () => (await ok(pool.recruiter.get(`${path}/board`))).candidates;
  return {
    id,
    path,
    board,
    stages: async () => Object.fromEntries((await board()).map(({ name, stage }) => [name, stage])),
    post: (action, body, user = pool.recruiter) => ok(user.post(`${path}/${action}`, body)),
    history: async () => (await ok(pool.recruiter.get(`${path}/history`, { limit: 100 }))).events,
    move: (personId, stage, from?, user = pool.recruiter) =>
      user.patch(`${path}/candidates/${personId}`, { stage, from }),
  };
}

describe('adding', () => {
  it('adds nobody twice, follows a merged id, and says whom it skipped', async () => {
    const [ana, twin, ben, gone] = await addPeople('Ana Lim', 'Ana Lim-Osei', 'Ben Osei', 'Cy Marsh');
    const job = await jobWith([ana]);
    await ok(pool.recruiter.post('/api/duplicates/merge', { personId: ana, otherId: twin }));
    await ok(pool.admin.delete(`/api/candidates/${gone}`));

    const personIds = [ana, twin, ben, ben, gone];
    expect(await ok(pool.recruiter.post(`${job.path}/candidates`, { personIds }))).toMatchObject({
      added: 1,
      skipped: [
        { personId: ana, reason: 'Already in this job, in Shortlisted.' },
        { personId: gone, reason: 'No longer in the talent pool.' },
      ],
    });
    expect(await ok(pool.admin.get(`${job.path}/candidates`, { limit: 1 }))).toMatchObject({
      candidates: [{ personId: ben, name: 'Ben Osei', stage: 'shortlisted' }],
      total: 2,
    });
  });

  it('takes 5,000 people through a move and its undoing, and refuses more', async () => {
    const rows = Array.from({ length: 5000 }, (_, at) => ({ name: `Person ${at}` }));
    const personIds = (await pool.server.db.insertInto('people').values(rows).returning('id').execute()).map(
      ({ id }) => id,
    );
    const job = await jobWith(personIds);
    const moved = await job.post('moves', {
      stage: 'screened',
      people: personIds.map((personId) => ({ personId })),
    });
    expect((await job.post('undo', { eventIds: moved.eventIds })).changed).toBe(5000);
    expect((await job.board()).filter(({ stage }) => stage === 'shortlisted')).toHaveLength(5000);
    const refused = await pool.recruiter.post(`${job.path}/candidates`, { personIds: [...personIds, 1] });
    expect([refused.statusCode, refused.json().message]).toEqual([400, expect.stringMatching(/5,?000/)]);
  });

  it('offers the jobs that the user last added people to', async () => {
    const [ana, ben] = await addPeople('Ana Lim', 'Ben Osei');
    const [first, second, closed] = [await jobWith([ana]), await jobWith([ana]), await jobWith([ana])];
    await first.post('candidates', { personIds: [ben] });
    await ok(pool.recruiter.patch(closed.path, { status: 'closed' }));
    const recentOf = async (user) =>
      (await ok(user.get('/api/recent-job-orders'))).jobOrders.map(({ id }) => id);
    expect([await recentOf(pool.recruiter), await recentOf(pool.admin)]).toEqual([[first.id, second.id], []]);
  });

  it('takes a mistake out, but nobody whom the client saw or a colleague worked on', async () => {
    const personIds = await addPeople('Ana Lim', 'Ben Osei', 'Cy Marsh');
    const [ana, ben, cy] = personIds;
    const job = await jobWith(personIds);
    await job.move(ana, 'contacted');
    await job.move(ben, 'submitted');
    await job.move(ben, 'screened');
    await job.move(cy, 'contacted', undefined, pool.admin);
    expect((await job.post('removals', { personIds })).skipped).toMatchObject([
      { personId: ben, reason: expect.stringContaining('have been submitted') },
      { personId: cy, reason: expect.stringContaining(`${pool.admin.user.first_name} has worked on them`) },
    ]);
    expect(await job.stages()).toEqual({ 'Ben Osei': 'screened', 'Cy Marsh': 'contacted' });
  });
});

describe('moving', () => {
  it('needs only the stage, for every default one', async () => {
    const [ana] = await addPeople('Ana Lim');
    const job = await jobWith([ana]);
    for (const stage of STAGE_CATEGORIES) {
      await ok(job.move(ana, stage));
      expect(await job.stages()).toEqual({ 'Ana Lim': stage });
    }
    expect((await job.move(ana, 'hired')).json().message).toMatch(/^Stage must be one of: shortlisted, /);
    expect((await job.move(ana + 1, 'offer')).statusCode).toBe(404);
  });

  it('tells the later of two recruiters who moved the card where', async () => {
    const [ana] = await addPeople('Ana Lim');
    const job = await jobWith([ana]);
    const [first, second] = await Promise.all([
      job.move(ana, 'screened', 'shortlisted'),
      job.move(ana, 'contacted', 'shortlisted', pool.admin),
    ]);
    const [late, winner, stage] =
      first.statusCode === 200 ? [second, pool.recruiter, 'Screened'] : [first, pool.admin, 'Contacted'];
    expect([late.statusCode, late.json().message]).toEqual([
      409,
      `${winner.user.first_name} has since moved them to ${stage}.`,
    ]);
    expect(await job.stages()).toEqual({ 'Ana Lim': stage.toLowerCase() });
  });

  it('warns of someone whom the client has seen in another job, and not of another client', async () => {
    const [ana] = await addPeople('Ana Lim');
    const [earlier, later] = [await jobWith([ana], { title: 'Tester' }), await jobWith([ana])];
    const elsewhere = await jobWith([ana], { client: 'Globex' });
    expect((await ok(earlier.move(ana, 'submitted'))).warnings).toEqual([]);
    expect((await ok(elsewhere.move(ana, 'submitted'))).warnings).toEqual([]);
    expect((await ok(later.move(ana, 'interview'))).warnings).toMatchObject([
      { name: 'Ana Lim', reason: expect.stringMatching(/^Already submitted to this client, for Tester on /) },
    ]);
  });

  it("remembers who saw whom when a job's client changes", async () => {
    const [ana, ben] = await addPeople('Ana Lim', 'Ben Osei');
    const changed = await jobWith([ana, ben], { title: 'Tester', client: 'Initech' });
    await changed.move(ana, 'submitted');
    await changed.post('rejections', { personIds: [ana], by: 'client', reason: 'rate' });
    await ok(pool.recruiter.patch(changed.path, { client: 'Hooli' }));
    await changed.move(ben, 'submitted');
    const warningsAt = async (client) => {
      const job = await jobWith([ana, ben], { client });
      const { warnings } = await job.post('move-check', { personIds: [ana, ben], stage: 'submitted' });
      return warnings
        .map(({ name, reason }) => `${name}: ${reason.replace(/ on .*?\d{4}|\. .*/g, '')}`)
        .sort();
    };
    expect(await warningsAt('Initech')).toEqual(['Ana Lim: Turned down for Tester']);
    expect(await warningsAt('Hooli')).toEqual([
      'Ana Lim: Turned down for Tester, when its client was Initech',
      'Ben Osei: Already submitted to this client, for Tester.',
    ]);
  });
});

describe('a closed job', () => {
  it('takes no new people and no moves, but can still be tidied', async () => {
    const [ana, ben] = await addPeople('Ana Lim', 'Ben Osei');
    const job = await jobWith([ana]);
    await ok(pool.recruiter.patch(job.path, { status: 'closed' }));
    await expect(job.post('candidates', { personIds: [ben] })).rejects.toThrow('Reopen it to add people');
    await expect(ok(job.move(ana, 'offer'))).rejects.toThrow('Reopen it to move people');
    expect((await job.post('rejections', { personIds: [ana], by: 'us', reason: 'filled' })).changed).toBe(1);
  });
});

describe('a rejection', () => {
  const rejection = { by: 'client', reason: 'rate', note: 'Over budget' };

  it('stands beside the stage, is not wiped out by a late drag, and comes back when its lifting is undone', async () => {
    const [ana] = await addPeople('Ana Lim');
    const job = await jobWith([ana]);
    await job.move(ana, 'submitted');
    await job.post('rejections', { personIds: [ana], ...rejection }, pool.admin);
    await expect(ok(job.move(ana, 'interview', 'submitted'))).rejects.toThrow(
      'has since recorded a rejection',
    );
    expect(await job.board()).toMatchObject([{ stage: 'submitted', rejection }]);

    for (const lift of [
      () => job.post('reopenings', { personIds: [ana] }),
      () => ok(job.move(ana, 'offer')),
    ]) {
      const { eventIds } = await lift();
      expect(await job.board()).toMatchObject([{ rejection: null }]);
      await job.post('undo', { eventIds });
      expect(await job.board()).toMatchObject([{ stage: 'submitted', rejection }]);
    }
  });

  it('can come from a client with no user, and is remembered in their other jobs', async () => {
    const [ana] = await addPeople('Ana Lim');
    const [earlier, later] = [await jobWith([ana], { title: 'Tester' }), await jobWith([ana])];
    await earlier.move(ana, 'submitted');
    const { db, services } = pool.server;
    await db
      .transaction()
      .execute(async (trx) =>
        rejectPeople(await openPipeline(trx, services, earlier.id, { clientName: 'Dana' }), [ana], rejection),
      );

    const text = 'Rejected by the client: Rate or salary (Over budget)';
    expect((await ok(pool.admin.get(`/api/candidates/${ana}/timeline`))).events).toContainEqual(
      expect.objectContaining({ kind: 'rejection', by: 'Dana', text: `Tester at Acme: ${text}` }),
    );
    const { warnings } = await later.post('move-check', { personIds: [ana], stage: 'submitted' });
    expect(warnings.map(({ reason }) => reason.replace(/ on .*?\./, '.'))).toEqual([
      `Turned down for Tester. ${text}.`,
    ]);
  });

  it('leaves out someone who is placed', async () => {
    const [ana] = await addPeople('Ana Lim');
    const job = await jobWith([ana]);
    await job.move(ana, 'placed');
    expect(await job.post('rejections', { personIds: [ana], ...rejection })).toMatchObject({
      changed: 0,
      skipped: [{ reason: 'Move them out of Placed before rejecting them.' }],
    });
  });
});

describe('undo', () => {
  it("gives back the stage and its date, keeps the history, and spares a colleague's later move", async () => {
    const [ana, ben] = await addPeople('Ana Lim', 'Ben Osei');
    const job = await jobWith([ana, ben]);
    const [before] = await job.board();
    const { eventIds } = await job.post('moves', {
      stage: 'screened',
      people: [{ personId: ana }, { personId: ben }],
    });
    await job.move(ben, 'offer', 'screened', pool.admin);

    expect(await job.post('undo', { eventIds })).toMatchObject({
      changed: 1,
      skipped: [{ personId: ben, reason: `${pool.admin.user.first_name} has since moved them to Offer.` }],
    });
    expect(await job.board()).toEqual([expect.objectContaining({ personId: ben, stage: 'offer' }), before]);
    expect((await job.history()).slice(0, 4)).toMatchObject([
      { personId: ana, text: 'Move to Screened undone, back in Shortlisted', canUndo: false },
      { personId: ben, text: 'Moved from Screened to Offer', canUndo: true },
      { personId: ben, isUndone: false, canUndo: false },
      { personId: ana, isUndone: true, canUndo: false },
    ]);
    expect((await job.post('undo', { eventIds })).changed).toBe(0);
    await expect((await jobWith([ana])).post('undo', { eventIds })).rejects.toThrow(
      'not in the history of this job',
    );
  });

  it('makes the client forget a submission', async () => {
    const [ana] = await addPeople('Ana Lim');
    const job = await jobWith([ana]);
    await job.post('undo', await ok(job.move(ana, 'submitted')));
    expect((await ok(job.move(ana, 'submitted'))).warnings).toEqual([]);
  });

  it('is shown to other features as a move is, and they can refuse either', async () => {
    const [ana] = await addPeople('Ana Lim');
    const job = await jobWith([ana]);
    const seen = [];
    FEATURES.push({
      async onStageChange(_pipeline, [{ from, to, isUndo }]) {
        seen.push([from.key, to.key, isUndo]);
        if (to.key === 'offer') throw new HttpError(409, 'No offers today.');
      },
    });
    try {
      await job.post('undo', await ok(job.move(ana, 'replied')));
      await expect(ok(job.move(ana, 'offer'))).rejects.toThrow('No offers today.');
    } finally {
      FEATURES.pop();
    }
    expect(seen).toEqual([
      ['shortlisted', 'replied', false],
      ['replied', 'shortlisted', true],
      ['shortlisted', 'offer', false],
    ]);
    expect([await job.stages(), (await job.history()).length]).toEqual([{ 'Ana Lim': 'shortlisted' }, 3]);
  });
});

describe("a person's data", () => {
  const merge = (personId, otherId) =>
    ok(pool.recruiter.post('/api/duplicates/merge', { personId, otherId }));

  it('keeps the furthest stage and both histories in a merge, and parts them when it is undone', async () => {
    const [ana, twin] = await addPeople('Ana Lim', 'Ana Lim-Osei');
    const job = await jobWith([ana, twin]);
    await job.move(ana, 'contacted');
    await job.post('rejections', { personIds: [ana], by: 'us', reason: 'no-answer' });
    await job.move(twin, 'interview');
    const before = [await job.board(), await job.history()];

    const { mergeId } = await merge(ana, twin);
    expect(await job.board()).toMatchObject([{ personId: ana, stage: 'interview', rejection: null }]);
    expect((await job.history()).map(({ personId }) => personId)).toEqual(Array(5).fill(ana));
    expect((await ok(pool.admin.post('/api/candidates/jobs', { personIds: [twin] }))).entries).toMatchObject([
      { personId: twin, jobOrderId: job.id, client: 'Acme', stageName: 'Interview' },
    ]);
    await ok(pool.recruiter.post(`/api/merges/${mergeId}/undo`));
    expect([await job.board(), await job.history()]).toEqual(before);
  });

  it('keeps a rejection that is newer than the furthest move, and is downloaded and erased', async () => {
    const [ana, twin] = await addPeople('Ana Lim', 'Ana Lim-Osei');
    const job = await jobWith([ana, twin]);
    await job.move(ana, 'screened');
    await job.post('rejections', { personIds: [twin], by: 'candidate', reason: 'other', note: 'Emigrating' });
    await merge(ana, twin);
    expect(await job.board()).toMatchObject([{ stage: 'screened', rejection: { by: 'candidate' } }]);

    const { pipelineHistory } = await ok(pool.admin.get(`/api/candidates/${ana}/data`));
    expect(pipelineHistory.at(-1)).toMatchObject({ title: 'Java Developer', text: 'Withdrew: Emigrating' });
    await ok(pool.admin.delete(`/api/candidates/${ana}`));
    expect([await job.board(), await findInDatabase(pool.server.db, ['Emigrating'])]).toEqual([[], []]);
  });

  it('warns of Do not contact, and withholds a number that only a note has', async () => {
    const [ana] = await addPeople('Ana Lim');
    await ok(pool.recruiter.put(`/api/candidates/${ana}/do-not-contact`, { doNotContact: true }));
    const job = await jobWith([]);
    const warnings = [{ personId: ana, reason: 'Marked Do not contact.' }];
    expect(await job.post('candidates', { personIds: [ana] })).toMatchObject({ added: 1, warnings });
    expect(await job.post('move-check', { personIds: [ana], stage: 'contacted' })).toMatchObject({
      warnings,
    });

    await job.post('rejections', {
      personIds: [ana],
      by: 'us',
      reason: 'other',
      note: 'Was on 214-555-0101',
    });
    const answers = ['board', 'history', 'export'].map((part) => pool.admin.get(`${job.path}/${part}`));
    answers.push(pool.admin.post('/api/candidates/jobs', { personIds: [ana] }));
    for (const { body } of await Promise.all(answers)) expect(body).toContain('Was on [withheld]');
  });

  it('exports the furthest first, in a file that imports again without adding anyone', async () => {
    const [ana, ben, cy] = await addPeople('Ana Lim', 'Ben Osei', 'Cy Marsh');
    const job = await jobWith([ana, ben, cy]);
    await job.move(ben, 'offer');
    await job.post('rejections', { personIds: [ana], by: 'us', reason: 'skills' });
    const { body } = await pool.recruiter.get(`${job.path}/export`);
    expect(body.trim().split(/\r?\n/)).toEqual([
      expect.stringMatching(/,Stage,In Stage Since,Rejection$/),
      expect.stringMatching(/Ben Osei.*,Offer,\d{4}-\d\d-\d\d,$/),
      expect.stringMatching(/Cy Marsh.*,Shortlisted,/),
      expect.stringMatching(/Ana Lim.*,Shortlisted,.*,Rejected by us: Skills or experience$/),
    ]);
    const { rawPayload } = await pool.recruiter.get(`${job.path}/export`, { format: 'xlsx' });
    const before = await pool.details(ben);
    expect(await pool.importFile('pipeline.xlsx', rawPayload)).toMatchObject({ rows: 3, created: 0 });
    expect(await pool.details(ben)).toEqual(before);
  });
});

describe('stages', () => {
  const edit = (key, change) => ok(pool.admin.patch(`/api/pipeline-stages/${key}`, change));

  it('are renamed, added, reordered and retired by an admin, within fixed categories', async () => {
    const [ana, twin] = await addPeople('Ana Lim', 'Ana Lim-Osei');
    const job = await jobWith([ana, twin]);
    await expect(edit('interview', { isRetired: true })).rejects.toThrow('until its category has another');
    await ok(pool.admin.post('/api/pipeline-stages', { name: 'Phone round', category: 'interview' }));
    await edit('interview', { name: 'On site' });
    await expect(edit('offer', { name: 'on SITE' })).rejects.toThrow('already has the name On site');
    await expect(edit('offer', { category: 'placed' })).rejects.toThrow(/category/i);
    const { stages } = await edit('interview-2', { position: 0 });
    expect(stages.slice(4, 8).map(({ name }) => name)).toEqual([
      'Submitted',
      'Phone round',
      'On site',
      'Offer',
    ]);

    await job.move(ana, 'interview-2');
    await job.move(twin, 'interview');
    await edit('interview-2', { isRetired: true });
    await expect(ok(job.move(twin, 'interview-2'))).rejects.toThrow('Phone round is retired');
    expect(await job.stages()).toEqual({ 'Ana Lim': 'interview-2', 'Ana Lim-Osei': 'interview' });
    await ok(pool.recruiter.post('/api/duplicates/merge', { personId: ana, otherId: twin }));
    expect(await job.board()).toMatchObject([{ personId: ana, stage: 'interview' }]);
  });
});

describe('a logged call', () => {
  const call = async (id, outcome, more = {}, user = pool.recruiter) =>
    `/api/candidates/${id}/calls/${(await ok(user.post(`/api/candidates/${id}/calls`, { outcome, ...more }))).id}`;
  const stagesOf = (id, ...jobs) =>
    Promise.all(jobs.map(async (job) => (await job.board()).find(({ personId }) => personId === id).stage));

  it('moves the card forward by its outcome, and not a namesake or someone who said no', async () => {
    const [ana, namesake, flagged] = await pool.add(
      ['Ana Call', 'Ana Call', 'Bo Call'].map((fullName, at) => ({
        fullName,
        emails: [`call${at}@example.com`],
      })),
    );
    const job = await jobWith([ana, namesake, flagged]);
    const seen = [];
    for (const outcome of ['no-answer', 'wrong-number', 'voicemail', 'spoke', 'voicemail']) {
      await call(ana, outcome);
      seen.push(...(await stagesOf(ana, job)));
    }
    expect(seen).toEqual(['shortlisted', 'shortlisted', 'contacted', 'replied', 'replied']);
    await ok(pool.recruiter.put(`/api/candidates/${flagged}/do-not-contact`, { doNotContact: true }));
    await call(flagged, 'spoke');
    for (const id of [namesake, flagged]) expect(await stagesOf(id, job)).toEqual(['shortlisted']);
  });

  it("guesses neither among several jobs nor at a colleague's, but follows the one named", async () => {
    const [ana] = await addPeople('Ana Twice');
    const first = await jobWith([ana]);
    await call(ana, 'spoke', {}, pool.admin);
    const second = await jobWith([ana]);
    await ok(second.move(ana, 'screened'));
    for (const jobOrderId of [undefined, second.id, 999_999]) await call(ana, 'spoke', { jobOrderId });
    expect(await stagesOf(ana, first, second)).toEqual(['shortlisted', 'screened']);
    await call(ana, 'spoke', { jobOrderId: first.id }, pool.admin);
    expect(await stagesOf(ana, first, second)).toEqual(['replied', 'screened']);
  });

  it('moves a merged person once when two users log at once', async () => {
    const [ana, twin] = await addPeople('Ana Merged', 'Ana Merged-Osei');
    const job = await jobWith([twin]);
    await ok(pool.recruiter.post('/api/duplicates/merge', { personId: ana, otherId: twin }));
    await Promise.all([call(twin, 'spoke'), call(ana, 'spoke', { jobOrderId: job.id }, pool.admin)]);
    expect((await job.history()).filter(({ kind }) => kind === 'moved')).toHaveLength(1);
    expect(await stagesOf(ana, job)).toEqual(['replied']);
  });

  it('takes its move back when it is undone, unless a later call or move stands', async () => {
    const ids = await addPeople('Ana Slip', 'Bo Again', 'Cy Onward');
    const job = await jobWith(ids);
    const calls = await Promise.all(ids.map((id) => call(id, 'spoke')));
    await call(ids[1], 'spoke');
    await ok(job.move(ids[2], 'screened'));
    for (const path of calls) await ok(pool.recruiter.delete(path));
    expect(await job.stages()).toEqual({
      'Ana Slip': 'shortlisted',
      'Bo Again': 'replied',
      'Cy Onward': 'screened',
    });
  });

  it('takes its move back in the wrong job after it was logged again in the right one', async () => {
    const [ana] = await addPeople('Ana Astray');
    const [wrong, right] = [await jobWith([ana]), await jobWith([ana])];
    const slip = await call(ana, 'spoke', { jobOrderId: wrong.id });
    await call(ana, 'spoke', { jobOrderId: right.id });
    await ok(pool.recruiter.delete(slip));
    expect(await stagesOf(ana, wrong, right)).toEqual(['shortlisted', 'replied']);
  });
});
