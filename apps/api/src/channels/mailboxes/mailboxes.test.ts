import { startMailHost } from '@sourcedesk/tools/simulators/mailbox/mail-host';
import { useSimulator } from '@sourcedesk/tools/testing/use-simulator';
import { sql } from 'kysely';
import { FEATURES } from '../../app/features';
import { findInDatabase } from '../../pool/people/testing/find-in-database';
import { usePool } from '../../pool/people/testing/use-pool';
import { loadMailbox } from './find-mailbox';
import { pauseAfterRestore } from './mailbox-state';
import { queueMail } from './outbox/queue-mail';
import { syncMailboxesJob } from './mailbox-job';
import { workNow } from './testing/work-now';
import { parseMail } from './verdicts/parse-mail';

const host = useSimulator(startMailHost);
const pool = usePool({ work: false, simulators: [host] });
const { server } = pool;
const ANA = 'ana@example.com';
let count = 0;

/** A new recruiter, with a mailbox that nobody has used. */
async function newDesk() {
  const owner = await server.signIn();
  const email = `rita${++count}@agency.example`;
  const [ana] = await pool.add([{ fullName: 'Ana Lim', emails: [ANA, 'ana.lim@work.example'] }]);
  const desk = {
    owner,
    email,
    ana,
    id: 0,
    async connect() {
      const response = await owner.post('/api/mailboxes', host.account(email));
      expect(response.statusCode).toBe(201);
      desk.id = response.json().id;
      return desk;
    },
    async queue(fields = {}) {
      const mail = { kind: 'answer', personId: ana, to: ANA, subject: 'A job', text: 'Hello Ana', ...fields };
      const mailbox = await loadMailbox(server.db, desk.id);
      return server.db.transaction().execute((trx) => queueMail(trx, server.services, { mailbox, ...mail }));
    },
    work: () => workNow(server.services, desk.id),
    send: (fields = {}) => desk.queue(fields).then(desk.work),
    /** Works it after every wait has run out. */
    async later() {
      await server.db
        .updateTable('mailMessages')
        .set({ dueAt: new Date(0) })
        .where('dueAt', 'is not', null)
        .execute();
      await desk.work();
    },
    messages: (direction = 'out') =>
      server.db
        .selectFrom('mailMessages')
        .selectAll()
        .where('mailboxId', '=', desk.id)
        .where('direction', '=', direction)
        .orderBy('id')
        .execute(),
    states: async () => (await desk.messages()).map(({ state }) => state),
    received: async () => (await desk.messages('in')).map(({ text }) => text.trim().slice(0, 20)),
    shown: async () => (await owner.get('/api/mailboxes')).json().mailboxes[0],
    inSent: () => host.folder(email, 'Sent').length,
  };
  return desk;
}
const connectedDesk = async () => (await newDesk()).connect();
const downloads = () => host.takeImapTraffic().commands.filter((line) => line.includes('BODY.PEEK[]'));

async function withFeature(feature, run) {
  FEATURES.push(feature);
  await run().finally(() => FEATURES.pop());
}

