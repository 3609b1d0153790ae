// Undoing imports and rereading resumes both rewrite stored sightings, and share one server.
import { sql } from 'kysely';
import { ok } from '../../../app/testing/ok';
import { seedRow } from '../../../app/testing/seed-row';
import { loadRecords } from '../../people/records/load-records';
import { changePool } from '../../people/records/lock-pool';
import { storeRecords } from '../../people/records/store-records';
import { findInDatabase } from '../../people/testing/find-in-database';
import { cell, usePool } from '../../people/testing/use-pool';
import { rereadResumesJob, startRereading } from '../../rereading/reread-job';
import { smallImportJob } from '../import-jobs';
import { previewUndo } from './find-people';
import { undoImportJob } from './undo-job';

const pool = usePool({ work: false });
const { server } = pool;
const signal = new AbortController().signal;
const NOBODY = { removed: 0, reverted: 0, workedOn: 0, optedOut: 0 };

const upload = async (lines: string[], name = 'people.csv') =>
  (await ok(pool.recruiter.upload('/api/candidates/import', name, lines.join('\n')))).id;
async function importLines(lines: string[], name?: string) {
  const id = await upload(lines, name);
  await smallImportJob.run({ importId: id }, server.services, signal);
  return id;
}
const csv = (...lines) => importLines(lines);
const pathOf = (id) => `/api/imports/${id}/undo`;
const summaryOf = (id) => ok(pool.recruiter.get(`/api/imports/${id}`));
const runUndo = (importId, until = signal) => undoImportJob.run({ importId }, server.services, until);

/** Gives the counts, which the confirmation must have foretold. */
async function undo(id) {
  const foretold = await ok(pool.recruiter.get(pathOf(id)));
  await ok(pool.recruiter.post(pathOf(id)));
  await runUndo(id);
  expect((await summaryOf(id)).undo).toEqual({ ...foretold, status: 'completed', progress: 100 });
  return foretold;
}
const people = () => server.db.selectFrom('people').selectAll().orderBy('id').execute();
const names = async () => (await people()).map(({ name }) => name);
const idOf = async (name) => (await people()).find((person) => person.name === name).id;
const merge = (personId, otherId) => ok(pool.recruiter.post('/api/duplicates/merge', { personId, otherId }));
const edit = (id, changes) => ok(pool.recruiter.patch(`/api/candidates/${id}`, changes));
const resumeOf = (name, contacts) => [
  name,
  contacts,
  '',
  'EXPERIENCE',
  'Registered Nurse, Example Health',
  'Jan 2018 - Present',
  '',
  'SKILLS',
  'Dialysis, Triage',
];

