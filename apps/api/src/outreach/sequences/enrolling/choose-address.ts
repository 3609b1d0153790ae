import { overallVerdict, UNCONFIRMED_EMAIL, type EmailStatus, type StepKind } from '@sourcedesk/contracts';
import { sql } from 'kysely';
import { groupBy } from '../../../platform/collections';
import type { Db } from '../../../platform/database/schema';
import { identityIn, type Identity } from '../../../pool/people/merging/identity';
import { mailboxUse } from '../../../pool/people/merging/shared-values';
import type { PersonName } from '../../../pool/people/records/person-record';
import { loadChecks } from '../../../enrichment/email-verification/check-store';
import type { Addressee } from '../templates/load-facts';

type Named = Omit<PersonName, 'asWritten'>;

interface Row extends Named {
  personId: number;
  address: string;
  key: string;
  others: Named[];
  bouncedIn: number[];
  hasAnswered: boolean;
  isByHand: boolean;
  isByOcr: boolean;
}

export interface Addresses {
  /** The best first, each with the sequences whose mail to it came back. */
  usable: Pick<Row, 'address' | 'key' | 'bouncedIn' | 'isByOcr' | 'hasAnswered'>[];
  /** Why there is none, if so. */
  lack: string;
}

const UNCONFIRMED = {
  hold: 'Only OCR has read their address. Check it against the scan.',
  missing: [UNCONFIRMED_EMAIL],
};

/** One misread letter sends a first mail to a stranger, and no verdict shows that. Entering it by hand confirms it. */
export function holdOn(to: Addresses['usable'][number] | undefined): typeof UNCONFIRMED | undefined {
  return to?.isByOcr && !to.hasAnswered ? UNCONFIRMED : undefined;
}

const UNCHECKED = { ...UNCONFIRMED, hold: 'Only OCR has read their details. Check them against the scan.' };

/** A step that was taken now would be refused and lost, or become a task to reach someone who may have opted out. */
export function holdOnScan(
  { onlyScanned }: Pick<Addressee, 'onlyScanned'>,
  kind: StepKind | undefined,
): typeof UNCHECKED | undefined {
  const isByLink = kind === 'linkedin-invitation' || kind === 'linkedin-message';
  return onlyScanned === 'all' || (onlyScanned === 'link' && isByLink) ? UNCHECKED : undefined;
}

const RANKS: Record<EmailStatus, number> = { valid: 0, 'catch-all': 1, unknown: 2, risky: 3, invalid: 4 };

const identityNamed = ({ name, firstName, lastName }: Named): Identity =>
  identityIn(name ? { name: { name, firstName, lastName, asWritten: name } } : {});

/**
 * Never one that is known to be invalid, or that others read too. Of the rest: one that has never bounced, then one that
 * they have written from, then one that OCR cannot have misread, then the better verdict, then one entered by hand,
 * then the order on their record.
 */
export async function loadAddresses(db: Db, personIds: number[]): Promise<(personId: number) => Addresses> {
  const { rows } = await sql<Row>`
    select point.person_id, point.value as address, point.key, point.is_by_ocr, name, first_name, last_name,
      to_json(array(
        select (
          select json_build_object('name', name, 'firstName', first_name, 'lastName', last_name)
          from people where id = other.person_id
        )
        from contact_points as other
        where other.key = point.key and other.person_id <> point.person_id and not other.is_removed limit 8
      )) as others,
      to_json(array(
        select sequence_id from enrolments where address_key = point.key and state = 'bounced'
      )) as bounced_in,
      exists (
        select from mail_messages
        where person_id = point.person_id and kind = 'reply' and lower(from_address) = point.value offset 0
      ) as has_answered,
      (select kind = 'edit' from sources where id = point.source_id) as is_by_hand
    from contact_points as point join people on people.id = point.person_id
    where point.person_id = any(${personIds}) and point.kind = 'email' and not is_removed and not is_withheld
    order by point.position
  `.execute(db);
  const checks = await loadChecks(
    db,
    rows.map(({ address }) => address),
  );
  const rankOf = ({ address }: Row): number =>
    RANKS[overallVerdict(checks.get(address) ?? [])?.status ?? 'unknown'];
  const byPerson = groupBy(rows, ({ personId }) => personId);

  return (personId) => {
    const all = byPerson.get(personId) ?? [];
    const possible = all.filter((row) => rankOf(row) < RANKS.invalid);
    const usable = possible
      .filter((row) => mailboxUse(row.key, identityNamed(row), row.others.map(identityNamed)) === 'own')
      .sort(
        (a, b) =>
          a.bouncedIn.length - b.bouncedIn.length ||
          Number(b.hasAnswered) - Number(a.hasAnswered) ||
          Number(a.isByOcr) - Number(b.isByOcr) ||
          rankOf(a) - rankOf(b) ||
          Number(b.isByHand) - Number(a.isByHand),
      );
    if (all.length === 0) return { usable, lack: 'No email address.' };
    if (possible.length === 0) return { usable, lack: 'Their email address is known to be invalid.' };
    return { usable, lack: 'Their only email address is shared with other people.' };
  };
}
