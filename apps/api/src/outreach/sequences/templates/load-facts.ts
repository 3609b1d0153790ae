import type { JobOrderStatus } from '@sourcedesk/contracts';
import { isAnyOf } from '../../../platform/database/bulk-sql';
import type { Db } from '../../../platform/database/schema';
import type { Mailbox } from '../../../channels/mailboxes/tables';
import { ONLY_SCANNED, type OnlyScanned } from '../../../pool/people/opt-outs/unchecked-scans';
import type { JobFacts, PersonFacts, SenderFacts } from './fields';

export type Addressee = PersonFacts & {
  id: number;
  name: string;
  doNotContact: boolean;
  isSample: boolean;
  onlyScanned: OnlyScanned;
};
export type Job = JobFacts & { id: number; status: JobOrderStatus };

export async function loadAddressees(db: Db, ids: number[]): Promise<Map<number, Addressee>> {
  const people = await db
    .selectFrom('people')
    .select([
      'id',
      'name',
      'firstName',
      'lastName',
      'title',
      'company',
      'location',
      'doNotContact',
      'isSample',
      ONLY_SCANNED.as('onlyScanned'),
    ])
    .where(isAnyOf('id', ids))
    .execute();
  return new Map(people.map((person) => [person.id, person]));
}

export async function loadJobs(db: Db, ids: number[]): Promise<Map<number, Job>> {
  if (ids.length === 0) return new Map();
  const jobs = await db
    .selectFrom('jobOrders as job')
    .innerJoin('clients', 'clients.id', 'clientId')
    .select(['job.id', 'title', 'location', 'isRemote', 'status', 'clients.name as client'])
    .where(isAnyOf('job.id', ids))
    .execute();
  return new Map(
    jobs.map((job) => [job.id, { ...job, location: job.location ?? (job.isRemote ? 'Remote' : null) }]),
  );
}

export function senderOf(
  firstName: string,
  { senderName, email }: Pick<Mailbox, 'senderName' | 'email'>,
): SenderFacts {
  return { firstName, name: senderName || firstName, email };
}