describe('connecting', () => {
  it('tests both sign-ins, says which failed, and keeps no password in the clear', async () => {
    const desk = await newDesk();
    const account = host.account(desk.email);
    const refusal = async (change) => {
      const response = await desk.owner.post('/api/mailboxes', { ...account, ...change });
      expect(response.statusCode).toBe(400);
      return response.json().message;
    };
    const wrong = (url) => url.replace('simulated-password', 'wrong');
    expect(await refusal({ smtpUrl: wrong(account.smtpUrl) })).toMatch(/\(SMTP\).*refused.*app password/);
    expect(await refusal({ imapUrl: wrong(account.imapUrl) })).toMatch(/\(IMAP\).*refused.*app password/);
    expect(await refusal({ smtpUrl: account.smtpUrl.replace('smtp:', 'smtps:') })).toMatch(
      /would not encrypt/,
    );
    expect(await refusal({ smtpUrl: account.imapUrl })).toMatch(/^SMTP URL must be like/);
    expect(await refusal({ timeZone: 'Mars' })).toMatch(/time zone/i);

    jest.replaceProperty(server.services.environment, 'allowPrivateMailboxes', false);
    host.takeImapTraffic();
    const byName = (url) => url.replace('127.0.0.1', 'localhost');
    for (const change of [{}, { smtpUrl: byName(account.smtpUrl), imapUrl: byName(account.imapUrl) }])
      expect(await refusal(change)).toMatch(/private address.*MAILBOX_ALLOW_PRIVATE/);
    expect(host.takeImapTraffic().bytesDownloaded).toBe(0);
    jest.restoreAllMocks();

    await desk.connect();
    await desk.owner.patch(`/api/mailboxes/${desk.id}`, { signature: 'Rita', timeZone: 'Asia/Kolkata' });
    const shown = await desk.shown();
    expect(shown).toMatchObject({ state: 'active', signature: 'Rita', timeZone: 'Asia/Kolkata' });
    expect(JSON.stringify(shown)).not.toContain('simulated-password');
    expect(await findInDatabase(server.db, ['simulated-password'])).toEqual([]);
    expect((await pool.admin.post(`/api/mailboxes/${desk.id}/sync`)).statusCode).toBe(404);
    expect((await pool.admin.get('/api/mailboxes')).json().mailboxes).toEqual([]);
  });

  it('sends no password to a public server that will not start TLS', async () => {
    jest.spyOn(jest.requireActual('ipaddr.js').IPv4.prototype, 'range').mockReturnValue('unicast');
    host.takeImapTraffic();
    const response = await pool.recruiter.post('/api/mailboxes', host.account('rita@agency.example'));
    expect(response.json().message).toMatch(/\(SMTP\).*would not encrypt/);
    expect(host.takeImapTraffic().commands.join()).not.toMatch(/AUTHENTICATE|LOGIN/);
  });

  it.each(['google', 'microsoft'])(
    'signs in at %s, renews its token, and asks again once that fails',
    async (provider) => {
      const desk = await newDesk();
      async function signIn(finisher = desk.owner) {
        const { url } = (
          await desk.owner.post('/api/mailboxes/sign-in', { provider, email: desk.email })
        ).json();
        const back = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'));
        expect(back.pathname).toBe('/mailbox');
        return finisher.post('/api/mailboxes/sign-in/finish', Object.fromEntries(back.searchParams));
      }
      expect((await signIn(pool.admin)).statusCode).toBe(400);
      desk.id = (await signIn()).json().id;

      host.oauth.revoke('access');
      await desk.send();
      expect(host.submitted()).toHaveLength(1);

      host.oauth.revoke('consent');
      host.oauth.fail({ name: 'bad-key', on: 'POST', times: 1 });
      await desk.send();
      expect(await desk.shown()).toMatchObject({
        state: 'active',
        syncProblem: expect.stringContaining("app's keys"),
      });
      await desk.work();
      expect(await desk.shown()).toMatchObject({
        state: 'signed-out',
        queued: 1,
        problem: expect.stringContaining('Sign in again'),
      });
      expect((await signIn()).json().id).toBe(desk.id);
      await desk.work();
      expect(host.submitted()).toHaveLength(2);
    },
  );

  it('forgets the sign-in and cancels what waits, on disconnecting or deactivating', async () => {
    const desk = await connectedDesk();
    await desk.queue();
    await desk.owner.delete(`/api/mailboxes/${desk.id}`);
    expect(await desk.shown()).toBeUndefined();
    await expect(desk.queue()).rejects.toThrow('disconnected');
    await desk.connect();
    await desk.queue();
    expect((await pool.admin.post(`/api/users/${desk.owner.user.id}/deactivate`)).statusCode).toBe(200);
    await desk.work();
    expect(await loadMailbox(server.db, desk.id)).toMatchObject({ state: 'disconnected', sealedLogin: null });
    expect([await desk.states(), host.submitted()]).toEqual([['cancelled', 'cancelled'], []]);
  });
});

