import { countOf } from '@sourcedesk/contracts';
import type { Db } from '../../../platform/database/schema';
import { fieldsOf } from '../templates/fields';
import { fillStep, type FilledStep } from '../templates/fill-step';
import type { Fields } from '../templates/liquid';
import { loadAddressees, senderOf, type Addressee } from '../templates/load-facts';
import { holdOn, holdOnScan, loadAddresses, type Addresses } from './choose-address';
import { findTakenAddresses, loadHistories, type History } from './histories';
import { hasMail, type Launch } from './open-launch';
import { loadTwinWarnings } from './twin-warnings';

export interface Screened {
  personId: number;
  name: string;
  outcome: 'ready' | 'held' | 'skipped';
  reason: string | null;
  missing: string[];
  warnings: string[];
  to: Addresses['usable'][number] | undefined;
  fields: Fields;
}

const skipped = (personId: number, name: string, reason: string): Screened => ({
  personId,
  name,
  outcome: 'skipped',
  reason,
  missing: [],
  warnings: [],
  to: undefined,
  fields: {},
});

/** Everyone once, in order, from a few statements. All is checked again when their turn comes. */
export async function screenPeople(db: Db, launch: Launch): Promise<Screened[]> {
  const { user, sequence, job, mailbox } = launch;
  const histories = await loadHistories(db, launch);
  const ids = [...new Set([...histories.values()].map(({ personId }) => personId))];
  const people = await loadAddressees(db, ids);
  const addressesOf = await loadAddresses(db, hasMail(sequence) ? ids : []);
  const addresses = new Map(ids.map((id) => [id, addressesOf(id)]));
  const keys = [...addresses.values()].flatMap(({ usable }) => usable.map(({ key }) => key));
  const taken = await findTakenAddresses(db, launch, keys);
  const twinWarnings = await loadTwinWarnings(db, launch, ids);
  const joining = new Set<number>();
  const sender = senderOf(user.first_name, mailbox ?? { senderName: '', email: user.email });
  const fillAll = stepFiller(launch);
  const firstMailAt = sequence.steps.findIndex(({ kind }) => kind === 'email');

  function screen(person: Addressee, history: History, { usable, lack }: Addresses): Screened {
    const [to] = usable;
    const refusal =
      refusalOf(launch, person, history) ??
      (hasMail(sequence) && !to ? lack : undefined) ??
      (to?.bouncedIn.includes(sequence.id ?? 0)
        ? 'This mail has already bounced at their address. Add another first.'
        : undefined) ??
      (usable.some(({ key }) => taken.has(key))
        ? 'Another record with their address is being written to.'
        : undefined);
    if (refusal) return skipped(person.id, person.name, refusal);
    for (const { key } of usable) taken.add(key);
    joining.add(person.id);

    const fields = fieldsOf(person, job, sender);
    const [first, ...later] = fillAll(fields).map(
      (step, index) =>
        holdOnScan(person, sequence.steps[index]?.kind) ??
        (index === firstMailAt && !step.hold ? (holdOn(to) ?? step) : step),
    );
    const laterHolds = later.flatMap(({ hold }, index) =>
      hold ? `Step ${index + 2} would be held. ${hold}` : [],
    );
    return {
      personId: person.id,
      name: person.name,
      outcome: first?.hold ? 'held' : 'ready',
      reason: first?.hold ?? null,
      missing: first?.missing ?? [],
      warnings: [
        ...warningsIn(history),
        ...twinWarnings(person.id, (id) => joining.has(id)),
        ...(first?.hold ? [] : laterHolds.slice(0, 1)),
      ],
      to,
      fields,
    };
  }

  const screened = new Map<number, Screened>();
  for (const askedId of launch.personIds) {
    const history = histories.get(askedId);
    const id = history?.personId ?? askedId;
    if (screened.has(id)) continue;
    const [person, own] = [people.get(id), addresses.get(id)];
    screened.set(
      id,
      history && person && own
        ? screen(person, history, own)
        : skipped(id, '', 'No longer in the talent pool.'),
    );
  }
  return [...screened.values()];
}

/** People who lack the same fields are held alike, so thousands need only a few renderings. */
function stepFiller({ sequence }: Launch): (fields: Fields) => Pick<FilledStep, 'hold' | 'missing'>[] {
  const byKnownFields = new Map<string, FilledStep[]>();
  return (fields) => {
    const key = Object.keys(fields).join();
    const filled = byKnownFields.get(key) ?? sequence.steps.map((step) => fillStep(step, fields));
    byKnownFields.set(key, filled);
    return filled;
  };
}

function refusalOf(
  { sequence }: Launch,
  person: Addressee,
  { live, hasHadIt, inJob }: History,
): string | undefined {
  if (person.doNotContact) return 'Marked Do not contact.';
  if (person.isSample) return 'A fictional person from the sample data.';
  if (sequence.isSingleMail) return hasHadIt ? 'You have just sent them this mail.' : undefined;
  if (live) return `Already in ${live.owner}'s sequence "${live.sequence}".`;
  if (hasHadIt) return 'Has been in this sequence before.';
  return inJob ? `Already ${inJob} in this job.` : undefined;
}

const ago = (days: number): string => (days === 0 ? 'in the last 24 hours' : `${countOf(days, 'day')} ago`);

function warningsIn({ live, colleague, repliedDaysAgo }: History): string[] {
  return [
    live && `They are in ${live.owner}'s sequence "${live.sequence}".`,
    colleague && `${colleague.name} wrote to them ${ago(colleague.days)}.`,
    repliedDaysAgo === null ? null : `They replied ${ago(repliedDaysAgo)}.`,
  ].filter((warning) => warning !== null);
}
