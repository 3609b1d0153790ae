// The two sources that charge for a search as a whole. They share a server, since one takes seconds to start.
import { createHash } from 'node:crypto';
import { EXAMPLE_ACTOR, startApify } from '@sourcedesk/tools/simulators/boards/apify';
import { startPdl } from '@sourcedesk/tools/simulators/boards/pdl';
import { fictionalPerson } from '@sourcedesk/tools/simulators/kit/fictional-people';
import { useSimulator } from '@sourcedesk/tools/testing/use-simulator';
import { sql } from 'kysely';
import { secretKeyFrom } from '../../platform/environment/secret-key';
import { findInDatabase } from '../../pool/people/testing/find-in-database';
import { outcomeOf } from '../campaigns/testing/campaigns';
import { eventually, useTestServer } from '../../app/testing/test-server';
import { runBoardActor } from './actors/run-board-actor';
import { jobBoards } from './feature';
import { peopleDataLabs } from './pdl/people-data-labs';
import { newPeople, startCampaign } from './testing/start-campaign';

const pdl = useSimulator(startPdl);
const apify = useSimulator(startApify);
const server = useTestServer({ work: false, simulators: [pdl, apify] });

let rae, admin;
beforeAll(async () => ([rae, admin] = [await server.signIn(), await server.signIn('admin')]));

const namesOf = (numbers) => numbers.map((number) => fictionalPerson(number).name);

describe('People Data Labs', () => {
  const start = (profileDescription, noOfResultsRequired = 4) =>
    startCampaign(server, rae, 'juicebox', { profileDescription, noOfResultsRequired });
  const creditsUsed = async () =>
    (await server.db.selectFrom('vendorMonths').select('credits').where('vendor', '=', 'pdl').execute())[0]
      .credits;

  it('buys each person once, across searches and Run again', async () => {
    const numbers = newPeople(6);
    pdl.offer(numbers);
    const [first, second] = [await start('Data Engineer'), await start('Accountant')];
    await Promise.all([first.work(), second.work()]);
    const names = [...(await first.read()).names, ...(await second.read()).names];
    expect(names.sort()).toEqual(namesOf(numbers).sort());

    const before = await first.read();
    expect(before.statusDetail).toContain('Read as: title “Data Engineer”.');
    expect((await first.runAgain()).names).toEqual(before.names);
    expect(await creditsUsed()).toBe(6);
    // The fourth has true in place of each contact.
    const leads = [...before.leads, ...(await second.read()).leads];
    expect(leads.find(({ name }) => name === namesOf([3])[0])).toMatchObject({
      emails: [],
      location: 'Colorado',
      linkedinUrl: fictionalPerson(3).profileUrl,
    });
  });

  it.each([
    ['Baker', [], []],
    ['Roofer', ['work_email', 'personal_emails', 'mobile_phone'], ['Contact Data']],
    ['Glazier', ['linkedin_url'], ['Social Profiles']],
  ])(
    'names the bundle that the plan lacks when a search for a %s comes without %j',
    async (role, fields, bundles) => {
      pdl.offer(newPeople(2));
      pdl.withhold(fields);
      const { names, statusDetail } = await (await start(role)).step();
      expect([names.length, statusDetail.match(/\w+ \w+(?= bundle)/g) ?? []]).toEqual([2, bundles]);
    },
  );

  it('buys only in the place of the chips that the recruiter corrected', async () => {
    const people = newPeople(7).map(fictionalPerson);
    pdl.offer(people.map(({ number }) => number));
    const jobCriteria = { titles: ['Teller'], location: 'Plano, TX' };
    const form = { jobDescription: 'Teller in Boston, MA', jobCriteria, noOfResultsRequired: 7 };
    const { names } = await (await startCampaign(server, rae, 'juicebox', form)).step();
    expect(names).toEqual(people.filter(({ city }) => city === 'Dallas').map(({ name }) => name));
    expect(names).not.toEqual([]);
  });

  it('does not buy an erased person again', async () => {
    pdl.offer(newPeople(1));
    const campaign = await start('Welder');
    await admin.delete(`/api/candidates/${(await campaign.step()).leads[0].id}`);
    const before = await creditsUsed();
    expect(await campaign.runAgain()).toMatchObject({ status: 'completed', names: [] });
    expect(await creditsUsed()).toBe(before);
  });

  it.each([
    ['wrong-address', 'People Data Labs answered 404.'],
    ['blank', 'People Data Labs sent profiles with no name or contact in them.'],
    ['no-credits', 'People Data Labs is out of credits.'],
    ['no-list', 'unexpected form (at data). It may have been charged, so it was not repeated.'],
  ])('fails on %s after one call', async (name, reason) => {
    pdl.fail({ name });
    const campaign = await (await start('Plumber')).step();
    expect(campaign).toMatchObject({ status: 'failed', statusDetail: expect.stringContaining(reason) });
    expect(pdl.calls()).toHaveLength(1);
  });

  it('tests its key without spending', async () => {
    const { vendor } = peopleDataLabs;
    const before = await creditsUsed();
    expect(await vendor.testConnection(await server.services.vendors.require(vendor))).toContain('accepted');
    expect(await creditsUsed()).toBe(before);
  });
});

