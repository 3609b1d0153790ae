import {
  addDays,
  CAMPAIGN_SOURCES,
  CONTACT_PROVIDERS,
  countDays,
  EMAIL_STATUSES,
  lookupSourceLabel,
  POOL_SOURCE,
  SOURCE_LABELS,
  type Dashboard,
  type ReportTotals,
  type ReportUsers,
} from '@sourcedesk/contracts';
import type { Db } from '../../platform/database/schema';
import type { Services } from '../../platform/services';
import { creditUnitOf } from '../../platform/vendors/usage';
import { startOfDay } from '../../platform/time/period';
import { splitRange } from './calendar';
import { countRecords, countUsage, type Tallies, type Tally } from './count-records';
import type { ReportScope } from './report-scope';

const ARRIVAL_LABELS: Partial<Record<string, string>> = { file: 'Spreadsheets', resume: 'Resumes' };

/** Of the given outcomes, or of all. */
function sum(tallies: Tally[], ...outcomes: string[]): number {
  return tallies.reduce(
    (total, { outcome, count }) => total + (outcomes.length === 0 || outcomes.includes(outcome) ? count : 0),
    0,
  );
}

function only(tallies: Tallies, keep: (tally: Tally) => boolean): Tallies {
  return Object.fromEntries(
    Object.entries(tallies).map(([kind, rows]) => [kind, rows.filter(keep)]),
  ) as Tallies;
}

/** In one pass, since a large team has a tally for each user, day, source and outcome. */
function totalsBy(tallies: Tallies, key: 'span' | 'userId'): (value: number) => ReportTotals {
  const none = (): Tallies => ({
    campaigns: [],
    people: [],
    lookups: [],
    verifications: [],
    mails: [],
    replies: [],
    invitations: [],
  });
  const groups = new Map<number | null, Tallies>();
  for (const kind of Object.keys(tallies) as (keyof Tallies)[]) {
    for (const tally of tallies[kind]) {
      const group = groups.get(tally[key]) ?? none();
      group[kind].push(tally);
      groups.set(tally[key], group);
    }
  }
  return (value) => totalsOf(groups.get(value) ?? none());
}

function totalsOf({
  campaigns,
  people,
  lookups,
  verifications,
  mails,
  replies,
  invitations,
}: Tallies): ReportTotals {
  return {
    campaigns: sum(campaigns),
    peopleAdded: sum(people),
    contactsFound: sum(lookups, 'found', 'reused-find'),
    emailsVerified: sum(verifications),
    mailsSent: sum(mails),
    repliesReceived: sum(replies),
    invitationsSent: sum(invitations),
    invitationsAccepted: sum(invitations, 'accepted'),
  };
}

export function listUsers(db: Db): Promise<ReportUsers['users']> {
  return db
    .selectFrom('users')
    .select(['id', 'firstName as name', 'email'])
    .orderBy('firstName')
    .orderBy('id')
    .execute();
}

export async function buildDashboard({ db, vendors }: Services, scope: ReportScope): Promise<Dashboard> {
  const { from, to, zone, end, userId } = scope;
  const { step, spans } = splitRange(from, to);
  // Span 0 is the period before, which the totals are compared with.
  const starts = [addDays(from, -countDays(from, to)), ...spans.map((span) => span.from)];
  const all = await countRecords(db, [...starts.map((day) => startOfDay(day, zone)), end], userId);
  const inSpan = totalsBy(all, 'span');
  const now = only(all, ({ span }) => span > 0);
  const ofUser = totalsBy(now, 'userId');

  return {
    totals: totalsOf(now),
    previous: inSpan(0),
    step,
    timeline: spans.map((span, index) => ({ ...span, ...inSpan(index + 1) })),
    campaigns: campaignsBySource(now.campaigns),
    peopleSources: peopleBySource(now.people),
    lookups: lookupsBySource(now.lookups),
    verifications: EMAIL_STATUSES.map((label) => ({ label, count: sum(now.verifications, label) })),
    usage: (await countUsage(db, scope)).map(({ vendor: id, ...used }) => {
      const vendor = vendors.all.find((each) => each.id === id);
      return { ...used, label: vendor?.label ?? id, unit: vendor ? creditUnitOf(vendor) : 'credits' };
    }),
    team: (await listUsers(db)).flatMap(({ id, name }) => {
      const totals = ofUser(id);
      return Object.values(totals).some(Boolean) ? { id, name, ...totals } : [];
    }),
  };
}

/** Each of the sources that has any tally. */
function bySource<Source extends string>(tallies: Tally[], sources: readonly Source[]): [Source, Tally[]][] {
  return sources
    .map((source): [Source, Tally[]] => [source, tallies.filter((tally) => tally.source === source)])
    .filter(([, own]) => own.length > 0);
}

const largestFirst = ([, a]: [string, Tally[]], [, b]: [string, Tally[]]): number => sum(b) - sum(a);

function campaignsBySource(tallies: Tally[]): Dashboard['campaigns'] {
  return bySource(tallies, CAMPAIGN_SOURCES)
    .sort(largestFirst)
    .map(([source, own]) => ({
      label: SOURCE_LABELS[source],
      completed: sum(own, 'completed'),
      running: sum(own, 'queued', 'processing'),
      failed: sum(own, 'failed'),
      cancelled: sum(own, 'cancelled'),
    }));
}

function peopleBySource(tallies: Tally[]): Dashboard['peopleSources'] {
  const labelled = tallies.map((tally) => ({
    ...tally,
    source: ARRIVAL_LABELS[tally.outcome] ?? tally.source,
  }));
  return bySource(labelled, [...new Set(labelled.map(({ source }) => source))])
    .sort(largestFirst)
    .map(([label, own]) => ({ label, count: sum(own) }));
}

function lookupsBySource(tallies: Tally[]): Dashboard['lookups'] {
  return bySource(tallies, [POOL_SOURCE, ...CONTACT_PROVIDERS.map(({ source }) => source)]).map(
    ([source, own]) => {
      const [failed, reused] = [sum(own, 'failed'), sum(own, 'reused-find', 'reused-miss')];
      return {
        label: lookupSourceLabel(source),
        answered: sum(own) - failed - reused,
        found: sum(own, 'found'),
        failed,
        reused,
      };
    },
  );
}
