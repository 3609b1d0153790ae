// Options: --size=100000, --recruiters=500, --minutes=10, --pause=10 seconds between a recruiter's acts on average,
// --samples=100 of each act with one user, --hide-filters to count no facets, and --postgres=<url> for an empty
// database of your own, or the hiring benchmark's. It is filled once, and each run works on a copy.
import { ok } from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import PQueue from 'p-queue';
import { sessionAt, signInTo } from '../../processes/api-session';
import { addSequence, POSTAL_ADDRESS } from '../../processes/mail-desk';
import { startMailHost, type MailHost } from '../../simulators/mailbox/mail-host';
import { ADMIN, fillHiring, SECRET_KEY } from '../hiring/fill-hiring';
import { buildServer } from '../import/build-server';
import { startServer, type BenchServer } from '../import/start-server';
import { ADVERTS } from '../search/adverts';
import { openPostgresPool } from '../search/open-pool';
import { CallLog, compareTimes } from './call-log';
import { copyDatabase } from './copy-database';
import { fillDesks, type Desk } from './fill-desks';
import { HABITS, startCampaign, type Recruiter } from './habits';
import { watchUsage } from './watch-usage';

const DEFAULTS = { size: 100_000, recruiters: 500, minutes: 10, pause: 10, samples: 100 };
type Options = typeof DEFAULTS & { showsFilters: boolean };

const WARM_UP_TURNS = 15;
const REPLY_TO_ONE_IN = 3;
/** For the jobs that set-up started to end. */
const SETTLE_MS = 5000;

export async function benchmarkLoad(): Promise<void> {
  const { values } = parseArgs({ strict: false });
  const options = { ...DEFAULTS, showsFilters: !values['hide-filters'] };
  for (const name of Object.keys(DEFAULTS) as (keyof typeof DEFAULTS)[]) {
    options[name] = Number(values[name] ?? DEFAULTS[name]);
    ok(options[name] > 0, `--${name} takes a number over 0.`);
  }
  const { size, recruiters, minutes } = options;
  console.log(
    `\nLoad on PostgreSQL: ${recruiters} recruiters and ${size.toLocaleString('en-US')} candidates for ${minutes} minutes`,
  );

  const cleanUps: (() => Promise<void>)[] = [];
  try {
    const pool = await openPostgresPool(size, values.postgres as string | undefined);
    cleanUps.push(() => pool.close());
    await fillHiring(pool.db, size);
    await pool.handOver();
    ok('DATABASE_URL' in pool.environment);
    const database = await copyDatabase(pool.environment.DATABASE_URL);
    cleanUps.push(database.drop);
    const copy = await openPostgresPool(size, database.url);
    const desks = await fillDesks(copy.db, recruiters).finally(() => copy.close());

    const host = await startMailHost();
    cleanUps.push(() => host.stop());
    const settings = { ...host.settings, ...copy.environment, SECRET_KEY };
    const server = await startServer(await buildServer(), 'given', settings, ADMIN);
    cleanUps.push(() => server.stop());
    await measure(server, host, desks, options);
  } finally {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  }
}

async function measure(server: BenchServer, host: MailHost, desks: Desk[], options: Options): Promise<void> {
  const { call: admin } = await signInTo(server.origin, ADMIN);
  await admin('PUT', '/api/settings/sequences', { postalAddress: POSTAL_ADDRESS, anyTime: true });
  const log = new CallLog();
  let recipients = 0;
  const shared = {
    poolSize: options.size,
    showsFilters: options.showsFilters,
    sequenceId: await addSequence(admin, 3),
    advertisedJobIds: desks.slice(0, Object.keys(ADVERTS).length).map(({ jobOrderId }) => jobOrderId),
    nextRecipient: () => ++recipients,
  };
  async function seat(desk: Desk): Promise<Recruiter> {
    const { call } = sessionAt(server.origin, desk);
    await call('POST', '/api/mailboxes', host.account(desk.email));
    const recruiter = { ...desk, ...shared, timed: log.timing(call) };
    await startCampaign(recruiter, 0);
    return recruiter;
  }

  console.log('Timing each call with one user…');
  const first = await seat(desks[0] as Desk);
  await repeatEachHabit(first, WARM_UP_TURNS);
  await sleep(SETTLE_MS);
  log.take();
  await repeatEachHabit(first, options.samples);
  const alone = log.take();

  console.log('Connecting the mailboxes…');
  const others = await new PQueue({ concurrency: 4 }).addAll(desks.slice(1).map((desk) => () => seat(desk)));
  await sleep(SETTLE_MS);
  log.take();

  console.log('Working…');
  const endAt = performance.now() + options.minutes * 60_000;
  const [usage, replies] = await Promise.all([
    watchUsage(server, options.minutes),
    replyUntil(endAt, host),
    workUntil(endAt, [first, ...others], options.pause * 1000),
  ]);
  console.table(compareTimes(alone, log.take()));
  console.log(`Failed calls: ${log.failures.length}`, ...new Set(log.failures.slice(0, 5)));
  console.log(`Mails sent: ${host.submitted().length}. Replies: ${replies}.`);
  console.table(usage);
}

async function repeatEachHabit(recruiter: Recruiter, turns: number): Promise<void> {
  for (const [, act] of HABITS) for (let turn = 0; turn < turns; turn++) await act(recruiter, turn);
}

async function workUntil(endAt: number, recruiters: Recruiter[], pauseMs: number): Promise<void> {
  const choices = HABITS.flatMap(([share, act]) => {
    let turn = 0;
    return Array.from({ length: share }, () => (recruiter: Recruiter) => act(recruiter, turn++));
  });
  await Promise.all(
    recruiters.map(async (recruiter) => {
      await sleep(pauseMs * Math.random());
      while (performance.now() < endAt) {
        await choices[Math.floor(Math.random() * choices.length)]?.(recruiter);
        await sleep(pauseMs * (0.5 + Math.random()));
      }
    }),
  );
}

/** Plays the candidates, and gives the number of their replies. */
async function replyUntil(endAt: number, host: MailHost): Promise<number> {
  let replies = 0;
  while (performance.now() < endAt) {
    const person = host.submitted()[replies * REPLY_TO_ONE_IN]?.to[0];
    if (person) await host.reply(person).then(() => replies++);
    else await sleep(1000);
  }
  return replies;
}
