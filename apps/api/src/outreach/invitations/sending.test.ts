import { memberIdOf } from '@sourcedesk/tools/simulators/linkedin/people-rows';
import { sql } from 'kysely';
import { findInDatabase } from '../../pool/people/testing/find-in-database';
import { eventually } from '../../app/testing/test-server';
import { numbersOf, SEARCH_URL, useInvitations } from './testing/use-invitations';

const world = useInvitations();
const { server, unipile, mail, recruiter, strangers, poolPeople, invited } = world;

it('invites the asked number from a search, passes over those it may not, and mails one report', async () => {
  const rae = await recruiter();
  const people = strangers(15);
  const [connected, hidden, flagged, first, second] = people.slice(8);
  unipile.listPeople(
    people.map(({ number }) => ({
      number,
      isHidden: number === hidden.number,
      distance: number === connected.number ? 'FIRST_DEGREE' : undefined,
    })),
  );
  await world.addToPool([{ fullName: flagged.name, linkedinUrls: [flagged.profileUrl], doNotContact: true }]);

  const reply = await rae.search({
    skipFirst: 8,
    sendNumber: 2,
    customMessage: 'Hi {{SendTo}}. {{SenderName}}, {{SenderEmail}}',
  });
  expect(reply.json().message).toBe('Request submitted successfully.');
  expect(await rae.finished()).toEqual([
    'skipped: You are already connected.',
    'skipped: LinkedIn hides this person from your account.',
    'skipped: Marked Do not contact.',
    'sent',
    'sent',
  ]);
  expect(unipile.invitations()).toEqual(
    [first, second].map(({ number, firstName }) => ({
      from: rae.member,
      to: number,
      message: `Hi ${firstName}. ${rae.user.first_name}, ${rae.user.email}`,
    })),
  );
  expect(await rae.queue()).toMatchObject({
    daily: { cap: 25, left: 23 },
    weekly: { left: 98 },
    runs: [
      { status: 'completed', nextSkip: 13, nextMessage: 'Hi {{SendTo}}. {{SenderName}}, {{SenderEmail}}' },
    ],
  });
  const [report] = await eventually(
    async () => mail.received(),
    (mails) => mails.length > 0,
  );
  expect(report).toMatchObject({ to: [rae.user.email], text: expect.stringContaining('2 sent, 3 skipped') });
  expect(await rae.reports()).toEqual(['Connection requests: 2 of 2 sent']);

  unipile.connect(rae.member, second.number);
  // More have connected since than the newest hundred.
  for (let number = 5000; number < 5130; number++) unipile.connect(rae.member, number);
  await rae.control('check');
  await rae.until(({ runs }) => runs[0].counts.accepted);
  expect((await rae.outcomes()).slice(3)).toEqual(['sent', 'accepted']);

  // A colleague sees the requests that went, and no others.
  const colleague = await server.signIn();
  const ids = (await server.db.selectFrom('people').select('id').orderBy('id').execute()).map(({ id }) => id);
  const kindsOf = async (id) =>
    (await colleague.get(`/api/candidates/${id}/timeline`)).json().events.map(({ kind }) => kind);
  expect((await Promise.all(ids.map(kindsOf))).filter((kinds) => kinds.length > 1)).toEqual([
    ['invitation', 'added'],
    ['invitation-accepted', 'invitation', 'added'],
  ]);
  const contacted = { by: rae.user.first_name, how: 'Sent a LinkedIn connection request' };
  expect((await colleague.post('/api/candidates/badges', { ids })).json().lastContacts).toMatchObject([
    contacted,
    contacted,
  ]);
});