describe('undoing an import', () => {
  it('leaves known people as they were, removes its own, and lets them come back', async () => {
    await csv('Name,Email,Title,Tags', 'Ana Lim,ana@example.com,Welder,Fair');
    const [ana] = await pool.ids();
    const before = await pool.details(ana);
    const wrong = [
      'Name,Email,Phone,Title,Rate,Tags',
      'Ana Lim,ana@example.com,214-555-0101,Pilot,$90/hr,Fair;Wrong',
      'Tom Reed,tom@example.com,,Pilot,,Wrong',
      ',,,Pilot,,',
    ];
    const id = await csv(...wrong);
    const resumeImport = await importLines(resumeOf('Ana Lim', 'ana@example.com'), 'ana.txt');
    await pool.addCampaign(pool.recruiter, await pool.ids());

    expect(await undo(id)).toEqual({ ...NOBODY, removed: 1, reverted: 1 });
    expect(await undo(resumeImport)).toEqual({ ...NOBODY, reverted: 1 });
    expect({ ...(await pool.details(ana)), campaigns: [] }).toEqual(before);
    const found = ['pilot', 'dialysis', 'tag:Wrong', 'tag:Fair'].map((q) => pool.search(q));
    expect(await Promise.all(found)).toEqual([[], [], [], [ana]]);
    expect(await server.db.selectFrom('files').selectAll().execute()).toEqual([]);
    expect(await summaryOf(id)).toMatchObject({
      statusDetail: 'Undone: 1 person removed, 1 person reverted.',
      problems: [],
    });
    const logged = server.db.selectFrom('activityLog').select('count').where('task', '=', 'Undo import');
    expect(await logged.orderBy('id').execute()).toEqual([{ count: 2 }, { count: 1 }]);
    expect(await summaryOf(await csv(...wrong))).toMatchObject({ created: 1, merged: 1, blocked: 0 });
  });

  it('keeps whoever has been worked on, also after the confirmation', async () => {
    const kept = ['Ed Ames', 'Nia Boyd', 'Tia Cole', 'Cal Dunn', 'Lou Eng', 'Mo Fry'];
    const id = await csv('Name,Tags', ...[...kept, 'Mo Frye', 'Gus Hale'].map((name) => `${name},List`));
    const [edited, noted, tagged, called, lookedUp, merged, absorbed] = await pool.ids();
    await ok(pool.recruiter.post(pathOf(id)));
    await edit(edited, { title: 'Cook' });
    await ok(pool.recruiter.post(`/api/candidates/${noted}/notes`, { text: 'Keen' }));
    await ok(pool.recruiter.patch('/api/candidates/tags', { personIds: [tagged], add: ['List'] }));
    await seedRow(server.db, 'calls', { person_id: called });
    await pool.add([{ poolId: lookedUp, fullName: 'Lou Eng', emails: ['lou@example.com'] }], {
      kind: 'vendor',
    });
    await merge(merged, absorbed);

    await runUndo(id);
    expect(await names()).toEqual(kept);
    expect(await pool.search('tag:List')).toHaveLength(kept.length);
    expect((await summaryOf(id)).undo).toMatchObject({ removed: 1, workedOn: 6 });
  });

  it('keeps every opt-out, with the addresses that only the file gave, and every erasure', async () => {
    await csv('Name,Email,Title', 'Ana Lim,ana@example.com,Welder');
    const id = await csv(
      'Name,Email,Title,Do not contact',
      'Ana Lim,ana@example.com;lim@example.org,Pilot,Yes',
      'Tom Reed,tom@example.com,,Yes',
      'Eve Gone,eve@example.com,,',
    );
    await ok(pool.admin.delete(`/api/candidates/${await idOf('Eve Gone')}`));
    expect(await undo(id)).toEqual({ ...NOBODY, reverted: 1, optedOut: 1 });

    const again = await csv('Name,Email', 'Ana Lim,lim@example.org', 'Eve Gone,eve@example.com');
    expect(await summaryOf(again)).toMatchObject({ merged: 1, blocked: 1 });
    expect(await people()).toMatchObject([
      { name: 'Ana Lim', title: 'Welder', doNotContact: true },
      { name: 'Tom Reed', doNotContact: true },
    ]);
  });

  it('passes a row on to the import that repeated it, with the facts and tags that this one gave', async () => {
    const withRate = (rate, tag) => csv('Name,Email,Rate,Tags', `Ana Lim,ana@example.com,${rate},${tag}`);
    const ids = [await withRate('$50/hr', 'A'), await withRate('', 'B')];
    const [raised, confirmed] = [await withRate('$70/hr', 'B'), await withRate('$70/hr', 'C')];
    const state = async () => [
      (await people()).map(({ rate }) => rate),
      (await ok(pool.recruiter.get('/api/tags'))).tags.map(({ name }) => name),
    ];
    await undo(ids[0]);
    await undo(raised);
    expect(await state()).toEqual([['$70/hr'], ['B', 'C']]);
    await undo(confirmed);
    expect(await state()).toEqual([[null], ['B']]);
    expect(await undo(ids[1])).toEqual({ ...NOBODY, removed: 1 });
  });

  it('removes nobody with a re-imported export, which holds its people until it is undone too', async () => {
    const id = await csv('Name,Email', 'Ana Lim,ana@example.com');
    const { body } = await pool.recruiter.get('/api/candidates/export', { format: 'csv' });
    expect(await undo(await csv(body))).toEqual(NOBODY);
    const exported = await csv(body);
    await undo(id);
    expect(await names()).toEqual(['Ana Lim']);
    expect(await undo(exported)).toEqual({ ...NOBODY, removed: 1 });
  });

  it('parts two records that its row joined, unless a later row joins them too', async () => {
    await csv('Name,Email', 'Ana Lim,ana@example.com', 'Ana Lim,lim@example.org');
    const ids = await pool.ids();
    await ok(pool.recruiter.post(`/api/candidates/${ids[1]}/notes`, { text: 'Keen' }));
    const before = await Promise.all(ids.map(pool.details));
    const bridge = (title) => csv('Name,Email,Title', `Ana Lim,ana@example.com;lim@example.org,${title}`);
    const [first, second] = [await bridge('Pilot'), await bridge('Cook')];

    await undo(first);
    expect(await people()).toMatchObject([{ title: 'Cook' }]);
    await undo(second);
    expect(await Promise.all(ids.map(pool.details))).toEqual(before);
  });

  // Each letter is a mailbox and each word a row. The second import is undone.
  it.each([
    ['a', 'ab', 'b', ['a', 'b']],
    ['a', 'ab', 'b bc a', ['a', 'bc']],
    ['a', 'ab', 'b bc ca', ['abc']],
    ['', 'ab', 'a b', ['a', 'b']],
    ['a c', 'ab', 'bc', ['a', 'bc']],
    ['c a', 'ab', 'bc', ['a', 'bc']],
    ['a', 'abc', 'b c bc', ['a', 'b', 'bc']],
  ])(
    'parts later rows that only its row had led to a person: %j, %j, %j',
    async (before, undone, later, parted) => {
      const ids = [];
      for (const rows of [before, undone, later].map((text) => text.split(' ').filter(Boolean))) {
        const emailsOf = (row) => [...row].map((letter) => `ana.lim@${letter}.example.com`).join(';');
        const lines = rows.map((row) => `Ana Lim,${emailsOf(row)},Cook ${ids.length}`);
        ids.push(lines.length > 0 && (await csv('Name,Email,Title', ...lines)));
      }
      expect(await names()).toHaveLength(1);
      await undo(ids[1]);
      const records = await Promise.all((await pool.ids()).map(pool.details));
      const lettersOf = ({ emails }) =>
        JSON.stringify(emails)
          .match(/(?<=@)./g)
          .sort()
          .join('');
      expect(records.map(lettersOf).sort()).toEqual(parted);
    },
  );

  it('counts a large import in parts', async () => {
    const id = await csv('Name', 'Ana Lim', 'Tom Reed', 'Gus Hale');
    const { next, ...first } = await previewUndo(server.services, id, { limit: 2 }, signal);
    expect(first).toEqual({ ...NOBODY, removed: 2 });
    expect(await ok(pool.recruiter.get(pathOf(id), { after: next }))).toEqual({ ...NOBODY, removed: 1 });
  });

  it('refuses an import whose rows an earlier version did not trace', async () => {
    const id = await csv('Name', 'Ana Lim');
    await server.db.updateTable('imports').set({ isTraced: false }).execute();
    const answers = [await pool.recruiter.get(pathOf(id)), await pool.recruiter.post(pathOf(id))];
    expect(answers.map(({ statusCode }) => statusCode)).toEqual([409, 409]);
    expect(answers[1].json().message).toMatch(/An earlier version made it/);
    expect(await summaryOf(id)).toMatchObject({ status: 'completed' });
  });

  it("keeps a recruiter's merges and separations, and leaves no merge with nobody on one side", async () => {
    await csv('Name,Email', 'Bo Known,bo@example.com', 'Ana Lim,other@example.org');
    const id = await csv('Name,Email', 'Ana Lim,ana@example.com', 'Robert Known,robert@example.org');
    await csv('Name,Email,Title', 'Ana Lim,ana@example.com,Cook');
    const [bo, namesake, ana, robert] = await pool.ids();
    await merge(bo, robert);
    await ok(pool.recruiter.post('/api/duplicates/dismiss', { personId: ana, otherId: namesake }));

    expect(await undo(id)).toEqual({ ...NOBODY, reverted: 1, workedOn: 1 });
    expect(await pool.details(ana)).toMatchObject({ title: 'Cook', merges: [], possibleDuplicates: [] });
    expect((await pool.details(bo)).emails).toHaveLength(2);
  });

  it('stops an import that is running, and is taken once, from its owner or an admin', async () => {
    const id = await upload(['Name', 'Ana Lim']);
    expect((await (await server.signIn()).post(pathOf(id))).statusCode).toBe(404);
    const answers = await Promise.all([pool.admin.post(pathOf(id)), pool.recruiter.post(pathOf(id))]);
    expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([202, 409]);
    await smallImportJob.run({ importId: id }, server.services, signal);
    await runUndo(id);
    expect(await names()).toEqual([]);
    expect(await summaryOf(id)).toMatchObject({ status: 'cancelled', undo: { status: 'completed' } });
  });

  it('goes on where it stopped, and counts each person once', async () => {
    const id = await csv('Email', ...Array.from({ length: 120 }, (_, at) => `p${at}@example.com`));
    await edit((await pool.ids())[0], { title: 'Cook' });
    await ok(pool.recruiter.post(pathOf(id)));
    const throwIfAborted = jest
      .fn()
      .mockReturnValueOnce(undefined)
      .mockImplementation(() => {
        throw new Error('Killed');
      });
    await expect(runUndo(id, { throwIfAborted })).rejects.toThrow('Killed');
    await undoImportJob.giveUp({ importId: id }, server.services);
    expect((await summaryOf(id)).undo).toMatchObject({ status: 'failed', progress: 83, removed: 99 });

    await ok(pool.recruiter.post(pathOf(id)));
    await runUndo(id);
    expect((await summaryOf(id)).undo).toMatchObject({ status: 'completed', removed: 119, workedOn: 1 });
  });
});