describe('reading', () => {
  it('downloads and stores only what is ours, wherever it was moved, and once', async () => {
    const desk = await newDesk();
    const old = { from: ANA, text: 'Old mail', receivedAt: new Date(Date.now() - 3_600_000).toISOString() };
    await host.deliver(desk.email, old);
    host.takeImapTraffic();
    await desk.connect();
    await desk.send();
    expect(host.takeImapTraffic().commands.join()).not.toContain('FETCH');

    await host.deliver(desk.email, { from: 'doctor@clinic.example', text: 'Confidential' });
    await host.deliver(desk.email, { from: 'no-reply@shop.example', text: `Confidential, for ${ANA}` });
    await host.deliver(desk.email, { ...old, folder: 'Archive' });
    await host.deliver(desk.email, { from: 'Ana.Lim+jobs@work.example', text: 'Other address' });
    await host.reply(ANA, { from: 'assistant@work.example', text: 'Assistant' });
    for (const folder of ['Junk', 'Trash', 'Candidates']) await host.reply(ANA, { folder, text: folder });
    await host.reply(ANA, { folder: 'Sent', from: desk.email, to: ANA, text: 'My own answer' });
    await host.reply(ANA, {
      folder: 'Sent',
      from: desk.email,
      to: 'boss@agency.example',
      text: 'Confidential',
    });
    await desk.work();
    const ours = ['Assistant', 'Candidates', 'Junk', 'Other address', 'Trash'];
    expect((await desk.received()).sort()).toEqual(ours);
    expect(downloads()).toHaveLength(ours.length + 1);
    const [first, own, ...more] = await desk.messages();
    expect([own, more]).toMatchObject([{ kind: 'own', threadId: first.threadId, personId: desk.ana }, []]);
    expect(await findInDatabase(server.db, ['Confidential', 'Old mail'])).toEqual([]);

    await host.deliver(desk.email, { folder: 'Archive', raw: host.folder(desk.email, 'Junk')[0] });
    await host.reply(ANA, { text: 'Renumbered' });
    for (const folder of ['INBOX', 'Sent']) host.renumber(desk.email, folder);
    await desk.work();
    expect((await desk.received()).sort()).toEqual([...ours, 'Renumbered'].sort());
    expect([downloads().length, (await desk.messages()).length]).toEqual([1, 2]);
  });

  it('is not held up by a huge or broken message, and finds the mail that a notice is about', async () => {
    const desk = await connectedDesk();
    await desk.send();
    const attachment = `${'A'.repeat(76)}\r\n`.repeat(60_000);
    const parts = `--b\r\n\r\nHuge\r\n--b\r\nContent-Type: application/pdf\r\n\r\n${attachment}--b--`;
    await host.deliver(desk.email, {
      raw: `From: ${ANA}\r\nContent-Type: multipart/mixed; boundary=b\r\n\r\n${parts}`,
    });
    await host.deliver(desk.email, { raw: Buffer.from([0xff, 0xfe, 0, 1, 13]) });
    await host.deliver(desk.email, {
      raw: `From: =?utf-8?q?A=00?= <${ANA}>\r\nSubject: =?utf-8?q?=00?=\r\nDate: never\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\nBro=00ken`,
    });
    await host.reply(ANA, { text: 'Too much for a reader' });
    await host.bounce(ANA);
    host.takeImapTraffic();
    const mailReader = async (_services, { parsed }) => ({
      columns: parsed.text?.startsWith('Too') ? { subject: null } : {},
    });
    await withFeature({ mailReader }, desk.work);
    expect(await desk.received()).toEqual(['Huge', 'Broken', '', expect.any(String)]);
    expect(host.takeImapTraffic().bytesDownloaded).toBeLessThan(attachment.length / 2);
  });

  it('queues a sync of each mailbox when its time has come', async () => {
    const desk = await connectedDesk();
    await sql`delete from pgboss.job`.execute(server.db);
    for (let minute = 0; minute < 2; minute++) await syncMailboxesJob.run({}, server.services);
    const { rows } = await sql`
      select start_after < now() + interval '1 minute' as is_soon, retry_limit from pgboss.job
      where data = ${JSON.stringify({ mailboxId: desk.id, sync: true })}::jsonb`.execute(server.db);
    expect(rows).toEqual([{ isSoon: true, retryLimit: 25 }]);
  });
});

