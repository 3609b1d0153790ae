import { DAY_MS, HOUR_MS } from '@sourcedesk/contracts';
import { startUnipile } from '@sourcedesk/tools/simulators/linkedin/unipile';
import { startMailHost } from '@sourcedesk/tools/simulators/mailbox/mail-host';
import { useSimulator } from '@sourcedesk/tools/testing/use-simulator';
import { sql } from 'kysely';
import { FEATURES } from '../../app/features';
import { ok } from '../../app/testing/ok';
import { linkAccount } from '../../channels/linkedin-accounts/testing/link-account';
import { mailboxes } from '../../channels/mailboxes/feature';
import { leaseOn } from '../../channels/mailboxes/mailbox-job';
import { workNow } from '../../channels/mailboxes/testing/work-now';
import { findInDatabase } from '../../pool/people/testing/find-in-database';
import { profile, usePool } from '../../pool/people/testing/use-pool';
import { loadAddresses } from './enrolling/choose-address';
import { sequences } from './feature';
import { enrolmentCarryOver } from './restore';
import { dueStepsJob } from './schedule/due-steps-job';
import { followUpReadsJob, ROUND_GAP, roundGapMs } from './schedule/follow-up-reads';

const [host, unipile] = [useSimulator(startMailHost), useSimulator(startUnipile)];
const pool = usePool({
  work: false,
  simulators: [host, unipile],
  env: { PUBLIC_URL: 'https://desk.example' },
});
const { server } = pool;
const RULES = {
  postalAddress: 'Acme Staffing, 1 Main St, Dallas',
  spacingSeconds: 0,
  anyTime: true,
  dailyCap: 500,
};
const MAILS = [
  { kind: 'email', subject: 'A role for {{firstName}}', body: 'Hi {{firstName}},', waitDays: 0 },
  { kind: 'email', subject: '', body: 'Any thoughts?', waitDays: 3 },
];
let rae, sam;
let added = 0;

const refusal = async (request) =>
  request.then(({ statusCode, body }) => `${statusCode} ${JSON.parse(body).message}`);
const setRules = (rules) => ok(pool.admin.put('/api/settings/sequences', rules));
async function connect(client) {
  return {
    ...client,
    mailboxId: (await ok(client.post('/api/mailboxes', host.account(client.user.email)))).id,
  };
}
async function addPerson(draft = {}) {
  const email = `person${++added}@example.com`;
  const [id] = await pool.add([{ fullName: 'Ana Lim', emails: [email], ...draft }]);
  return { id, email };
}
const addSequence = async (steps = MAILS, more = {}) =>
  `/api/sequences/${(await ok(rae.post('/api/sequences', { name: 'Nurses', steps, ...more }))).id}`;
const enrol = (sequence, people, more = {}, client = rae) =>
  ok(client.post(`${sequence}/enrolments`, { personIds: people.map(({ id }) => id), ...more }));
const enrolmentsIn = async (sequence) => (await ok(rae.get(`${sequence}/enrolments`))).enrolments.reverse();
const statesIn = async (sequence) => (await enrolmentsIn(sequence)).map(({ state }) => state);
const plan = ({ mailboxId } = rae) => dueStepsJob.run({ mailboxId }, server.services);
const setMailboxes = (values) => server.db.updateTable('mailboxes').set(values);
/** One run of each job, which sends at most one mail. The other inboxes pass for read. */
async function work(client = rae) {
  await plan(client);
  await setMailboxes({ syncedAt: new Date() }).execute();
  await workNow(server.services, client.mailboxId);
}
async function sendNow(sequence) {
  for (const { id } of await enrolmentsIn(sequence)) await rae.post(`/api/enrolments/${id}/send-now`);
}
/** Someone who has had the first mail. */
async function begin(more = {}, steps = MAILS) {
  const [person, sequence] = [await addPerson(), await addSequence(steps)];
  await enrol(sequence, [person], more);
  await work();
  return { person, sequence };
}
const logCall = ({ id }, outcome, client = rae) =>
  ok(client.post(`/api/candidates/${id}/calls`, { outcome }));
const addJob = async () =>
  (await ok(rae.post('/api/job-orders', { title: 'ICU Nurse', client: 'Mercy' }))).id;

beforeAll(async () => {
  [rae, sam] = [await connect(pool.recruiter), await connect(await server.signIn())];
});
beforeEach(() => setRules(RULES));

it('sends the steps in one thread, with a way out, and counts them', async () => {
  const [ana, jobOrderId] = [await addPerson(), await addJob()];
  const sequence = await addSequence([{ ...MAILS[0], body: 'Hi {{firstName}}, {{jobTitle}}?' }, MAILS[1]], {
    hasPrivacyNotice: true,
  });
  expect(await refusal(rae.post(`${sequence}/enrolments`, { personIds: [ana.id] }))).toMatch(
    /^409 .*Choose the job/,
  );
  const preview = await ok(rae.post(`${sequence}/preview`, { personIds: [ana.id], jobOrderId }));
  expect(await enrol(sequence, [ana], { jobOrderId })).toMatchObject({ enrolled: 1, skipped: [] });
  await Promise.all([work(), work()]);
  await work();

  const [first, ...others] = host.submitted(ana.email);
  expect([first.subject, others]).toEqual(['A role for Ana', []]);
  expect(first.text).toMatch(
    /^Hi Ana, ICU Nurse\?\n\n-- \nAcme Staffing.*We found your.*desk.example\/unsubscribe#/s,
  );
  expect(preview.people[0].mail.text.split('#')[0]).toBe(first.text.split('#')[0]);
  expect(first.raw).toMatch(/^List-Unsubscribe: <https:\S+>, <mailto:\S+>\r$/m);
  expect(first.raw).toMatch(/^List-Unsubscribe-Post: List-Unsubscribe=One-Click/im);
  expect((await ok(rae.get(`/api/job-orders/${jobOrderId}/candidates`))).candidates).toMatchObject([
    { stage: 'contacted' },
  ]);

  const [{ id }] = await enrolmentsIn(sequence);
  expect((await pool.admin.post(`/api/enrolments/${id}/send-now`)).statusCode).toBe(404);
  await sendNow(sequence);
  await work();
  const [, second] = host.submitted(ana.email);
  expect(second).toMatchObject({ subject: 'Re: A role for Ana', references: [first.messageId] });
  expect(second.text).not.toContain('We found your');
  expect(await statesIn(sequence)).toEqual(['finished']);

  await host.reply(ana.email);
  await work();
  expect(await statesIn(sequence)).toEqual(['replied']);
  const figures = { sent: 2, contacted: 1, replied: 1, bounced: 0, unsubscribed: 0 };
  expect(await ok(rae.get(sequence))).toMatchObject({
    figures,
    steps: [{ figures: { sent: 1, replied: 0 } }, { figures: { sent: 1, replied: 1 } }],
    recruiters: [{ userId: rae.user.id, figures }],
  });
  expect((await ok(rae.get('/api/sequences/figures'))).figures).toEqual(figures);
  await server.db
    .updateTable('enrolmentSteps')
    .set({ doneAt: '2026-03-03T01:00:00Z' })
    .where('doneAt', 'is not', null)
    .execute();
  const sentOnMarch2 = async (timeZone) =>
    (await ok(rae.get('/api/sequences/figures', { from: '2026-03-02', to: '2026-03-02', timeZone }))).figures
      .sent;
  expect([await sentOnMarch2('America/Chicago'), await sentOnMarch2('UTC')]).toEqual([figures.sent, 0]);
  expect((await enrol(sequence, [ana], { jobOrderId })).skipped).toMatchObject([
    { reason: 'Has been in this sequence before.' },
  ]);
});

