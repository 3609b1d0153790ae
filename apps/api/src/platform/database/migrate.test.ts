import { createHash } from 'node:crypto';
import { SCRIPTS } from './migrate';

// An edit would reach new databases and restored ones, and so pass every other test, but never one that has already run it.
it.each([
  ['0.1.0', '0022-credit-holds', '2104e92682a16c59'],
  ['0.2.0', '0061-undo-and-seal', 'c4090e4eec55b98c'],
])('keeps the migrations of release %s as they were', (_release, last, hash) => {
  const released = Object.entries(SCRIPTS).filter(([name]) => name <= last);
  const text = released.flat().join(' ').replace(/\s+/g, ' ');
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe(hash);
});