describe('sending', () => {
  it("keeps people's text as text in headers, and queues a key once", async () => {
    const desk = await connectedDesk();
    const senderName = 'Ríta "R", <boss@agency.example>';
    await desk.owner.patch(`/api/mailboxes/${desk.id}`, { senderName });
    const mail = { key: 'one', subject: '李\r\nBcc: eve@example.com', text: 'One\n.\nTwo' };
    await desk.queue(mail);
    await desk.send(mail);
    const [sent, ...more] = host.submitted();
    expect([sent, more]).toMatchObject([
      { to: [ANA], subject: '李 Bcc: eve@example.com', text: 'One\n.\nTwo\n' },
      [],
    ]);
    expect((await parseMail(sent.raw)).from.value).toEqual([{ name: senderName, address: desk.email }]);
  });

  it.each([true, false])(
    'leaves one copy in Sent, and follows in the thread (server files: %s)',
    async (filesSent) => {
      host.behave({ filesSent, replacesMessageId: true });
      const desk = await connectedDesk();
      await desk.send();
      await desk.later();
      await desk.send({ after: (await desk.messages())[0] });
      // As if it had crashed after filing, and before noting that.
      await server.db
        .updateTable('mailMessages')
        .set({ filing: 'awaited', dueAt: new Date() })
        .where('referenceIds', '!=', '{}')
        .execute();
      await desk.later();
      const [first, second] = host.submitted();
      expect([desk.inSent(), second.references.at(-1)]).toEqual([2, first.messageId]);
    },
  );

  it("takes back its own copy when the server's comes late", async () => {
    const desk = await connectedDesk();
    await desk.send();
    await desk.later();
    const [{ raw }] = host.submitted();
    await host.deliver(desk.email, { folder: 'Sent', raw });
    await desk.work();
    expect(host.folder(desk.email, 'Sent')).toEqual([raw]);
    expect((await loadMailbox(server.db, desk.id)).filesSentMail).toBe(true);
  });

  it('settles a lost answer by looking in Sent, and never by sending again', async () => {
    const desk = await connectedDesk();
    host.failSmtp({ at: 'dot', times: 2 });
    for (const filesSent of [true, false]) {
      host.behave({ filesSent, replacesMessageId: filesSent });
      await desk.send();
      await desk.later();
    }
    expect(await desk.states()).toEqual(['sent', 'unconfirmed']);
    expect((await desk.shown()).undelivered).toMatchObject([{ to: ANA, state: 'unconfirmed' }]);
    await host.reply(ANA);
    await desk.later();
    expect([await desk.states(), host.submitted().length, desk.inSent()]).toEqual([['sent', 'sent'], 2, 2]);
  });

  it('sends nothing while the inbox cannot be read, and retries what the server did not take', async () => {
    const desk = await connectedDesk();
    host.setImapDown(true);
    await desk.send();
    expect(await desk.shown()).toMatchObject({
      state: 'active',
      queued: 1,
      syncProblem: expect.stringContaining('IMAP'),
    });
    host.setImapDown(false);
    host.failSmtp({ at: 'recipient' });
    host.failSmtp({ at: 'dot', reply: '451 4.3.0 Try again' });
    for (const state of ['queued', 'queued', 'sent']) {
      await desk.later();
      expect(await desk.states()).toEqual([state]);
    }
    expect([host.submitted().length, (await desk.shown()).syncProblem]).toEqual([1, null]);
  });

  it('tells a bad address from a policy and from a failed sign-in', async () => {
    const desk = await connectedDesk();
    host.failSmtp({ at: 'recipient', reply: '550 5.1.1 No such user' });
    await desk.send();
    host.failSmtp({ at: 'dot', reply: '550 5.7.1 Looks like spam' });
    await desk.send();
    expect(await desk.shown()).toMatchObject({ state: 'paused', pauseReason: 'policy', queued: 1 });
    await desk.owner.post(`/api/mailboxes/${desk.id}/resume`);
    host.failSmtp({ at: 'auth', reply: '535 5.7.8 No' });
    await desk.work();
    expect(await desk.shown()).toMatchObject({ state: 'signed-out', queued: 1 });
    await desk.connect();
    await desk.work();
    expect(await desk.messages()).toMatchObject([
      { state: 'failed', failureKind: 'recipient' },
      { state: 'sent' },
    ]);
  });

  it('withholds the end of a mail that is vetoed, or whose person opts out, while it is being written', async () => {
    const desk = await connectedDesk();
    const answers = [undefined, { cancel: 'They replied.' }];
    await withFeature({ mailWork: { beforeSend: async () => answers.shift() } }, desk.send);
    const optOut = async (trx) =>
      void (await trx.updateTable('people').set({ doNotContact: true }).execute());
    await withFeature({ mailWork: { beforeSend: optOut } }, desk.send);
    expect(await desk.messages()).toMatchObject([
      { state: 'cancelled', failure: 'They replied.' },
      { state: 'cancelled', failureKind: 'do-not-contact' },
    ]);
    expect(host.submitted()).toEqual([]);
  });

  it('pauses after a restore, and does not repeat what went since the backup', async () => {
    host.behave({ filesSent: true });
    const desk = await connectedDesk();
    const { cursors } = await loadMailbox(server.db, desk.id);
    await desk.send({ key: 'step 1' });
    await host.reply(ANA, { text: 'Since the backup' });
    await server.db.transaction().execute(async (trx) => {
      await trx.deleteFrom('mailMessages').execute();
      await trx
        .updateTable('mailboxes')
        .set({ cursors: JSON.stringify(cursors) })
        .where('id', '=', desk.id)
        .execute();
      await pauseAfterRestore(trx);
    });
    await desk.send({ key: 'step 1' });
    expect([await desk.shown(), await desk.received()]).toMatchObject([
      { pauseReason: 'restore', queued: 1 },
      ['Since the backup'],
    ]);
    await desk.owner.post(`/api/mailboxes/${desk.id}/resume`);
    await desk.work();
    expect([await desk.states(), host.submitted().length]).toEqual([['sent'], 1]);
  });
});

it('keeps reading a mailbox that never wrote, while a colleague does', async () => {
  await (await connectedDesk()).send();
  const { id } = await connectedDesk();
  await server.db
    .updateTable('mailboxes')
    .set({ nextSyncAt: new Date(0) })
    .where('id', '=', id)
    .execute();
  await syncMailboxesJob.run({}, server.services);
  const { nextSyncAt } = await loadMailbox(server.db, id);
  expect(nextSyncAt.getTime()).toBeLessThan(Date.now() + 2 * 60_000);
});