it('refuses a bad template, and enrolling without a postal address', async () => {
  const steps = [MAILS[0], { ...MAILS[1], body: 'Hi {{name}}' }];
  expect(await refusal(rae.post('/api/sequences', { name: 'x', steps }))).toMatch(
    /^400 Step 2: "name" is not a field/,
  );
  expect(await setRules({ postalAddress: '' })).toMatchObject({ dailyCap: 500, startHour: 9 });
  const personIds = [(await addPerson()).id];
  expect(await refusal(rae.post(`${await addSequence()}/enrolments`, { personIds }))).toMatch(
    /^409 .*postal address/,
  );
});

it('chooses the best address, and skips those who have none or must not be written to', async () => {
  const verdicts = {
    'bad@example.com': 'invalid',
    'worse@example.com': 'invalid',
    'good@example.com': 'valid',
    'misread@example.com': 'valid',
  };
  for (const [address, status] of Object.entries(verdicts))
    await server.db
      .insertInto('emailChecks')
      .values({ address, status, source: 'Built-in', reason: '', checkedAt: new Date() })
      .execute();
  const people = [];
  for (const emails of [
    ['bad@example.com', 'fair@example.com', 'good@example.com'],
    ['worse@example.com'],
    ['jobs@example.com'],
    [],
  ])
    people.push(await addPerson({ emails }));
  // OCR's reading loses to a typed address, though it comes first and is valid.
  const scan = await addPerson({ emails: ['misread@example.com'], ocrFields: ['emails'] });
  await pool.add([{ poolId: scan.id, fullName: 'Ana Lim', emails: ['typed@example.com'] }]);
  expect((await loadAddresses(server.db, [scan.id]))(scan.id).usable[0].address).toBe('typed@example.com');
  const [flagged, sample, twice] = [await addPerson(), await addPerson(), await addPerson()];
  await ok(rae.put(`/api/candidates/${flagged.id}/do-not-contact`, { doNotContact: true }));
  await server.db.updateTable('people').set({ isSample: true }).where('id', '=', sample.id).execute();

  const [mine, theirs] = [await addSequence(), await addSequence()];
  const both = await Promise.all([enrol(theirs, [twice], {}, sam), enrol(theirs, [twice], {}, sam)]);
  expect(both.map(({ enrolled }) => enrolled).sort()).toEqual([0, 1]);
  const { skipped } = await enrol(mine, [...people, flagged, sample, twice, { id: 999_999 }]);
  expect(skipped.map(({ reason }) => reason)).toEqual([
    'Their email address is known to be invalid.',
    'Their only email address is shared with other people.',
    'No email address.',
    'Marked Do not contact.',
    'A fictional person from the sample data.',
    `Already in ${sam.user.first_name}'s sequence "Nurses".`,
    'No longer in the talent pool.',
  ]);
  await work();
  expect(host.submitted().map(({ to }) => to)).toEqual([['good@example.com']]);
  const moveOver = sql`update enrolments set person_id = ${twice.id}`.execute(server.db);
  await expect(moveOver).rejects.toThrow('one_live_sequence');
});

it('holds someone whose first name is missing until it is filled in', async () => {
  const [person, sequence] = [await addPerson({ fullName: 'J. Okafor' }), await addSequence()];
  await enrol(sequence, [person]);
  await sendNow(sequence);
  await work();
  expect(await enrolmentsIn(sequence)).toMatchObject([{ state: 'held', missing: ['firstName'] }]);
  expect(host.submitted()).toEqual([]);
  await ok(rae.patch(`/api/candidates/${person.id}`, { name: 'Joy Okafor' }));
  await plan();
  await work();
  expect(host.submitted()).toMatchObject([{ subject: 'A role for Joy' }]);
});

it('holds an address that only OCR read until a recruiter confirms it', async () => {
  const emails = ['scanned@example.com'];
  const [person, sequence] = [await addPerson({ emails, ocrFields: ['emails'] }), await addSequence()];
  expect((await enrol(sequence, [person])).held).toMatchObject([{ reason: expect.stringContaining('OCR') }]);
  await ok(rae.patch(`/api/candidates/${person.id}`, { title: 'Nurse' }));
  await plan();
  await work();
  expect(await enrolmentsIn(sequence)).toMatchObject([{ state: 'held', missing: ['confirmedEmail'] }]);
  expect(host.submitted()).toEqual([]);
  await ok(rae.patch(`/api/candidates/${person.id}`, { addEmails: emails }));
  await plan();
  await work();
  expect(host.submitted()).toMatchObject([{ to: emails }]);
});

