/** In the order that they are asked. `flag` is the request field that switches one off. */
export const CONTACT_PROVIDERS = [
  { source: 'prospeo', label: 'Prospeo', flag: 'checkProspeo' },
  { source: 'jobdiva', label: 'JobDiva', flag: 'checkJobDiva' },
  { source: 'signalhire', label: 'SignalHire', flag: 'checkSignalHire' },
  { source: 'apollo', label: 'Apollo', flag: 'checkApollo' },
] as const;

export type CheckFlag = (typeof CONTACT_PROVIDERS)[number]['flag'];

/** A provider is asked unless its flag is false. `skipLocal` passes over the pool and every remembered answer. */
export type LookupFlags = Partial<Record<CheckFlag | 'skipLocal', boolean>>;

export const POOL_SOURCE = 'local';

export const FIRST_LOOKUP_FLAGS: Required<LookupFlags> = {
  checkApollo: true,
  checkSignalHire: true,
  checkJobDiva: true,
  checkProspeo: true,
  skipLocal: false,
};

export const NAME_SEARCH_FLAGS: LookupFlags = {
  checkApollo: true,
  checkSignalHire: true,
  checkJobDiva: false,
  checkProspeo: false,
};

const PAST_JOBDIVA = { checkProspeo: false, checkJobDiva: false };
const RETRY_LADDER = new Map<string, LookupFlags>([
  ['prospeo', { checkProspeo: false }],
  ['jobdiva', PAST_JOBDIVA],
  ['local', PAST_JOBDIVA],
  ['cloud', PAST_JOBDIVA],
  ['signalhire', { ...PAST_JOBDIVA, checkSignalHire: false }],
]);

/** What Retry sends after `source` has answered. */
export function retryFlags(source: string): Required<LookupFlags> {
  return { ...FIRST_LOOKUP_FLAGS, ...RETRY_LADDER.get(source.toLowerCase()), skipLocal: true };
}

export function lookupSourceLabel(source: string): string {
  if (source === POOL_SOURCE) return 'Talent pool';
  return CONTACT_PROVIDERS.find((provider) => provider.source === source)?.label ?? source;
}

/** The response header that names a look-up's report, so that the body can stay a plain array. */
export const LOOKUP_ID_HEADER = 'lookup-id';