it('refuses a bad submission with its cause, and queues nothing', async () => {
  const rae = await recruiter();
  for (const [request, status, message] of [
    [
      { searchUrl: 'https://www.linkedin.com/in/people' },
      400,
      'Please enter a valid linkedin people result listing url.',
    ],
    [{ searchUrl: undefined }, 400, 'Please enter a valid linkedin people result listing url.'],
    [{ sendNumber: 26 }, 400, 'You can send up to 25 requests per submission.'],
    [{ sendNumber: 0 }, 400, 'Enter a whole number from 1.'],
    [{ skipFirst: -1 }, 400, 'Skip First N Profiles must be'],
    [{ customMessage: 'x'.repeat(201) }, 400, 'Custom message cannot exceed 200 characters.'],
    [{ customMessage: `${'x'.repeat(185)}{{SenderEmail}}` }, 400, 'once the placeholders are filled in'],
    [{ customMessage: 'Hi {{Name}}' }, 400, 'is not a placeholder'],
    [{ searchUrl: 'https://www.linkedin.com/sales/search/people?query=x' }, 409, 'no Sales Navigator seat'],
  ]) {
    const reply = await rae.search(request);
    expect([reply.statusCode, reply.json().message]).toEqual([status, expect.stringContaining(message)]);
  }
  expect((await rae.invite([999_999])).statusCode).toBe(404);
  expect((await rae.queue()).runs).toEqual([]);
  expect((await world.admin.post('/api/send-connection-request', { searchUrl: SEARCH_URL })).statusCode).toBe(
    409,
  );
  expect((await rae.put('/api/settings/invitations', {})).statusCode).toBe(403);
  expect((await world.configure({ dailyCap: 101 })).json().message).toContain('from 1 to 100');
});

it('says why a search gave too few people, or none', async () => {
  const rae = await recruiter(['sales_navigator']);
  strangers(1);
  unipile.repeatFirstPage();
  await rae.search({ searchUrl: 'https://www.linkedin.com/sales/search/people?query=x' });
  expect(await rae.finished()).toEqual(['sent']);
  unipile.fail({ name: 'refused', on: '/linkedin/search' });
  await rae.search();
  await rae.finished();
  expect((await rae.queue()).runs).toMatchObject([
    { status: 'failed', statusDetail: 'The search failed. Unipile refused the request.' },
    { status: 'completed', statusDetail: 'The search had only 1 person left to invite.', nextSkip: null },
  ]);
});

it('tells at once which selected people are skipped, and never cuts a message', async () => {
  const rae = await recruiter();
  const [short, long] = strangers(2);
  const ids = await world.addToPool([
    { fullName: short.name, linkedinUrls: [short.profileUrl] },
    { fullName: 'Maximiliana Longname', linkedinUrls: [long.profileUrl] },
    { fullName: 'Noa Nolink' },
    { fullName: 'Gil Gone', linkedinUrls: ['linkedin.com/in/gone-example'] },
  ]);
  const sample = await world.addToPool(
    [{ fullName: 'Sam Ple', linkedinUrls: ['linkedin.com/in/sam-ple'] }],
    'sample',
  );

  expect((await rae.invite([...ids, ...sample], `${'x'.repeat(190)}{{SendTo}}`)).json()).toMatchObject({
    queued: 2,
    skipped: [
      {
        name: 'Maximiliana Longname',
        reason: 'With this name the message has 201 characters, and the limit is 200.',
      },
      { name: 'Noa Nolink', reason: 'No LinkedIn profile is known for this person.' },
      { name: 'Sam Ple', reason: 'This is a fictional sample person.' },
    ],
  });
  expect(await rae.finished()).toContain('failed: LinkedIn has no such profile.');
  expect(invited()).toEqual([short.number]);
});

