import type { Batch, BatchPage } from '@sourcedesk/contracts';
import { formOf } from '../../processes/api-session';
import { fictionalPeople, fictionalPersonAt } from '../../simulators/kit/fictional-people';
import type { HttpSimulator } from '../../simulators/kit/http-simulator';
import { problemIf, type Stage, type Workload } from '../workload';

const ROWS = 20;
/** The simulator knows seven people in ten. */
const KNOWN = 14;
const FIRST_PERSON = 10_000;
const REPLY_MS = 150;
/** A call is in flight until its answer is stored, which can wait behind an import's transaction. */
const IN_FLIGHT_MS = 2000;

export function batches({ admin: { call }, faultTimes }: Stage, provider: HttpSimulator): Workload {
  provider.delayReplies(REPLY_MS);
  const list = async (): Promise<Batch[]> =>
    (await call<BatchPage>('GET', '/api/bulk-leads/all?limit=100')).searches;
  return {
    submit(round) {
      const links = fictionalPeople(ROWS, FIRST_PERSON + round * ROWS).map(({ profileUrl }) => profileUrl);
      const file = new File([['LinkedIn', ...links].join('\n')], 'leads.csv');
      return call('POST', '/api/bulk-leads', formOf({ name: `Round ${round}`, file }));
    },
    list,
    async verify() {
      const calls = provider
        .calls('/enrich-person')
        .map(({ body, at }) => ({ at, person: fictionalPersonAt(JSON.stringify(body))?.number }));
      const repeated = calls.filter((first) =>
        calls.some(({ person, at }) => person === first.person && at > first.at),
      );
      // A request that was on the wire can arrive just after the fault.
      const needless = repeated.filter(
        ({ at }) => !faultTimes.some((fault) => at > fault - IN_FLIGHT_MS && at < fault + 500),
      );
      const miscounted = (await list()).filter(
        ({ counts }) => counts?.found !== KNOWN || counts.notFound !== ROWS - KNOWN,
      );
      return {
        figures: { 'look-ups paid': calls.length, 'look-ups in flight, repeated': repeated.length },
        problems: [
          ...problemIf(
            needless.length > 0,
            `${needless.length} look-ups were repeated that were not in flight.`,
          ),
          ...miscounted.map(({ id, counts }) => `Batch ${id} ended with ${JSON.stringify(counts)}.`),
        ],
      };
    },
  };
}