it.each([
  ['call', { emails: [], phones: [{ number: '214-555-0177', kind: 'cell' }], ocrFields: ['phones'] }],
  ['linkedin-invitation', { linkedinUrls: ['linkedin.com/in/scanned'], ocrFields: ['linkedinUrls'] }],
])('holds a %s step until the scan is checked', async (kind, draft) => {
  const person = await addPerson(draft);
  const sequence = await addSequence([{ kind, subject: '', body: 'Hello', waitDays: 0 }]);
  const tasks = () => server.db.selectFrom('tasks').select('id').where('personId', '=', person.id).execute();
  const { held } = await enrol(sequence, [person]);
  await plan();
  expect([await tasks(), held]).toMatchObject([[], [{ reason: expect.stringContaining('OCR') }]]);
  await ok(
    rae.patch(`/api/candidates/${person.id}`, { name: 'Ana Lim', linkedinUrl: draft.linkedinUrls?.[0] }),
  );
  await plan();
  await work();
  expect(await tasks()).toHaveLength(1);
});

it('holds a follow-up, and does not stop it, when an undone merge leaves only the scan', async () => {
  const [scan, sequence] = [await addPerson({ ocrFields: ['emails'] }), await addSequence()];
  const typed = await addPerson({ emails: [scan.email], fullName: 'Bea Ortiz' });
  const merge = { personId: scan.id, otherId: typed.id };
  const { mergeId } = await ok(rae.post('/api/duplicates/merge', merge));
  await enrol(sequence, [scan]);
  await work();
  await sendNow(sequence);
  await plan();
  await ok(rae.post(`/api/merges/${mergeId}/undo`));
  await work();
  await sendNow(sequence);
  await plan();
  expect(await enrolmentsIn(sequence)).toMatchObject([
    { state: 'held', stepsDone: 1, missing: ['confirmedEmail'] },
  ]);
});

it('keeps to the hours, the spacing and the cap, also when brought forward', async () => {
  const own = await connect(await server.signIn());
  const sequence = await addSequence();
  await enrol(sequence, [await addPerson(), await addPerson(), await addPerson()], {}, own);
  const hour = (new Date().getUTCHours() + 12) % 24;
  const sentUnder = async (rules) => {
    await setRules(rules);
    for (const { id } of await enrolmentsIn(sequence)) await ok(own.post(`/api/enrolments/${id}/send-now`));
    await work(own);
    await work(own);
    return host.submitted().length;
  };
  expect(await sentUnder({ anyTime: false, startHour: hour, endHour: hour + 1 })).toBe(0);
  expect(await sentUnder({ anyTime: true, spacingSeconds: 600 })).toBe(1);
  expect(await sentUnder({ spacingSeconds: 0, dailyCap: 2 })).toBe(2);
  expect(await ok(own.get('/api/sequences/sending'))).toMatchObject({ sentToday: 2, dailyCap: 2 });
});

