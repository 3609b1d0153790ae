import { formatDate } from './format-date';

it('shows a date with no time as that day, and a moment in local time', () => {
  // The tests run in Chicago's time zone.
  expect(formatDate('2026-03-15T00:00:00.000Z')).toContain('15');
  expect(formatDate('2026-03-15T00:00:01.000Z')).toContain('14');
});