it('checks again at send time, and keeps nothing of someone erased', async () => {
  const rae = await recruiter();
  const { people, ids } = await poolPeople(4);
  await rae.control('pause');
  await rae.invite(ids);
  await rae.put(`/api/candidates/${ids[0]}/do-not-contact`, { doNotContact: true });
  await world.admin.delete(`/api/candidates/${ids[1]}`);
  unipile.connect(rae.member, people[2].number);
  await rae.control('resume');

  expect(await rae.finished()).toEqual([
    'skipped: Marked Do not contact.',
    'skipped: This person was erased from the talent pool.',
    'skipped: You are already connected.',
    'sent',
  ]);
  expect(unipile.calls(people[0].slug)).toEqual([]);

  const { name, slug, number } = people[3];
  unipile.listPeople([]);
  await rae.search({ customMessage: `${name} suggested that I write.` });
  await rae.finished();
  await world.admin.delete(`/api/candidates/${ids[3]}`);
  // Under an id that the pool never had, only the profile shows who this is.
  unipile.listPeople([
    { number },
    { number, fields: { id: memberIdOf(number, 'recruiter'), public_identifier: null, profile_url: null } },
  ]);
  await rae.search();
  expect((await rae.finished()).slice(0, 2)).toEqual(
    Array(2).fill('skipped: This person was erased from the talent pool.'),
  );
  expect(invited()).toEqual([number]);
  expect((await rae.queue()).daily.left).toBe(24);
  expect(await findInDatabase(server.db, [name, slug, memberIdOf(number), people[1].slug])).toEqual([]);
});

it('passes over a scan until it is checked, and then knows whose it is', async () => {
  const rae = await recruiter();
  const [{ profileUrl, number }, other] = strangers(2);
  await world.addToPool([{ fullName: 'Cornelia Tillery', emails: ['ct@example.com'], doNotContact: true }]);
  const ocrFields = ['emails', 'linkedinUrls'];
  const ids = await world.addToPool([
    { fullName: 'Ana Lim', linkedinUrls: [profileUrl], ocrFields },
    { fullName: 'Gamelin Tibbey', emails: ['gf@exampie.org'], linkedinUrls: [other.profileUrl], ocrFields },
  ]);
  expect((await rae.invite(ids)).body).toContain('Check the scan');
  await rae.patch(`/api/candidates/${ids[0]}`, { name: 'Ana Lim', linkedinUrl: profileUrl });
  const corrected = {
    name: 'Cornelia Tillery',
    addEmails: ['ct@example.com'],
    linkedinUrl: other.profileUrl,
  };
  expect((await rae.patch(`/api/candidates/${ids[1]}`, corrected)).json()).toMatchObject({
    doNotContact: true,
  });
  await rae.invite(ids);
  await eventually(
    async () => invited(),
    (numbers) => numbers.includes(number),
  );
  expect(invited()).toEqual([number]);
});

it('checks once more after waiting for the gateway', async () => {
  const rae = await recruiter();
  const { ids } = await poolPeople(1);
  unipile.fail({ name: 'throttled', on: rae.onInvite, times: 1 });
  await rae.invite(ids);
  await eventually(
    async () => unipile.calls(rae.onInvite),
    (calls) => calls.length > 0,
  );
  await rae.put(`/api/candidates/${ids[0]}/do-not-contact`, { doNotContact: true });
  expect(await rae.finished()).toEqual(['skipped: Marked Do not contact.']);
  expect(invited()).toEqual([]);
  expect((await rae.queue()).daily.left).toBe(25);
});

it("does not take the gateway's word for an unknown profile as a lost account", async () => {
  const rae = await recruiter();
  const { people, ids } = await poolPeople(2);
  unipile.fail({ name: 'unknown-account', on: people[0].slug });
  await rae.invite(ids);
  expect(await rae.finished()).toEqual(['failed: LinkedIn has no such profile.', 'sent']);
});

it('makes one call at a time through an account, whatever else runs on it', async () => {
  const rae = await recruiter();
  const { ids } = await poolPeople(1);
  const campaign = () =>
    rae.post('/api/linkedin', { name: 'Nurses', searchUrl: SEARCH_URL, profilesToScrap: 1 });
  unipile.delayReplies(100);
  await Promise.all([campaign(), campaign(), rae.invite(ids)]);
  await eventually(rae.reports, (reports) => reports.length === 3);
  const times = unipile.calls(`/${rae.account.gatewayId}/`).map(({ at }) => at);
  expect(Math.min(...times.slice(1).map((at, index) => at - times[index]))).toBeGreaterThan(95);
});