describe('with a follow-up in the outbox', () => {
  const stage = (jobOrderId, { id }) => `/api/job-orders/${jobOrderId}/candidates/${id}`;
  it.each([
    ['a reply', 'replied', ({ email }) => host.reply(email)],
    ['a bounce', 'bounced', ({ email }) => host.bounce(email)],
    [
      'an out-of-office',
      'active',
      ({ email }) =>
        host.reply(email, { subject: 'Automatic reply: out of office', text: 'I am out of the office.' }),
    ],
    [
      'Do not contact',
      'stopped',
      ({ id }) => ok(rae.put(`/api/candidates/${id}/do-not-contact`, { doNotContact: true })),
    ],
    ["a colleague's call", 'replied', (person) => logCall(person, 'spoke', sam)],
    ['a placement', 'stopped', (person, job) => ok(rae.patch(stage(job, person), { stage: 'placed' }))],
    [
      'closing the job',
      'stopped',
      (_person, job) => ok(rae.patch(`/api/job-orders/${job}`, { status: 'closed' })),
    ],
    [
      'a job on hold',
      'held',
      (_person, job) => ok(rae.patch(`/api/job-orders/${job}`, { status: 'on-hold' })),
    ],
    ['an erasure', undefined, ({ id }) => ok(pool.admin.delete(`/api/candidates/${id}`))],
  ])('%s keeps it from going', async (_what, state, happen) => {
    const jobOrderId = await addJob();
    const { person, sequence } = await begin({ jobOrderId });
    await sendNow(sequence);
    await plan();
    await happen(person, jobOrderId);
    await work();
    await plan();
    expect([host.submitted().length, (await statesIn(sequence))[0]]).toEqual([1, state]);
    expect((await ok(rae.get(sequence))).figures.sent).toBe(1);
    if (!state) expect(await findInDatabase(server.db, [person.email])).toEqual([]);
  });

  it('sends nothing while the inbox cannot be read, and then the edited text, once', async () => {
    const { sequence } = await begin();
    await sendNow(sequence);
    host.setImapDown(true);
    await work();
    expect(host.submitted()).toHaveLength(1);

    const { steps, version } = await ok(rae.get(sequence));
    const edit = { name: 'Nurses', version, steps: [MAILS[0], { ...steps[1], body: 'Still keen?' }] };
    expect((await sam.put(sequence, edit)).statusCode).toBe(403);
    await ok(rae.put(sequence, edit));
    expect((await rae.put(sequence, edit)).statusCode).toBe(409);
    host.setImapDown(false);
    for (let turn = 0; turn < 3; turn++) await work();
    expect(host.submitted().map(({ text }) => text.split('\n')[0])).toEqual(['Hi Ana,', 'Still keen?']);
  });

  it('heeds a reply that arrives while the SMTP server is being reached', async () => {
    const { person, sequence } = await begin();
    await sendNow(sequence);
    let reply;
    const beforeSend = async () => void (await (reply ??= host.reply(person.email)));
    FEATURES.push({ mailWork: { beforeSend } });
    await work().finally(() => FEATURES.pop());
    expect([host.submitted().length, await statesIn(sequence)]).toEqual([1, ['replied']]);
  });

  it('heeds a reply to a colleague who never wrote, and keeps its text theirs', async () => {
    const { person, sequence } = await begin();
    await sendNow(sequence);
    for (const text of ['For Sam alone', 'No business of ours'])
      await host.deliver(sam.user.email, { from: person.email, subject: 'Hello', text });
    await work(sam);
    await work();
    expect([host.submitted().length, await statesIn(sequence)]).toEqual([1, ['replied']]);
    const { conversations } = await ok(rae.get(`/api/candidates/${person.id}/conversations`));
    const read = await Promise.all(conversations.map(({ id }) => rae.get(`/api/conversations/${id}`)));
    expect(read.map(({ statusCode }) => statusCode).sort()).toEqual([200, 404]);
    expect(read.map(({ body }) => body).join()).not.toContain('For Sam');
    expect((await ok(sam.get('/api/conversations'))).conversations).toMatchObject([
      { snippet: 'For Sam alone' },
    ]);
    expect(await findInDatabase(server.db, ['No business of ours'])).toEqual([]);
    expect((await ok(rae.get(sequence))).figures.replied).toBe(1);
  });

  it("waits for a colleague's inbox, where the person has replied", async () => {
    const { person, sequence } = await begin();
    const mail = { personIds: [person.id], subject: 'Hello', body: 'A private word' };
    const { warnings, sequenceId } = await ok(sam.post('/api/single-mails', mail));
    expect(warnings.at(-1).reason).toBe(`${rae.user.first_name} wrote to them in the last 24 hours.`);
    expect((await ok(sam.post('/api/single-mails', mail))).enrolled).toBe(0);
    expect((await pool.admin.get(`/api/sequences/${sequenceId}`)).statusCode).toBe(404);
    await plan(sam);
    await work();
    await work(sam);

    await host.reply(person.email);
    await sendNow(sequence);
    await plan();
    await workNow(server.services, rae.mailboxId);
    await work(sam);
    expect([host.submitted().length, await statesIn(sequence)]).toEqual([2, ['replied']]);
  });

  /** Queues the follow-up, when every inbox was last read a minute ago. */
  async function queueFollowUp(sequence) {
    await sendNow(sequence);
    await setMailboxes({ syncedAt: new Date(Date.now() - 60_000) }).execute();
    await sql`delete from pgboss.job`.execute(server.db);
    await plan();
    await workNow(server.services, rae.mailboxId);
  }
  async function runReads(signal = new AbortController().signal) {
    const { rows } = await sql`
      delete from pgboss.job where name = ${followUpReadsJob.name} returning data`.execute(server.db);
    for (const { data } of rows) await followUpReadsJob.run(data, server.services, signal);
    await workNow(server.services, rae.mailboxId);
  }

  it('has the inbox of a colleague who never wrote read first, where the person has replied', async () => {
    const { person, sequence } = await begin();
    await host.deliver(sam.user.email, { from: person.email, subject: 'Hello', text: 'I am keen' });
    await queueFollowUp(sequence);
    await runReads();
    expect([host.submitted().length, await statesIn(sequence)]).toEqual([1, ['replied']]);
  });

  it('goes once the other inboxes have been tried, though one is broken', async () => {
    const { sequence } = await begin();
    await queueFollowUp(sequence);
    expect(host.submitted()).toHaveLength(1);
    host.setImapDown(true);
    await runReads();
    host.setImapDown(false);
    await workNow(server.services, rae.mailboxId);
    expect(host.submitted()).toHaveLength(2);
    await workNow(server.services, sam.mailboxId);
  });

  it('gives up on an inbox that stays busy, which is well again after its next read', async () => {
    const { sequence } = await begin();
    await queueFollowUp(sequence);
    await setMailboxes({ syncedAt: new Date() }).where('id', '<>', sam.mailboxId).execute();
    const problem = async () =>
      (await sql`select sync_problem from mailboxes where id = ${sam.mailboxId}`.execute(server.db)).rows[0]
        .syncProblem;
    const [lease, stop, wait] = [leaseOn(server.services, sam.mailboxId), new AbortController(), setTimeout];
    await lease.take();
    await lease.releaseAfter(async () => {
      const timers = jest
        .spyOn(globalThis, 'setTimeout')
        .mockImplementation((run, ms, ...rest) => wait(run, ms === 45_000 ? 0 : ms, ...rest));
      await runReads(stop.signal).finally(() => {
        timers.mockRestore();
        stop.abort();
      });
      expect([host.submitted().length, await problem()]).toEqual([2, expect.stringContaining('too long')]);
    });
    await workNow(server.services, sam.mailboxId);
    expect(await problem()).toBeNull();
  });

  it('in a large company, is queued ahead of its turn, and has no inbox read again at once', async () => {
    const { person, sequence } = await begin();
    await sql`
      insert into mailboxes (owner_id, email, sync_problem)
      select ${sam.user.id}, n || '@down.example', 'Down' from generate_series(1, 200) as n`.execute(
      server.db,
    );
    expect(await roundGapMs(server.db)).toBe(30_000);
    // Stretched, so that no stall outlasts it. The database's clock counts too, and cannot be faked.
    const stretched = ['perMailboxMs', 'longestMs'].map((key) =>
      jest.replaceProperty(ROUND_GAP, key, DAY_MS),
    );
    const [syncedAt, restUntil] = [new Date(Date.now() - 1), new Date(Date.now() + HOUR_MS)];
    const rest = (restUntil) => server.db.updateTable('sequenceQueues').set({ restUntil }).execute();
    await setMailboxes({ syncedAt }).execute();
    await rest(restUntil);
    await sendNow(sequence);
    await plan();
    await runReads();
    const { rows } = await sql`
      select due_at, (select synced_at from mailboxes where id = ${sam.mailboxId})
      from mail_messages where person_id = ${person.id} and state = 'queued'`.execute(server.db);

    for (const property of stretched) property.restore();
    await sql`delete from mailboxes where sync_problem = 'Down'`.execute(server.db);
    await ok(pool.admin.delete(`/api/candidates/${person.id}`));
    await rest(null);
    expect(rows).toEqual([{ dueAt: restUntil, syncedAt }]);
  });
});

