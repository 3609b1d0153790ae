import { overallVerdict } from './overall-verdict';

const checksOf = (statuses) =>
  statuses.map((status, index) => ({
    source: `S${index}`,
    status,
    reason: `R${index}`,
    checkedAt: `202${index}`,
  }));

it.each([
  [['unknown', 'valid'], 'valid', 'R1'],
  [['catch-all', 'valid'], 'valid', 'R1'],
  [['valid', 'risky'], 'risky', 'R1'],
  [['catch-all', 'risky', 'invalid'], 'invalid', 'R2'],
  [['unknown', 'unknown'], 'unknown', 'R0'],
  [['invalid', 'valid'], 'risky', 'The sources disagree: S1 says valid and S0 says invalid.'],
])('sums up %j as %s', (statuses, status, reason) => {
  expect(overallVerdict(checksOf(statuses))).toMatchObject({ status, reason });
});