it('waits for the daily and the weekly cap, and lets the rest be cancelled', async () => {
  await world.configure({ dailyCap: 1, weeklyCap: 2 });
  const [rae, other] = [await recruiter(), await server.signIn()];
  const { people, ids } = await poolPeople(4);
  const runId = (await rae.invite(ids)).json().id;
  expect(await rae.until(({ state }) => state === 'capped')).toMatchObject({
    reason: 'The daily cap of 1 is reached.',
    waiting: 3,
    daily: { left: 0 },
  });

  await sql`update invitations set attempted_at = attempted_at - interval '25 hours' where run_id = ${runId}`.execute(
    server.db,
  );
  await rae.control('resume');
  await rae.until(({ reason }) => reason === 'The weekly cap of 2 is reached.');

  const [sent, , queued] = await rae.list();
  expect((await other.get('/api/invitations')).json().total).toBe(0);
  expect((await other.post(`/api/invitations/${queued.id}/cancel`)).statusCode).toBe(404);
  expect((await other.post(`/api/invitation-runs/${runId}/cancel`)).statusCode).toBe(404);
  expect((await rae.post(`/api/invitations/${sent.id}/cancel`)).statusCode).toBe(409);
  await rae.post(`/api/invitations/${queued.id}/cancel`);

  await world.configure({ dailyCap: 5, weeklyCap: 5 });
  expect(await rae.finished()).toEqual(['sent', 'sent', 'cancelled', 'sent']);
  expect(invited()).toEqual(numbersOf(people.toSpliced(2, 1)));
});

it('leaves the spacing between two requests, and reports a cancelled run once', async () => {
  await world.configure({ spacingSeconds: 3600 });
  const rae = await recruiter();
  const runId = (await rae.invite((await poolPeople(2)).ids)).json().id;
  // Passes over the short rest that follows the look at LinkedIn's lists.
  await rae.until((queue) => queue.nextAt);
  await sql`update invitation_queues set rest_until = null where account_id = ${rae.account.id}`.execute(
    server.db,
  );
  await rae.control('resume');
  const { nextAt } = await rae.until(({ waiting }) => waiting === 1);
  const [sent] = await rae.list();
  expect(Date.parse(nextAt) - Date.parse(sent.updatedAt)).toBeGreaterThanOrEqual(3600_000);

  await rae.post(`/api/invitation-runs/${runId}/cancel`);
  expect((await rae.post(`/api/invitation-runs/${runId}/cancel`)).statusCode).toBe(409);
  expect(await rae.finished()).toEqual(['sent', 'cancelled']);
  expect(await rae.reports()).toEqual(['Connection requests: 1 of 2 sent']);
});

it('waits out a refused key, and takes a conflict as a request that is already pending', async () => {
  const rae = await recruiter();
  const { people, ids } = await poolPeople(2);
  unipile.fail({ name: 'bad-key', on: rae.onInvite });
  await rae.invite(ids);
  expect((await rae.until(({ state }) => state === 'held')).reason).toContain('refused the key');
  unipile.inviteByHand(rae.member, people[1].number);
  unipile.recover();
  expect(await rae.finished()).toEqual([
    'sent',
    'skipped: LinkedIn shows that a request is already pending.',
  ]);
  expect((await rae.queue()).daily.left).toBe(24);
});

it("puts a search off when the day's results are used up", async () => {
  const rae = await recruiter();
  // Tomorrow's too, in case the test runs across midnight.
  const days = [0, 1].map((ahead) => new Date(Date.now() + ahead * 86_400_000).toISOString().slice(0, 10));
  await server.db
    .insertInto('searchUsage')
    .values(days.map((day) => ({ accountId: rae.account.id, product: 'normal', day, results: 1000 })))
    .execute();
  await rae.search();
  expect((await rae.until(({ state }) => state === 'capped')).reason).toContain('1,000 search results');
  expect(unipile.calls('/linkedin/search')).toEqual([]);

  await rae.post('/api/linkedin', { name: 'Nurses', searchUrl: SEARCH_URL, profilesToScrap: 1 });
  expect((await rae.get('/api/linkedin-accounts/waiting')).json().waiting).toEqual([
    '1 unfinished campaign',
    '5 unsent connection requests',
  ]);
});