it('counts a sent mail and a reply to two colleagues once each in the report', async () => {
  const year = new Date().getFullYear();
  async function figures(client) {
    const range = { from: `${year - 1}-01-01`, to: `${year + 1}-12-31` };
    const { totals } = await ok(client.get('/api/reports/dashboard', range));
    return [totals.mailsSent, totals.repliesReceived];
  }
  const [[sent, replies], sams] = [await figures(pool.admin), await figures(sam)];
  const { person } = await begin();
  await work();
  expect([await figures(pool.admin), await figures(sam)]).toEqual([[sent + 1, replies], sams]);

  const { messageId } = await server.db
    .updateTable('mailMessages')
    .set({ state: 'unconfirmed' })
    .where('personId', '=', person.id)
    .returning('messageId')
    .executeTakeFirstOrThrow();
  expect(await figures(pool.admin)).toEqual([sent + 1, replies]);

  const reply = {
    from: person.email,
    subject: 'Hello',
    text: 'Tell me more',
    messageId: '<both@example.com>',
    references: messageId,
  };
  for (const client of [sam, rae]) {
    await host.deliver(client.user.email, reply);
    await work(client);
  }
  expect(
    await server.db
      .selectFrom('mailMessages')
      .select('id')
      .where('messageId', '=', reply.messageId)
      .execute(),
  ).toHaveLength(2);
  // Sam's copy came first, but it answers Rae's mail.
  expect([await figures(pool.admin), await figures(sam)]).toEqual([[sent + 1, replies + 1], sams]);
});

it('counts a reply with no Message-ID once, whichever colleagues it reaches, and another one apart', async () => {
  const { person, sequence } = await begin();
  const { sequenceId } = await ok(
    sam.post('/api/single-mails', { personIds: [person.id], subject: 'Hello', body: 'Hello' }),
  );
  await plan(sam);
  await work();
  await work(sam);
  const year = new Date().getFullYear();
  const range = { from: `${year - 1}-01-01`, to: `${year + 1}-12-31` };
  const reported = async () =>
    (await ok(pool.admin.get('/api/reports/dashboard', range))).totals.repliesReceived;
  const [before, date, [{ messageId }]] = [await reported(), new Date(), host.submitted()];
  async function receive(client, hops, text) {
    const head = `From: ${person.email}\r\nDate: ${date.toUTCString()}\r\nReferences: ${messageId}\r\n`;
    const raw = `${'Received: by relay.example\r\n'.repeat(hops)}${head}Subject: Hello\r\n\r\n${text}\r\n`;
    await host.deliver(client.user.email, { raw });
    await work(client);
  }
  async function counts() {
    const { events } = await ok(rae.get(`/api/candidates/${person.id}/timeline`));
    return {
      report: (await reported()) - before,
      canOpen: events.filter(({ kind }) => kind === 'reply').map(({ link }) => Boolean(link)),
      raes: (await ok(rae.get(sequence))).figures.replied,
      sams: (await ok(sam.get(`/api/sequences/${sequenceId}`))).figures.replied,
    };
  }
  await receive(sam, 1, 'Monday suits me');
  await receive(rae, 2, 'Monday suits me');
  expect(await counts()).toEqual({ report: 1, canOpen: [true], raes: 1, sams: 0 });
  await receive(sam, 2, 'Friday suits me');
  expect(await counts()).toMatchObject({ report: 2, canOpen: { length: 2 }, raes: 1, sams: 1 });
});

it('stops at its own call step only if they spoke, and comes back paused if that call is deleted', async () => {
  const { person, sequence } = await begin({}, [
    { kind: 'call', body: 'Hi' },
    { ...MAILS[0], waitDays: 3 },
  ]);
  for (const outcome of ['voicemail', 'no-answer', 'wrong-number']) await logCall(person, outcome);
  expect(await statesIn(sequence)).toEqual(['active']);

  const calls = [await logCall(person, 'spoke'), await logCall(person, 'spoke')];
  expect(await enrolmentsIn(sequence)).toMatchObject([
    { state: 'replied', detail: 'They were reached by phone.' },
  ]);
  expect((await ok(rae.get('/api/tasks', { personId: person.id, status: 'done' }))).total).toBe(1);
  const states = [];
  for (const { id } of calls) {
    await ok(rae.delete(`/api/candidates/${person.id}/calls/${id}`));
    states.push(...(await statesIn(sequence)));
  }
  expect(states).toEqual(['replied', 'held']);

  await ok(rae.post(`/api/enrolments/${(await enrolmentsIn(sequence))[0].id}/resume`));
  await sendNow(sequence);
  await work();
  await ok(rae.post('/api/single-mails', { personIds: [person.id], subject: 'As promised', body: 'Here' }));
  await logCall(person, 'spoke');
  await work();
  expect(host.submitted().map(({ subject }) => subject)).toEqual(['A role for Ana', 'As promised']);
});

