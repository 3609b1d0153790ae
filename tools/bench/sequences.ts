// The worst moment of a day: every mailbox's hours open at once, and every enrolment is due.
// Options: --mailboxes=200, --each=100 enrolments, --database=embedded|postgres. With --each=1, a mailbox's second
// mail is a follow-up, which waits until every mailbox has been read.
import { ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { MAX_SELECTION, type SendingStatus, type SequenceDetails } from '@sourcedesk/contracts';
import { createTransport } from 'nodemailer';
import { signInTo, type CallApi } from '../processes/api-session';
import { addRecipients, addSender, addSequence, POSTAL_ADDRESS, type Sender } from '../processes/mail-desk';
import { startMailHost, type MailHost } from '../simulators/mailbox/mail-host';
import { buildServer } from './import/build-server';
import { startServer } from './import/start-server';
import { percentile, time } from './sharing/timing';

const ADMIN = { email: 'bench@example.com', password: 'only for the benchmark' };
/** A quarter of the default, and so four times a real day's rate. */
const SPACING_SECONDS = 30;
/** Time for the server to note a mail, and start its gap. */
const SETTLE_MS = 15_000;
const PATIENCE_MS = 180_000;
const TARGET_SECONDS = 60;

export default async function benchmarkSequences(): Promise<void> {
  const { values } = parseArgs({
    strict: false,
    options: { mailboxes: { type: 'string' }, each: { type: 'string' }, database: { type: 'string' } },
  });
  const [mailboxes, each] = [Number(values.mailboxes ?? 200), Number(values.each ?? 100)];
  ok(mailboxes >= 1 && each >= 1, '--mailboxes and --each take a number from 1.');
  const database = String(values.database ?? 'embedded');
  console.log(`\nSequences on ${database}: ${mailboxes} mailboxes, ${mailboxes * each} live enrolments`);

  const host = await startMailHost();
  const server = await startServer(await buildServer(), database, host.settings, ADMIN);
  try {
    const { call: admin } = await signInTo(server.origin, ADMIN);
    const senders = await setUp(server.origin, admin, host, mailboxes, each);
    await admin('PUT', '/api/settings/sequences', { anyTime: true });
    const opensAt = Date.now();
    const lateness = await Promise.all(senders.map((sender) => measureLateness(host, sender, opensAt)));
    const mails = host.submitted().flatMap(({ to }) => to);
    ok(
      mails.length === new Set(mails).size * (each === 1 ? 2 : 1),
      'Someone got too many mails, or too few.',
    );
    await admin('PUT', '/api/settings/sequences', { anyTime: false });
    console.table([
      rowOf(
        'First mails, all due at once',
        lateness.map(([first]) => first),
      ),
      rowOf(
        `${each === 1 ? 'Follow-ups' : 'Second mails'}, each due after its gap`,
        lateness.map(([, second]) => second),
      ),
      rowOf('Baseline: the first mails by bare SMTP', await sendBare(host, senders)),
    ]);
  } finally {
    await server.stop();
    await host.stop();
  }
}

/** Everyone is enrolled while the sending hours are closed. */
async function setUp(
  url: string,
  admin: CallApi,
  host: MailHost,
  mailboxes: number,
  each: number,
): Promise<Sender[]> {
  const startHour = (new Date().getUTCHours() + 12) % 24;
  const rules = {
    postalAddress: POSTAL_ADDRESS,
    spacingSeconds: SPACING_SECONDS,
    startHour,
    endHour: startHour + 1,
  };
  await admin('PUT', '/api/settings/sequences', rules);
  const [personIds, batchSize] = [[] as number[], Math.min(MAX_SELECTION, mailboxes * each)];
  for (let batch = 0; batch * batchSize < mailboxes * each; batch++)
    personIds.push(...(await addRecipients(admin, batchSize, batch)));

  console.log('The people are imported. Connecting mailboxes and enrolling…');
  const sequence = `/api/sequences/${await addSequence(admin, each === 1 ? 0 : 3)}`;
  const senders: Sender[] = [];
  for (let number = 0; number < mailboxes; number++) {
    const sender = await addSender(url, admin, host, number);
    await sender.call('POST', `${sequence}/enrolments`, { personIds: personIds.splice(0, each) });
    senders.push(sender);
  }
  const ms = await time(async () =>
    ok(
      (await admin<SequenceDetails>('GET', sequence)).active === mailboxes * each,
      'Not everyone was enrolled.',
    ),
  );
  console.log(`The sequence's figures took ${Math.round(ms)} ms.`);
  return senders;
}

/** In seconds, of the mailbox's first two mails. */
async function measureLateness(
  host: MailHost,
  { email, call }: Sender,
  opensAt: number,
): Promise<[number, number]> {
  async function arrivalOf(index: number): Promise<number> {
    while (Date.now() < opensAt + PATIENCE_MS) {
      const mail = host.submitted().filter(({ mailbox }) => mailbox === email)[index];
      if (mail) return mail.at;
      await sleep(1000);
    }
    return Infinity;
  }
  const first = await arrivalOf(0);
  await sleep(SETTLE_MS);
  const { nextMailAt } = await call<SendingStatus>('GET', '/api/sequences/sending');
  // If the answer came after the gap, the time that it names is too late to judge by.
  const dueAt = Date.parse(nextMailAt ?? '');
  const secondDueAt = dueAt > Date.now() ? dueAt : first + SPACING_SECONDS * 1000;
  return [(first - opensAt) / 1000, ((await arrivalOf(1)) - secondDueAt) / 1000];
}

async function sendBare(host: MailHost, senders: Sender[]): Promise<number[]> {
  const started = Date.now();
  return Promise.all(
    senders.map(async ({ email }) => {
      const mail = {
        from: email,
        to: 'person@example.org',
        subject: 'A role',
        text: 'Are you open to a move?',
      };
      await createTransport(host.account(email).smtpUrl).sendMail(mail);
      return (Date.now() - started) / 1000;
    }),
  );
}

function rowOf(what: string, seconds: number[]): object {
  const [median = NaN, p95, worst = NaN] = [0.5, 0.95, 1].map((share) =>
    Number(percentile(seconds, share).toFixed(1)),
  );
  const target = `${TARGET_SECONDS} s: ${worst <= TARGET_SECONDS ? 'met' : 'MISSED'}`;
  return { what, mails: seconds.length, 'median s late': median, p95, worst, target };
}