describe('rereading resumes', () => {
  /** Makes every stored resume what an earlier parser could have left, and reads them again after `meanwhile`. */
  async function reread(misread: object, meanwhile = async () => undefined) {
    await sql`
      update sightings set parser_version = 0, resume_text = 'Old text', id = gen_random_uuid(),
        details = details - 'jobs' - 'skills' - 'phones' || ${JSON.stringify(misread)}::jsonb
      where resume_file_id is not null
    `.execute(server.db);
    const ids = await pool.ids();
    await changePool(server.db, async (trx) => storeRecords(trx, await loadRecords(trx, ids)));
    await meanwhile();
    await startRereading(server.services);
    const percent = async () => (await ok(pool.recruiter.get('/api/candidates'))).rereadPercent;
    expect(await percent()).toBe(0);
    await rereadResumesJob.run({}, server.services, signal);
    expect(await percent()).toBeUndefined();
  }

  it('improves the record, merges nobody, tells no saved search, and knows the file again', async () => {
    const file = resumeOf('Mara Voss', 'mara@example.com | 214-555-0101');
    await importLines(file, 'mara.txt');
    const [mara] = await pool.ids();
    const { sources } = await pool.details(mara);
    let search;
    await reread({ title: 'Jan 2018' }, async () => {
      await csv('Name,Phone', 'Mara Voss,214-555-0101');
      search = await ok(
        pool.recruiter.post('/api/saved-searches', { name: 'Renal', filters: { q: 'dialysis' } }),
      );
    });

    expect(await pool.details(mara)).toMatchObject({
      title: 'Registered Nurse',
      phones: [{ number: '+12145550101' }],
      sources,
    });
    expect([await names(), await pool.search('dialysis')]).toEqual([['Mara Voss', 'Mara Voss'], [mara]]);
    expect((await ok(pool.recruiter.get(`/api/saved-searches/${search.id}/new`))).total).toBe(0);
    await importLines(file, 'again.txt');
    expect((await pool.details(mara)).resumes).toHaveLength(1);
  });

  it('keeps edits, leaves erased values out, and keeps the reading of a file that now fails', async () => {
    await importLines(resumeOf('Mara Voss', 'mara@example.com | 214-555-0102'), 'mara.txt');
    await importLines(resumeOf('Ivy Stone', 'ivy@example.com'), 'ivy.txt');
    const [mara, ivy] = await pool.ids();
    await reread({ title: 'Jan 2018' }, async () => {
      await edit(mara, { title: null, removeEmails: ['mara@example.com'] });
      const [eve] = await pool.add([{ fullName: 'Eve Gone', phones: cell('214-555-0102') }]);
      await ok(pool.admin.delete(`/api/candidates/${eve}`));
      await sql`
        update file_chunks set bytes = '%PDF-1.4 broken' where file_id = (select id from files where name = 'ivy.txt')
      `.execute(server.db);
    });

    expect(await pool.details(mara)).toMatchObject({ title: null, emails: [], phones: [] });
    expect(await pool.search('triage')).toEqual([mara]);
    expect(await pool.search('0102')).toEqual([]);
    expect(await pool.details(ivy)).toMatchObject({ title: 'Jan 2018' });
  });

  it('brings back no erased referee whom the earlier reading missed, and still knows the file', async () => {
    const file = [
      ...resumeOf('Mara Voss', 'mara@example.com'),
      '',
      'REFERENCES',
      'Eve Gone, eve@example.com',
    ];
    await importLines(file, 'mara.txt');
    const [mara] = await pool.ids();
    await reread({}, async () => {
      const [eve] = await pool.add([{ fullName: 'Eve Gone', emails: ['eve@example.com'] }]);
      await ok(pool.admin.delete(`/api/candidates/${eve}`));
    });
    await sql`update sightings set parser_version = 0`.execute(server.db);
    await rereadResumesJob.run({}, server.services, signal);
    await importLines(file, 'again.txt');

    const { resumes } = await pool.details(mara);
    expect(resumes).toMatchObject([{ cleanedBecause: 'erased' }]);
    await ok(pool.admin.delete(`/api/resumes/${resumes[0].fileId}/original`));
    await sql`update sightings set parser_version = 0`.execute(server.db);
    await rereadResumesJob.run({}, server.services, signal);
    await importLines(file, 'once-more.txt');
    expect(await findInDatabase(server.db, ['eve gone', 'eve@'])).toEqual([]);
  });

  it('puts no erased name back into a job', async () => {
    const job = ['Assistant to Eve Gone', 'Contoso', 'Jan 2018 - Dec 2020'];
    await importLines(['Mara Voss', 'mara@example.com', '', 'EXPERIENCE', ...job], 'mara.txt');
    const [mara, eve] = [...(await pool.ids()), ...(await pool.add([{ fullName: 'Eve Gone' }]))];
    await ok(pool.admin.delete(`/api/candidates/${eve}`));
    await sql`update sightings set parser_version = 0`.execute(server.db);
    await rereadResumesJob.run({}, server.services, signal);
    expect((await pool.details(mara)).jobs).toMatchObject([{ title: 'Assistant to [erased]' }]);
  });
});