describe('deleting the call that stopped a sequence', () => {
  const STEPS = [
    { kind: 'call', body: 'Hi {{firstName}}' },
    { kind: 'linkedin-message', body: 'Hello' },
  ];
  const deleteCall = ({ id }, call) => ok(pool.admin.delete(`/api/candidates/${id}/calls/${call.id}`));
  const tasksOf = async ({ id }) =>
    (await ok(rae.get('/api/tasks', { personId: id, status: 'open' }))).tasks.map(
      ({ title, script, dueDate }) => ({
        title,
        script,
        dueDate,
      }),
    );
  const flag = ({ id }, doNotContact) =>
    ok(pool.admin.put(`/api/candidates/${id}/do-not-contact`, { doNotContact }));
  const setJob = (job, status) => ok(rae.patch(`/api/job-orders/${job}`, { status }));
  // A second bounce would pause the mailbox.
  const forgetBounces = () => server.db.updateTable('enrolmentSteps').set({ isBounced: false }).execute();
  beforeAll(forgetBounces);
  afterEach(forgetBounces);
  const writeToSam = async ({ email }) => {
    await host.deliver(sam.user.email, { from: email, subject: 'Hello', text: 'I am keen' });
    await work(sam);
  };

  it.each([
    ['a reply to a colleague', writeToSam],
    [
      'a placement',
      ({ id }, job) => ok(rae.patch(`/api/job-orders/${job}/candidates/${id}`, { stage: 'placed' })),
    ],
    [
      'a rejection',
      ({ id }, job) =>
        ok(rae.post(`/api/job-orders/${job}/rejections`, { personIds: [id], by: 'client', reason: 'rate' })),
    ],
    [
      'a job that closed for a while',
      (_person, job) => setJob(job, 'closed').then(() => setJob(job, 'open')),
    ],
    ['Do not contact, though lifted', (person) => flag(person, true).then(() => flag(person, false))],
    [
      'the loss of their address',
      ({ id, email }) => ok(rae.patch(`/api/candidates/${id}`, { removeEmails: [email] })),
    ],
  ])('leaves it stopped after %s', async (_name, happen) => {
    const jobOrderId = await addJob();
    const { person, sequence } = await begin({ jobOrderId }, [MAILS[0], STEPS[1], MAILS[1]]);
    await plan();
    const call = await logCall(person, 'spoke');
    expect((await ok(rae.get(sequence))).figures.replied).toBe(0);
    await happen(person, jobOrderId);
    await deleteCall(person, call);
    expect([await statesIn(sequence), await tasksOf(person)]).toEqual([['replied'], []]);
  });

  it.each([
    ['replied', 'replied', ({ email }) => host.reply(email)],
    ['bounced', 'replied', ({ email }) => host.bounce(email)],
    ['been reached too', 'replied', (twin) => logCall(twin, 'spoke')],
    ['had fewer steps', 'held', () => undefined],
  ])('after a merge with a record that had %s leaves it %s', async (_name, state, happen) => {
    const { person: twin } = await begin();
    await happen(twin);
    await work();
    const { person, sequence } = await begin({}, [MAILS[0], STEPS[1], MAILS[1]]);
    await plan();
    const call = await logCall(person, 'spoke');
    await ok(rae.post('/api/duplicates/merge', { personId: person.id, otherId: twin.id }));
    await deleteCall(person, call);
    expect([await statesIn(sequence), (await tasksOf(person)).length]).toEqual([
      [state],
      state === 'held' ? 1 : 0,
    ]);
  });

  it.each([
    ['held', [...STEPS, { ...MAILS[0], waitDays: 3 }]],
    ['finished', STEPS],
  ])('leaves it %s, with the tasks that the call completed or took back', async (state, steps) => {
    const { person, sequence } = await begin({}, steps);
    await plan();
    const before = await tasksOf(person);
    // The second round shows that they are the sequence's tasks again.
    for (const callers of [[rae, sam], [sam]]) {
      const calls = [];
      for (const caller of callers) calls.push(await logCall(person, 'spoke', caller));
      for (const call of calls) {
        expect(await tasksOf(person)).toEqual([]);
        await deleteCall(person, call);
      }
      expect([await statesIn(sequence), await tasksOf(person), before.length]).toEqual([[state], before, 2]);
    }
  });

  it('during a merge gives back tasks that follow the enrolment when the merge is undone', async () => {
    const [{ person }, other] = [await begin({}, STEPS), await addPerson()];
    const call = await logCall(person, 'spoke', sam);
    const { mergeId } = await ok(
      rae.post('/api/duplicates/merge', { personId: other.id, otherId: person.id }),
    );
    await deleteCall(other, call);
    await ok(rae.post(`/api/merges/${mergeId}/undo`));
    expect([await tasksOf(person), await tasksOf(other)]).toMatchObject([[{ title: 'Call' }], []]);
  });

  it('gives back only the tasks after a bounce', async () => {
    const { person, sequence } = await begin({}, [MAILS[0], STEPS[0], MAILS[1]]);
    await plan();
    const call = await logCall(person, 'spoke');
    await host.bounce(person.email);
    await work();
    await deleteCall(person, call);
    expect([await statesIn(sequence), await tasksOf(person)]).toMatchObject([
      ['replied'],
      [{ title: 'Call' }],
    ]);
  });
});

it('makes tasks with their text ready, and takes them back on a reply', async () => {
  const kinds = ['call', 'linkedin-invitation', 'linkedin-message'];
  const { person, sequence } = await begin(
    {},
    kinds.map((kind) => ({ kind, body: 'Hi {{firstName}}' })),
  );
  await plan();
  await plan();
  const tasks = async () => (await ok(rae.get('/api/tasks', { personId: person.id }))).tasks;
  expect(await tasks()).toMatchObject(
    ['Call', 'Send a connection request', 'Send a LinkedIn message'].map((title) => ({
      title,
      script: 'Hi Ana',
    })),
  );
  await ok(sam.post(`/api/enrolments/${(await enrolmentsIn(sequence))[0].id}/mark-replied`));
  expect([await tasks(), await statesIn(sequence)]).toEqual([[], ['replied']]);
});

it.each([
  ['Do not contact', ({ id }) => ok(rae.put(`/api/candidates/${id}/do-not-contact`, { doNotContact: true }))],
  [
    'a merge with someone who opted out',
    async ({ id }) => {
      const twin = await addPerson();
      await ok(rae.put(`/api/candidates/${twin.id}/do-not-contact`, { doNotContact: true }));
      await ok(pool.admin.post('/api/duplicates/merge', { personId: twin.id, otherId: id }));
    },
  ],
  [
    'a reply to another mail',
    async ({ id, email }) => {
      await ok(rae.post('/api/single-mails', { personIds: [id], subject: 'Hello', body: 'Hello' }));
      await work();
      await host.reply(email);
      await work();
    },
  ],
])("takes back a finished sequence's last task on %s", async (_what, happen) => {
  const { person, sequence } = await begin({}, [{ kind: 'linkedin-message', body: 'Hi' }]);
  const tasks = async () => (await ok(rae.get('/api/tasks', { personId: person.id }))).total;
  expect([await tasks(), await statesIn(sequence)]).toEqual([1, ['finished']]);
  await happen(person);
  expect(await tasks()).toBe(0);
});

