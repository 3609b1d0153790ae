import type { EmailStatus } from './rules';
import type { EmailCheck, EmailVerdict } from './schemas';

/** A warning outweighs an all-clear, and a confirmed mailbox outweighs not knowing. */
const BY_WEIGHT: EmailStatus[] = ['invalid', 'risky', 'valid', 'catch-all', 'unknown'];

/** One answer from several checkers. Undefined when there are none. */
export function overallVerdict(checks: EmailCheck[]): EmailVerdict | undefined {
  const saying = (status: EmailStatus): EmailCheck | undefined =>
    checks.find((check) => check.status === status);
  const [valid, invalid] = [saying('valid'), saying('invalid')];
  if (valid && invalid) {
    return {
      status: 'risky',
      reason: `The sources disagree: ${valid.source} says valid and ${invalid.source} says invalid.`,
      checkedAt: valid.checkedAt > invalid.checkedAt ? valid.checkedAt : invalid.checkedAt,
    };
  }
  const decisive = BY_WEIGHT.map(saying).find(Boolean);
  return decisive && { status: decisive.status, reason: decisive.reason, checkedAt: decisive.checkedAt };
}
