// One installation's life, in order: restored from the sample, backed up, erased from, and restored again.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { parseLinkedInProfile } from '@sourcedesk/contracts';
import { SAMPLE_BACKUP, samplePathOf } from '@sourcedesk/tools/dev/sample-backup/sample-backup';
import { fictionalPerson } from '@sourcedesk/tools/simulators/kit/fictional-people';
import { sql } from 'kysely';
import { SCRIPTS } from '../../platform/database/migrate';
import { openUnmigrated } from '../../platform/database/open-database';
import { FEATURES } from '../../app/features';
import { profileKey } from '../../sourcing/job-boards/profiles/ledger';
import { createLogger } from '../../platform/logger';
import { questionKey } from '../../enrichment/lookup/remembered-answers';
import { findInDatabase } from '../../pool/people/testing/find-in-database';
import { rebuildPoolJob } from '../../pool/people/rebuild-pool';
import { rereadResumesJob } from '../../pool/rereading/reread-job';
import { savePeople } from '../../pool/people/save-people';
import { eventually } from '../../app/testing/test-server';
import { LIST_TABLES } from './catalogue';
import { valuesIn } from './format/backup-format';
import { restoreBackup } from './restoring/restore-backup';
import { saveBackup } from './saving/save-backup';
import { withSnapshot } from './saving/snapshot';
import {
  emptyEmbeddedInstallation,
  emptyInstallation,
  rewriteSample,
  sectionsOf,
  startOn,
  textOf,
  useScratch,
} from './testing/installation';

const scratch = useScratch(() => server?.close());
const [BACKUP, LIST] = [scratch('running.backup'), scratch('erasures')];
const mira = fictionalPerson(0);
/** In the sample, and in the import that it left queued. */
const [PEOPLE, TO_IMPORT] = [53, 2];
const TRACES = [mira.name, mira.workEmail, mira.slug, mira.mobile, 'Quillfeather'];
const [onPostgres, onEmbedded] = process.env.TEST_POSTGRES_URL ? [it, it.skip] : [it.skip, it];
let environment;
let server;

beforeAll(async () => void (environment = await emptyInstallation(scratch('data'))));
afterAll(() => void delete SCRIPTS['9000-later']);

async function stop() {
  await server.close();
  server = undefined;
}
const count = async (table) => (await sql`select from ${sql.table(table)}`.execute(server.db)).rows.length;
const found = async (q) => (await server.get(`/api/candidates?q=${q}`)).candidates.map(({ name }) => name);

/** What an import of these people would do. Nothing is kept. */
async function outcomesOf(drafts) {
  const trx = await server.db.startTransaction().execute();
  const source = { kind: 'file', label: 'again.csv', userId: 1 } as const;
  const saved = await savePeople(trx, server.services, drafts, source).finally(() =>
    trx.rollback().execute(),
  );
  return saved.map(({ outcome }) => outcome);
}