it('does not send the same words again for another job, or to a twin who is given the address later', async () => {
  const { person, sequence } = await begin({}, [MAILS[0]]);
  expect((await enrol(sequence, [person], { jobOrderId: await addJob() })).enrolled).toBe(0);
  const twin = await addPerson();
  await enrol(sequence, [twin]);
  await sql`update contact_points set value = ${person.email}, key = ${person.email} where person_id = ${twin.id}`.execute(
    server.db,
  );
  await work();
  expect([host.submitted().length, await statesIn(sequence)]).toEqual([1, ['finished', 'stopped']]);
});

it('does not count "no longer works here" against the mailbox', async () => {
  const own = await connect(await server.signIn());
  const [sequence, people] = [await addSequence(), [await addPerson(), await addPerson()]];
  await enrol(sequence, people, {}, own);
  for (const { email } of people) {
    await work(own);
    await host.reply(email, { subject: 'Automatic reply: A role', text: 'Ana no longer works here.' });
  }
  await work(own);
  expect(await statesIn(sequence)).toEqual(['bounced', 'bounced']);
  expect(await ok(own.get('/api/sequences/sending'))).toMatchObject({ isPausedByBounces: false });
});

it('warns of a likely duplicate under another address', async () => {
  const [robert, bob, bobby] = [
    await addPerson({ fullName: 'Robert Vance', company: 'Birch Labs' }),
    await addPerson({ fullName: 'Bob Vance', company: 'Birch Labs' }),
    await addPerson({ fullName: 'Robert Vance', company: 'Birch Labs' }),
  ];
  const own = await connect(await server.signIn());
  const sequence = await addSequence();
  expect((await enrol(sequence, [robert, bob], {}, own)).warnings).toMatchObject([
    { personId: bob.id, reason: 'A likely duplicate of theirs is also in this selection.' },
  ]);
  expect((await enrol(sequence, [bobby], {}, own)).warnings).toMatchObject([
    { reason: expect.stringMatching(/^A likely duplicate of theirs is in .*"Nurses"/) },
  ]);
});

it('enrols someone again whose first mail bounced, once they have another address', async () => {
  const own = await connect(await server.signIn());
  const [sequence, person] = [await addSequence(), await addPerson()];
  await enrol(sequence, [person], {}, own);
  await work(own);
  await host.reply(person.email, { subject: 'Automatic reply: A role', text: 'Ana no longer works here.' });
  await work(own);
  expect((await enrol(sequence, [person], {}, own)).skipped).toMatchObject([
    { reason: 'This mail has already bounced at their address. Add another first.' },
  ]);

  await pool.add([{ fullName: 'Ana Lim', emails: [person.email, 'ana.new@example.com'] }]);
  await enrol(sequence, [person], {}, own);
  await work(own);
  expect(host.submitted().map(({ to }) => to)).toEqual([[person.email], ['ana.new@example.com']]);
  expect(await statesIn(sequence)).toEqual(['bounced', 'active']);
});

it('counts a mail and its reply once where two recruiters have connected one mailbox', async () => {
  const deputy = await server.signIn();
  const { id } = await ok(deputy.post('/api/mailboxes', host.account(rae.user.email)));
  host.behave({ filesSent: true });
  const { person } = await begin();
  await host.reply(person.email);
  await workNow(server.services, id);
  await work();
  expect((await ok(rae.get(`/api/candidates/${person.id}/conversations`))).conversations).toMatchObject([
    { isMine: true, sent: 1, replies: 1 },
  ]);
});

it('knows a mail from Sent when a restore has lost its enrolment, whose id is now a stranger’s', async () => {
  const own = await connect(await server.signIn());
  const [person, stranger, sequence] = [await addPerson(), await addPerson(), await addSequence()];
  host.behave({ filesSent: true });
  await enrol(sequence, [person], {}, own);
  await work(own);
  await host.reply(person.email);
  await sql`delete from mail_messages where person_id = ${person.id}`.execute(server.db);
  await sql`
    update enrolments set person_id = ${stranger.id}, address_key = null, state = 'finished', created_at = now() + interval '1 hour'
    where person_id = ${person.id}
  `.execute(server.db);
  await work(own);

  const [{ id }] = await enrol(sequence, [person], {}, own)
    .then(() => enrolmentsIn(sequence))
    .then((all) => all.reverse());
  await work(own);
  await ok(own.post(`/api/enrolments/${id}/send-now`));
  await work(own);
  expect([host.submitted().length, await statesIn(sequence)]).toEqual([1, ['finished', 'stopped']]);

  const [, token] = /unsubscribe#(\S+)/.exec(host.submitted()[0].text);
  await ok(server.client().post('/api/open/unsubscribe', { token }));
  const flagOf = async ({ id }) => (await pool.details(id)).doNotContact;
  expect([await flagOf(person), await flagOf(stranger)]).toEqual([true, false]);
});

it('queues an invitation through a linked account, cancels it on a stop, and makes it a task if that was a slip', async () => {
  await linkAccount(server, sam);
  const sequence = await addSequence([{ kind: 'linkedin-invitation', body: 'Hi {{firstName}}' }, MAILS[0]]);
  await enrol(sequence, [await addPerson({ linkedinUrls: profile('ana-lim') })], {}, sam);
  await plan(sam);
  const invitations = async () => (await ok(sam.get('/api/invitations'))).invitations;
  expect(await invitations()).toMatchObject([{ name: 'Ana Lim', status: 'queued' }]);
  await ok(rae.post(`${sequence}/archive`, { isArchived: true, stopLive: true }));
  expect(await invitations()).toMatchObject([{ status: 'cancelled' }]);
  expect(await statesIn(sequence)).toEqual(['stopped']);
});

