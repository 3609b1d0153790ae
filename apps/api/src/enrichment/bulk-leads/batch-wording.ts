import { countOf, countPeople, isRunning, type BatchCounts } from '@sourcedesk/contracts';
import type { StoredBatch } from './tables';

/** A number of leads, in the batch's word for them. */
type Count = (leads: number) => string;

const number = (count: number): string => count.toLocaleString('en-US');

/** From 0 to 100. Where emails are verified after a look-up, that is the last quarter. */
export function progressOf({ kind, status, verifyEmail, counts }: StoredBatch): number {
  const { profiles, toLookUp, toVerify } = counts;
  if (status === 'completed' || profiles === 0) return 100;
  const left = toLookUp + (kind === 'verify-emails' ? toVerify : verifyEmail ? toVerify / 4 : 0);
  return Math.min(Math.floor(100 * (1 - left / profiles)), 99);
}

export const isStopping = ({ status, isWorking }: StoredBatch): boolean =>
  status === 'cancelled' && isWorking;

export function describeBatch(batch: StoredBatch, isExpired: boolean): string {
  const { kind, status, counts, failure, totalRecords, usableRecords } = batch;
  const count: Count = kind === 'file' ? (n) => countOf(n, 'profile') : countPeople;
  const isVerifying = kind === 'verify-emails';
  if (status === 'queued') return `Waiting to start: ${count(counts.toLookUp || counts.profiles)}.`;
  if (isRunning(status)) return isVerifying ? describeChecks(counts) : describeWork(counts, count);
  const unusable = totalRecords - usableRecords;
  const sentences = [
    failure,
    counts.profiles > 0 && (isVerifying ? describeChecks(counts) : describeOutcomes(counts, count)),
    isStopping(batch) && 'Answers that are on their way will still be added.',
    counts.unverified + counts.toVerify > 0 &&
      `The emails of ${countPeople(counts.unverified + counts.toVerify)} are not fully verified.`,
    counts.awaitingPhones > 0 &&
      !isExpired &&
      'Some phones had not arrived; a later download includes any that have.',
    unusable > 0 && `${countOf(unusable, 'row')} had no profile link.`,
    isExpired && 'The result has expired.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function describeChecks({ profiles, toVerify, blocked }: BatchCounts): string {
  return `Checked the emails of ${number(profiles - toVerify - blocked)} of ${countPeople(profiles)}.`;
}

function describeWork(
  { profiles, toLookUp, toVerify, found, awaitingPhones }: BatchCounts,
  count: Count,
): string {
  if (toLookUp > 0)
    return `Looked up ${number(profiles - toLookUp)} of ${count(profiles)}; ${number(found)} found.`;
  if (toVerify > 0) return `${number(found)} found. Verifying emails: ${countPeople(toVerify)} to go.`;
  if (awaitingPhones > 0)
    return `${number(found)} found. Waiting for the phones of ${countPeople(awaitingPhones)}.`;
  return `${number(found)} found. Finishing.`;
}

function describeOutcomes(counts: BatchCounts, count: Count): string {
  const {
    profiles,
    found,
    suggested = 0,
    notFound,
    blocked,
    unanswered,
    uncheckedScans = 0,
    toLookUp,
  } = counts;
  const others = [
    [suggested, 'with a possible match to confirm'],
    [notFound, 'not found'],
    [blocked, 'Do not contact or erased'],
    [unanswered, 'unanswered because a provider failed'],
    [uncheckedScans, 'with a scan to check first'],
    [toLookUp, 'not looked up'],
  ] as const;
  const parts = others.filter(([many]) => many > 0).map(([many, label]) => `${number(many)} ${label}`);
  return `${[`${number(found)} of ${count(profiles)} found`, ...parts].join('; ')}.`;
}