describe("the first release's backup", () => {
  it('opens, with sessions and one-time links ended', async () => {
    expect(await restoreBackup(FEATURES, environment, SAMPLE_BACKUP.path)).toMatchObject({
      people: PEOPLE,
      erasures: 'unknown',
    });
    server = await startOn(environment);
    expect(Object.keys(sectionsOf(SAMPLE_BACKUP.path))).toEqual(
      expect.arrayContaining(['sessions', 'password_links']),
    );
    expect([await count('sessions'), await count('password_links')]).toEqual([0, 0]);
    await server.signIn();
  });

  it('has its people, their search index and their notes', async () => {
    expect(await found('Quillfeather')).toEqual([mira.name]);
    const { notes } = await server.get('/api/candidates/2');
    expect(notes[0].text).toMatch(/^Referred by Mira Holt.\u2028Said: "C:\\new" 🙂\r?\n\tCall back.$/);
  });

  it('has its people indexed again, for facets', async () => {
    await rebuildPoolJob.run({}, server.services, new AbortController().signal);
    const { facets } = await server.get('/api/candidates/facets');
    expect(facets.hasEmail[0]).toMatchObject({ value: 'yes' });
  });

  it('has its resume read again, under the same source and date', async () => {
    const before = await server.get('/api/candidates/1');
    expect((await server.get('/api/candidates')).rereadPercent).toBe(0);
    await server.db.updateTable('sightings').set({ resumeText: '' }).where('resumeText', '<>', '').execute();
    await rereadResumesJob.run({}, server.services, new AbortController().signal);
    const after = await server.get('/api/candidates/1');
    expect([after.sources, after.emails]).toEqual([before.sources, before.emails]);
    expect(await found('Quillfeather')).toEqual([mira.name]);
    expect((await server.get('/api/candidates')).rereadPercent).toBeUndefined();
  });

  it('knows whom each of its imports brought', async () => {
    expect([await server.get('/api/imports/1/undo'), await server.get('/api/imports/2/undo')]).toEqual([
      { removed: 3, reverted: 1, workedOn: 2, optedOut: 1 },
      { removed: 0, reverted: 1, workedOn: 0, optedOut: 0 },
    ]);
  });

  it('has its files and releases', async () => {
    const { filename } = await server.db.selectFrom('posters').select('filename').executeTakeFirstOrThrow();
    const poster = await server.call('POST', '/download-poster/', { filename });
    expect(poster.rawPayload.toString('latin1')).toMatch(/^.PNG[^]*IEND.{4}$/);
    expect((await server.call('GET', '/')).body).toContain('<title>Sample</title>');
  });

  // These rest on how keys are made from people's details. A change there loses no row, and so fails no other test.
  it('knows its people again by each kind of key, and keeps out the one who was erased', async () => {
    const waysToName = ({ name: fullName, workEmail, mobile, profileUrl }) => [
      { fullName, emails: [workEmail] },
      { fullName, phones: [{ number: mobile }] },
      { linkedinUrls: [profileUrl] },
    ];
    for (const [number, outcome] of [
      [3, 'merged'],
      [7, 'blocked'],
    ] as const)
      for (const draft of waysToName(fictionalPerson(number)))
        expect([draft, await outcomesOf([draft])]).toEqual([draft, [outcome]]);
  });

  it('reads its stored keys, and finds what it has paid for', async () => {
    const { secretKey, vendors } = server.services;
    expect(
      (
        await vendors.setupOf(
          FEATURES.flatMap(({ vendors = [] }) => vendors).find(({ id }) => id === 'hunter'),
        )
      ).stored,
    ).toEqual(SAMPLE_BACKUP.hunter);

    const keysIn = async (table) =>
      (await server.db.selectFrom(table).select('key').execute()).map(({ key }) => key);
    const profile = parseLinkedInProfile(fictionalPerson(8).profileUrl);
    expect(await keysIn('lookupAnswers')).toEqual([questionKey(secretKey, { profile })]);
    expect(await keysIn('boardProfiles')).toContain(profileKey(secretKey, 'monster', 'example0007').key);
  });

  it('shows each list and each campaign', async () => {
    const { paths } = await server.get('/api/openapi.json');
    const urls = [
      ...Object.keys(paths).filter((path) => paths[path].get && !path.includes('{')),
      ...[1, 2, 3].map((id) => `/api/campaigns/${id}/leads`),
    ];
    for (const url of urls) expect([url, (await server.call('GET', url)).statusCode]).not.toEqual([url, 500]);
    expect((await server.call('POST', '/files/nurses.csv')).body).toContain('Tessa Voss');
  });

  it('finishes the work that was under way, but sends no connection request', async () => {
    const lists = () =>
      Promise.all(['/api/imports', '/api/search/all', '/api/bulk-leads/all'].map(server.get));
    const statuses = async () => JSON.stringify(await lists()).match(/(?<="status":")\w+/g);
    expect((await statuses()).filter((status) => status === 'queued')).toHaveLength(3);

    await server.services.jobs.startWorking(server.services);
    const ended = await eventually(statuses, (all) => !/queued|processing/.test(all.join()));
    expect(new Set(ended)).toEqual(new Set(['completed']));
    // The ids of the erased person and of a merged one are not given out again.
    expect(await server.db.selectFrom('people').select('id').where('id', 'in', [8, 15]).execute()).toEqual(
      [],
    );
    expect(await server.get('/api/invitations/queue')).toMatchObject({
      state: 'paused',
      reason: expect.stringContaining('restored from a backup'),
    });
    await server.services.jobs.stopWorking();
  });
});

describe('while the server runs', () => {
  it('backs up without the key, to a file that only its owner can read', async () => {
    await saveBackup(FEATURES, { ...environment, secretKey: undefined }, BACKUP);
    expect(statSync(BACKUP).mode & 0o777).toBe(0o600);
    expect(readdirSync(scratch()).sort()).toEqual(['data', 'running.backup']);
    expect(sectionsOf(BACKUP).people).toHaveLength(PEOPLE + TO_IMPORT);
    expect(textOf(BACKUP)).not.toContain(SAMPLE_BACKUP.secretKey);
  });

  it('says which folder is missing', () =>
    expect(saveBackup(FEATURES, environment, scratch('no/file'))).rejects.toThrow(
      `the folder ${scratch('no')} does not exist`,
    ));

  onEmbedded("gives a backup only to whoever can read the folder's secret", async () => {
    const access = scratch('data/backup-access');
    expect(statSync(access).mode & 0o777).toBe(0o600);
    const { port } = JSON.parse(readFileSync(access, 'utf8'));
    expect((await fetch(`http://127.0.0.1:${port}/full`)).status).toBe(403);
  });

  it('refuses to restore', () =>
    expect(restoreBackup(FEATURES, environment, BACKUP, { force: true })).rejects.toThrow(
      /^Sourcedesk is running on .* Stop/,
    ));

  it('exports the erasures, which name nobody', async () => {
    expect((await server.call('DELETE', '/api/candidates/1')).statusCode).toBe(200);
    await saveBackup(FEATURES, environment, LIST, 'erasures');
    const tables = (await sql.raw(LIST_TABLES).execute(server.db)).rows.map(({ name }) => name);
    expect(Object.keys(sectionsOf(LIST)).sort()).toEqual(tables.filter((name) => /erase/.test(name)).sort());
    expect(textOf(LIST)).not.toMatch(/holt/i);
    await expect(saveBackup(FEATURES, environment, BACKUP, 'erasures')).rejects.toThrow('is a full backup');
    await stop();
  });
});

describe('over data that has changed since', () => {
  it('needs --force', () =>
    expect(restoreBackup(FEATURES, environment, BACKUP)).rejects.toThrow('Add --force'));

  // The transaction is the same on the embedded database, where a restore takes several times as long.
  onPostgres('leaves the old data when it fails at the last step', async () => {
    jest
      .spyOn(FEATURES.findLast(({ personData }) => personData?.forget).personData, 'forget')
      .mockRejectedValue(new Error('Out of disk'));
    await expect(restoreBackup(FEATURES, environment, BACKUP, { force: true })).rejects.toThrow(
      'Out of disk',
    );
  });

  onPostgres('says in one line what the database refused', async () => {
    const broken = rewriteSample(scratch('broken'), (text) => text.replace('"recruiter"', '"owner"'));
    await expect(restoreBackup(FEATURES, environment, broken, { force: true })).rejects.toThrow(
      /^The database refused .*users_role_check"\.$/,
    );
  });

  it('still holds the old data, in a snapshot that neither sees later changes nor holds them up', async () => {
    const { connection } = await openUnmigrated(environment, createLogger('error'));
    const people = [];
    await withSnapshot(FEATURES, connection, 'full', async (_header, batches) => {
      await connection.pool.query('delete from people where id = 57');
      for await (const batch of batches) if (batch.section.name === 'people') people.push(...valuesIn(batch));
    }).finally(() => connection.close());
    expect(people).toHaveLength(PEOPLE + TO_IMPORT - 1);
    expect(people.map(([id]) => id)).toContain('57');
  });

  it('erases again, everywhere, whoever was erased since, and keeps them out', async () => {
    expect(await restoreBackup(FEATURES, environment, BACKUP, { force: true })).toMatchObject({
      people: PEOPLE + TO_IMPORT - 1,
      erasedAgain: 1,
      erasures: 'known',
    });
    server = await startOn(environment);
    expect(TRACES.filter((trace) => !textOf(BACKUP).includes(trace))).toEqual([]);
    expect(await findInDatabase(server.db, TRACES)).toEqual([]);
    expect(await outcomesOf([{ fullName: mira.name, emails: [mira.workEmail] }])).toEqual(['blocked']);
    await stop();
  });
});

it("moves to a later version's embedded database, with a list of erasures and every other row", async () => {
  const later = emptyEmbeddedInstallation(scratch('later'));
  SCRIPTS['9000-later'] =
    'alter table users rename first_name to given_name; create table later as select id from users';
  expect(await restoreBackup(FEATURES, later, BACKUP, { erasureFiles: [LIST] })).toMatchObject({
    people: PEOPLE + TO_IMPORT - 1,
    erasedAgain: 1,
    erasures: 'known',
  });

  await saveBackup(FEATURES, later, scratch('stopped.backup'));
  const [before, after] = [sectionsOf(BACKUP), sectionsOf(scratch('stopped.backup'))];
  expect(after.later).toEqual(['["1"]', '["2"]']);
  for (const table of [
    'users',
    'posters',
    'releases',
    'release_files',
    'deploy_tokens',
    'linkedin_accounts',
    'preferences',
    'vendor_usage',
  ])
    expect([table, after[table] ?? 'no rows']).toEqual([table, before[table]]);
  for (const table of [
    'people',
    'search_index',
    'sightings',
    'contact_points',
    'file_chunks',
    'campaign_contacts',
  ]) {
    expect(before[table]).toEqual(expect.arrayContaining(after[table]));
    expect(after[table].length).toBeGreaterThan(0);
  }
});

onPostgres('moves from the embedded database to PostgreSQL with every table unchanged', async () => {
  await restoreBackup(FEATURES, environment, scratch('stopped.backup'), { force: true });
  await saveBackup(FEATURES, environment, scratch('moved.backup'));
  // A restore adds its log entry and the mail about paused connection requests, and the queue has chores of its own.
  const tablesOf = (name) =>
    Object.entries(sectionsOf(scratch(name))).filter(
      ([section]) => !/^\(|^(report_mails|activity_log)$/.test(section),
    );
  expect(tablesOf('moved.backup')).toEqual(tablesOf('stopped.backup'));
});

it('undoes the merges that the first release stored, with their notes and campaign results', async () => {
  await server?.close();
  delete SCRIPTS['9000-later'];
  // In its format: 14 took in 15, as in the sample, and then 7 took in 14. Campaign 1 had both 7 and 15.
  const result = (campaign_id, person_id, rank) => ({
    campaign_id,
    person_id,
    rank,
    matched_skills: ['Go'],
    run: 1,
  });
  const merged = rewriteSample(scratch('merged'), (text) => {
    const { sightings, merges } = sectionsOf(SAMPLE_BACKUP.path);
    const of14 = sightings.map((row) => JSON.parse(row)).filter(([, personId]) => personId === '14');
    const [inner, all] = [JSON.parse(merges[3])[5], `{${of14.map(([id]) => id)}}`];
    const merge = (id, absorbed, sightingIds, noteIds, results) =>
      JSON.stringify([
        id,
        '7',
        absorbed,
        'manual',
        '1',
        sightingIds,
        noteIds,
        JSON.stringify(results),
        '2026-12-25',
      ]);
    const add = (table, ...rows) => [
      new RegExp(`(?<=^\\{"name":"${table}".*\n)`, 'm'),
      rows.map((row) => `${JSON.stringify(row)}\n`).join(''),
    ];
    return [
      [
        merges[3],
        `${merge('4', '15', inner, '{91}', [result(1, 15, 8), result(3, 15, 9)])}
${merge('90', '14', all, '{91,92}', [result(1, 14, 8), result(3, 14, 9)])}`,
      ],
      ...of14.map((row) => [JSON.stringify(row), JSON.stringify(row.with(1, '7'))]),
      add('notes', ['91', '7', '1', 'Of 15', '2026-12-25'], ['92', '7', '1', 'Of 14', '2026-12-25']),
      add('campaign_contacts', ['3', '7', '9', '{Go}', null, null]),
    ].reduce((changed, [from, to]) => changed.replace(from, to), text);
  });
  const upgraded = await emptyInstallation(scratch('upgraded'));
  await restoreBackup(FEATURES, upgraded, merged);
  server = await startOn(upgraded);
  await server.signIn();
  const belongings = async (id) => {
    const { rows } = await sql`
      select text from notes where person_id = ${id}
      union select campaign_id || ' at ' || rank from campaign_contacts where person_id = ${id} order by 1
    `.execute(server.db);
    return rows.map(({ text }) => text);
  };

  for (const id of [4, 90])
    expect((await server.call('POST', `/api/merges/${id}/undo`)).statusCode).toBe(200);
  expect(await Promise.all([7, 14, 15].map(belongings))).toEqual([
    ['1 at 1'],
    ['Of 14'],
    ['1 at 8', '3 at 9', 'Of 15'],
  ]);
  await stop();
});

describe("the second release's backup", () => {
  const path = samplePathOf('0.2.0');
  const open = (call, token) => server.call('POST', `/api/open/${call}`, { token });

  it('opens with every row', async () => {
    const second = await emptyInstallation(scratch('second'));
    await restoreBackup(FEATURES, second, path);
    server = await startOn(second);
    await server.signIn();
    // A restore ends sign-ins, and tells of what it has paused.
    const stored = Object.entries(sectionsOf(path)).filter(
      ([table]) =>
        !/^\(|^(sessions|password_links|attempt_counts|leases|report_mails|activity_log|pending_reclaims)$/.test(
          table,
        ),
    );
    for (const [table, rows] of stored) expect([table, await count(table)]).toEqual([table, rows.length]);
  });

  it('has its job, fees, tags, saved search and reply', async () => {
    expect(await server.get('/api/job-orders')).toMatchObject({
      jobOrders: [{ title: 'Data Engineer', client: 'Example Bank' }],
    });
    // One of the two who were placed has been erased.
    expect((await server.call('GET', '/api/outcomes?from=2026-01-01&to=2030-01-01')).body).toMatch(
      /"amount":"30001(\.00)?","placements":2/,
    );
    expect(await found('tag:"silver medal"')).toContain(mira.name);
    expect(await server.get('/api/saved-searches')).toMatchObject({ savedSearches: [{ name: 'Nurses' }] });
    expect(await server.get('/api/conversations')).toMatchObject({ unread: 1 });
  });

  it('honours the links and the API token that it gave out', async () => {
    const tokens = JSON.parse((await server.get('/api/candidates/6')).notes[0].text);
    expect((await open('review', tokens.clientLink)).body).toContain('Explains their work clearly.');
    expect((await open('subscription', tokens.unsubscribe)).json()).toMatchObject({ isUnsubscribed: false });
    const headers = { authorization: `Bearer ${tokens.api}` };
    expect((await server.app.inject({ url: '/api/job-orders', headers })).statusCode).toBe(200);
  });

  it('keeps out whom it erased or was asked not to contact', async () => {
    const { name: fullName, workEmail } = fictionalPerson(80);
    expect(await outcomesOf([{ fullName, emails: [workEmail] }])).toEqual(['blocked']);
    expect(await server.get('/api/candidates/7')).toMatchObject({ doNotContact: true, emails: [] });
    await stop();
  });
});