it('pauses a mailbox at its second bounce, and goes on when it is resumed', async () => {
  const own = await connect(await server.signIn());
  const sequence = await addSequence();
  await enrol(sequence, [await addPerson(), await addPerson(), await addPerson()], {}, own);
  host.failSmtp({ at: 'recipient', reply: '550 5.1.1 No such user', times: 2 });
  for (let turn = 0; turn < 3; turn++) await work(own);
  expect([host.submitted(), await statesIn(sequence)]).toEqual([[], ['bounced', 'bounced', 'active']]);
  expect(await ok(own.get('/api/sequences/sending'))).toMatchObject({ isPausedByBounces: true });
  await ok(own.post('/api/sequences/sending/resume'));
  await work(own);
  expect(host.submitted()).toHaveLength(1);

  await ok(own.delete(`/api/mailboxes/${own.mailboxId}`));
  expect((await statesIn(sequence))[2]).toBe('held');
  await work(await connect(own));
  expect((await statesIn(sequence))[2]).toBe('active');
  await ok(pool.admin.post(`/api/users/${own.user.id}/deactivate`));
  expect((await statesIn(sequence))[2]).toBe('stopped');
});

describe('merging two enrolled people', () => {
  const merge = (kept, absorbed) =>
    ok(rae.post('/api/duplicates/merge', { personId: kept.id, otherId: absorbed.id }));

  it('leaves the enrolment that has got furthest, and undoing it starts nothing again', async () => {
    const { person, sequence } = await begin();
    const twin = await addPerson();
    await enrol(sequence, [twin]);
    await plan();
    const { mergeId } = await merge(twin, person);
    await work();
    expect(await enrolmentsIn(sequence)).toMatchObject([
      { personId: twin.id, state: 'active', stepsDone: 1 },
    ]);
    await ok(rae.post(`/api/merges/${mergeId}/undo`));
    await work();
    expect([await statesIn(sequence), host.submitted().length]).toEqual([['active', 'stopped'], 1]);
  });

  it('does not repeat for another job what one of them has had', async () => {
    const { person, sequence } = await begin({}, [MAILS[0]]);
    const twin = await addPerson();
    await enrol(sequence, [twin], { jobOrderId: await addJob() });
    await merge(person, twin);
    await work();
    expect([host.submitted().length, await statesIn(sequence)]).toEqual([1, ['finished']]);
  });

  it('stops the sequence of one if the other has replied to a single mail', async () => {
    const { person, sequence } = await begin();
    const twin = await addPerson();
    await ok(rae.post('/api/single-mails', { personIds: [twin.id], subject: 'Hello', body: 'Hello twin' }));
    await work();
    await host.reply(twin.email);
    await work();
    await merge(person, twin);
    expect(await statesIn(sequence)).toEqual(['stopped']);
  });

  it.each([true, false])('lets a stop on either win (one sequence: %s)', async (isSame) => {
    const [ana, twin, sequence] = [await addPerson(), await addPerson(), await addSequence()];
    await enrol(sequence, [ana]);
    await enrol(isSame ? sequence : await addSequence(), [twin]);
    const [{ id }] = (await ok(rae.get(`/api/candidates/${twin.id}/enrolments`))).enrolments;
    await ok(sam.post(`/api/enrolments/${id}/stop`));
    await merge(ana, twin);
    expect(await statesIn(sequence)).toEqual(['stopped']);
  });

  it.each([
    ['application/x-www-form-urlencoded', 'List-Unsubscribe=One-Click'],
    [
      'multipart/form-data; boundary=x',
      '--x\r\nContent-Disposition: form-data; name="List-Unsubscribe"\r\n\r\nOne-Click\r\n--x--',
    ],
  ])('leaves the old link working, by a POST of %s and never by a GET', async (type, payload) => {
    const { person, sequence } = await begin();
    const twin = await addPerson();
    await merge(twin, person);
    const [, url, token] = /List-Unsubscribe:\s+<https:\/\/desk.example(.*token=(.*?))>,\s+<mailto:/.exec(
      host.submitted()[0].raw,
    );
    const read = (token) => server.client().post('/api/open/subscription', { token });
    expect((await server.app.inject(url)).headers.location).toBe(`/unsubscribe#${token}`);
    expect((await ok(read(token))).isUnsubscribed).toBe(false);
    expect((await read(`1${token}`)).statusCode).toBe(404);

    await ok(server.app.inject({ method: 'POST', url, payload, headers: { 'content-type': type } }));
    await ok(server.client().post('/api/open/unsubscribe', { token }));
    expect([(await pool.details(twin.id)).doNotContact, await statesIn(sequence)]).toEqual([
      true,
      ['unsubscribed'],
    ]);
    expect((await ok(rae.get(sequence))).figures.unsubscribed).toBe(1);
  });
});

it('pauses everything after a restore, and stops whoever had gone on since the backup', async () => {
  const [reached, waiting, ahead] = [await begin(), await begin(), await begin()];
  const call = await logCall(reached.person, 'spoke');
  await server.db.transaction().execute(async (trx) => {
    const kept = sql`(
      select id, created_at, state, detail, steps_done + (id = max(id) over ())::integer as steps_done,
        false as is_stopped_by_call
      from (${sql.raw(enrolmentCarryOver.keep)}) as replaced
    ) as kept`;
    await enrolmentCarryOver.apply(trx, kept);
    for (const feature of [mailboxes, sequences]) await feature.afterRestore(trx, server.services);
  });
  expect([await statesIn(waiting.sequence), await statesIn(ahead.sequence)]).toEqual([['held'], ['stopped']]);
  await ok(rae.delete(`/api/candidates/${reached.person.id}/calls/${call.id}`));
  expect(await statesIn(reached.sequence)).toEqual(['replied']);
  await server.db.deleteFrom('enrolmentSteps').execute();
  expect((await enrol(ahead.sequence, [ahead.person])).enrolled).toBe(0);
  await ok(rae.post(`/api/mailboxes/${rae.mailboxId}/resume`));
  expect(await statesIn(waiting.sequence)).toEqual(['active']);

  await ok(rae.post('/api/sequences/test-mail', MAILS[0]));
  await work();
  expect(host.submitted(rae.user.email)).toMatchObject([{ subject: '[Test] A role for [First name]' }]);
});