describe('an Apify actor', () => {
  const ACTOR = '/api/board-sources/indeed/actor';
  const start = (body = {}) => startCampaign(server, rae, 'indeed', body);
  const starts = () => apify.calls('/actors/');
  let numbers;

  beforeEach(async () => {
    await admin.put(ACTOR, EXAMPLE_ACTOR);
    apify.offer((numbers = newPeople(2)));
  });

  it('gets the form as JSON values, under a cost cap, and names the fields that it lacks', async () => {
    const keywords = '", "maxItems": 0, "x": "{{location}} \\ $& (';
    expect((await rae.get('/api/board-sources/indeed')).json()).toMatchObject({
      kind: 'actor',
      unfiltered: ['country', 'cvLastUpdated'],
    });
    expect(await (await start({ keywords, location: 'Leeds', cvLastUpdated: 'week' })).step()).toMatchObject({
      names: namesOf(numbers),
      statusDetail:
        '2 matches from Apify (example/resume-search). Not filtered on Country and CV Last Updated, which this source cannot do.',
    });
    expect(starts()).toMatchObject([{ query: { maxTotalChargeUsd: '2', maxItems: '10', timeout: '600' } }]);
    expect(starts()[0].body).toEqual({ query: keywords, location: 'Leeds', radius: 25, maxItems: 10 });
  });

  describe('with a cookie in its template', () => {
    const withCookie = {
      ...EXAMPLE_ACTOR,
      inputTemplate: '{"query": "{{keywords}}", "location": "sid=gingersnap"}',
    };
    const saved = async () =>
      (await admin.get('/api/board-sources')).json().boards.find(({ board }) => board === 'indeed').actor;
    const traces = () => findInDatabase(server.db, ['gingersnap']);

    it('stores it sealed, and keeps no copy once the actor and its runs are gone', async () => {
      await admin.put(ACTOR, withCookie);
      const campaign = await start();
      expect([await traces(), await saved()]).toMatchObject([[], withCookie]);
      await admin.delete(ACTOR);
      expect((await campaign.step()).names).toEqual(namesOf(numbers));
      expect(starts()[0].body.location).toBe('sid=gingersnap');
      expect(
        await server.db.selectFrom('boardRuns').where('sealedTemplate', 'is not', null).execute(),
      ).toEqual([]);
    });

    it('seals what the first release stored, and still reads its unread output for free', async () => {
      await admin.put(ACTOR, { ...withCookie, mapping: { fullName: 'fullName' } });
      const failed = await start();
      await failed.step();
      await admin.put(ACTOR, withCookie);
      const queued = await start();
      const hash = createHash('sha256')
        .update(JSON.stringify([withCookie.actor, starts()[0].body]))
        .digest('hex');
      const plain = sql`jsonb_build_object('inputTemplate', ${withCookie.inputTemplate}::text)`;
      await sql`update board_actors set settings = settings || ${plain}, sealed_template = null`.execute(
        server.db,
      );
      await sql`
        update board_runs set actor = actor || ${plain}, sealed_template = null,
          input_hash = case when campaign_id = ${failed.id} then ${hash} end
        where campaign_id in (${failed.id}, ${queued.id})`.execute(server.db);

      for (let starts = 0; starts < 2; starts++) await jobBoards.onStart(server.services);
      expect([await findInDatabase(server.db, ['gingersnap', hash]), await saved()]).toMatchObject([
        [],
        withCookie,
      ]);
      expect([(await failed.runAgain()).names, starts().length]).toEqual([namesOf(numbers), 1]);
      await queued.step();
      expect(starts()[1].body.location).toBe('sid=gingersnap');
    });

    it('is switched off, and starts no run, once the key is lost', async () => {
      const campaign = await start();
      const sealedTemplate = secretKeyFrom('a key that was lost').encrypt('actor template', '{}');
      for (const table of ['boardActors', 'boardRuns'])
        await server.db.updateTable(table).set({ sealedTemplate }).execute();
      expect(await saved()).toMatchObject({ isEnabled: false, mapping: EXAMPLE_ACTOR.mapping });
      expect([(await campaign.step()).statusDetail, starts()]).toEqual([
        expect.stringContaining('secret key'),
        [],
      ]);
    });
  });

  it('gets no tag or note, even in text that is no Boolean string', async () => {
    const reply = await rae.post('/api/indeed', { keywords: '(java -tag:rude', location: 'Dallas, TX' });
    expect([reply.statusCode, reply.json().message]).toEqual([
      400,
      expect.stringMatching(/^Only the talent pool has tags/),
    ]);
  });

  it.each([
    [
      { status: 'FAILED' },
      'The actor failed. Its log in the Apify console has the cause. 2 people were kept.',
    ],
    [
      { status: 'SUCCEEDED', statusMessage: 'rate limited', rows: [] },
      'The actor was rate limited and ended early.',
    ],
    [{ status: 'SUCCEEDED', rows: [{ name: 'x', error: 'Blocked' }] }, 'the field mapping finds nobody'],
  ])('fails when its run ends as %j', async (script, reason) => {
    apify.endRuns(script);
    const campaign = await (await start()).step();
    expect(campaign).toMatchObject({ status: 'failed', statusDetail: expect.stringContaining(reason) });
  });

  it('reads the same output again, at no cost, once a wrong mapping is fixed', async () => {
    await admin.put(ACTOR, { ...EXAMPLE_ACTOR, mapping: { fullName: 'fullName' } });
    const campaign = await start();
    expect((await campaign.step()).status).toBe('failed');
    await admin.put(ACTOR, EXAMPLE_ACTOR);
    expect((await campaign.runAgain()).names).toEqual(namesOf(numbers));
    expect(starts()).toHaveLength(1);
  });

  it('knows a person with no contact by their id, also after an erasure', async () => {
    const campaign = await start();
    apify.endRuns({ status: 'SUCCEEDED', rows: [{ matchId: 'a', name: 'Una Byrne' }] });
    const [{ id }] = (await campaign.step()).leads;
    apify.endRuns({ status: 'SUCCEEDED', rows: [{ matchId: 'a', name: 'Una Byrne', location: 'Ohio' }] });
    expect((await campaign.runAgain()).leads).toMatchObject([{ id, location: 'Ohio' }]);
    await admin.delete(`/api/candidates/${id}`);
    expect((await campaign.runAgain()).statusDetail).toContain('1 erased');
  });

  it('is not started again when the reply to its start was lost, or a crash came before it', async () => {
    apify.fail({ name: 'drop-after', on: '/actors/', times: 1 });
    expect((await (await start()).step()).statusDetail).toContain('It may have been charged');
    const crashed = await start();
    await server.db
      .updateTable('boardRuns')
      .set({ orderedAt: new Date() })
      .where('campaignId', '=', crashed.id)
      .execute();
    expect((await crashed.step()).statusDetail).toContain('The server stopped');
    expect(starts()).toHaveLength(1);
  });

  it('is aborted on Cancel, on Delete and when overdue, keeping what it had found', async () => {
    apify.endRuns({ status: 'RUNNING' });
    const [cancelled, deleted, overdue] = [await start(), await start(), await start()];
    for (const campaign of [cancelled, deleted, overdue]) await campaign.work();
    await cancelled.cancel();
    await rae.delete(`/api/campaigns/${deleted.id}`);
    await server.db
      .updateTable('boardRuns')
      .set({ orderedAt: new Date(0) })
      .where('campaignId', '=', overdue.id)
      .execute();
    await deleted.work();
    expect(await cancelled.step()).toMatchObject({ status: 'cancelled', names: namesOf([numbers[0]]) });
    expect((await overdue.step()).statusDetail).toContain('past its time limit');
    expect(apify.calls('/abort')).toHaveLength(3);
  });

  it('does not give way to the pool when it is removed or Apify is not set up', async () => {
    const campaign = await start();
    await admin.delete(ACTOR);
    expect((await campaign.step()).answeredBy).toContain('Apify');
    const again = await rae.post(`/api/campaigns/${campaign.id}/run-again`);
    expect([again.statusCode, again.json().message]).toEqual([
      409,
      expect.stringContaining('Indeed is no longer connected.'),
    ]);
    expect(await campaign.read()).toMatchObject({ status: 'completed', names: namesOf(numbers) });

    await admin.put(ACTOR, EXAMPLE_ACTOR);
    jest.replaceProperty(server.services.environment.variables, 'APIFY_API_KEY', '');
    expect((await rae.get('/api/board-sources/indeed')).json().problem).toContain('Apify is not set up');
    expect((await rae.post('/api/indeed', { keywords: 'java' })).statusCode).toBe(409);
  });

  it('is set and tried only by an admin, and a trial adds nobody', async () => {
    const trial = { ...EXAMPLE_ACTOR, keywords: 'java' };
    const refusals = [
      rae.put(ACTOR, EXAMPLE_ACTOR),
      rae.get('/api/board-sources'),
      rae.post('/api/actor-trials', trial),
    ];
    expect((await Promise.all(refusals)).map(({ statusCode }) => statusCode)).toEqual([403, 403, 403]);
    const badName = await admin.put(ACTOR, { ...EXAMPLE_ACTOR, actor: 'a/b/c' });
    expect(badName.json().message).toContain('owner/name');
    const unknown = await admin.post('/api/actor-trials', { ...trial, actor: 'example/other' });
    expect(unknown.json().message).toContain('Apify does not know that actor');

    const { runId, input } = (await admin.post('/api/actor-trials', trial)).json();
    expect(input).toEqual({ query: 'java', maxItems: 5 });
    const { rows } = (await admin.get(`/api/actor-trials/${runId}`)).json();
    expect(rows.map(({ name }) => name)).toEqual(namesOf(numbers));
    expect((await rae.get('/api/candidates', { q: `"${rows[0].name}"` })).json().total).toBe(0);
  });

  it('can be run for someone who waits, and is aborted when they leave', async () => {
    const runFor = (board, signal = new AbortController().signal) =>
      runBoardActor(
        server.services,
        board,
        { keywords: 'java', noOfResultsRequired: 5 },
        { userId: rae.user.id, signal },
      );
    expect(await runFor('dice')).toBeUndefined();
    expect((await runFor('indeed')).people.map(({ name }) => name)).toEqual(namesOf(numbers));

    apify.endRuns({ status: 'RUNNING' });
    const leave = new AbortController();
    const waiting = runFor('indeed', leave.signal).catch((error: unknown) => error);
    await eventually(
      () => Promise.resolve(starts().length),
      (count) => count === 2,
    );
    leave.abort();
    expect(await waiting).toMatchObject({ name: 'AbortError' });
    expect(apify.calls('/abort')).toHaveLength(1);
  });

  it('is started once and followed through an outage and a restart', async () => {
    apify.endRuns({ status: 'RUNNING' });
    apify.fail({ name: 'throttled', on: 'GET /v2/actor-runs' });
    const campaign = await start();
    expect(await campaign.step()).toMatchObject({
      status: 'processing',
      statusDetail: expect.stringContaining('Still trying'),
    });
    apify.recover();
    apify.endRuns({ status: 'SUCCEEDED' });
    await server.restart();
    await server.startWorking();
    expect((await outcomeOf(rae, 'indeed', campaign.id)).search).toMatchObject({
      status: 'completed',
      noOfResults: 2,
    });
    expect(starts()).toHaveLength(1);
  });
});
