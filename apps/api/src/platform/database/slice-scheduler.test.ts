import { LONG_WORK, patienceAfter, SliceScheduler } from './slice-scheduler';

/** The order in which waiting slices run. Each is a name, the time at which it asks, and its patience. */
async function orderOf(slices) {
  const scheduler = new SliceScheduler('embedded');
  const now = jest.spyOn(performance, 'now').mockReturnValue(0);
  let release;
  const turns = [scheduler.take(0, () => new Promise((resolve) => (release = resolve)))];
  const order = [];
  for (const [name, askedAt, patienceMs] of slices) {
    now.mockReturnValue(askedAt);
    turns.push(scheduler.take(patienceMs, async () => order.push(name)));
  }
  release();
  await Promise.all(turns);
  return order;
}

it('lets a new search go before long work, which goes round in order', async () => {
  const order = await orderOf([
    ['old and long', 0, patienceAfter(5000, 20_000)],
    ['long', 10, patienceAfter(3000, 0)],
    ['new', 20, 0],
  ]);
  expect(order).toEqual(['new', 'old and long', 'long']);
});

it('does not let a stream of new searches starve other work', async () => {
  const order = await orderOf([
    ['vacuum', 0, LONG_WORK],
    ['new', LONG_WORK + 10, 0],
    ['ranking that has waited its share', LONG_WORK + 20, patienceAfter(200, 1000)],
    ['newer', LONG_WORK + 30, 0],
  ]);
  expect(order).toEqual(['ranking that has waited its share', 'vacuum', 'new', 'newer']);
});

it('does not let a crowd of long searches starve a new one', async () => {
  const order = await orderOf([
    ['new', 10_000, 0],
    ['one of ten', 10_010 + LONG_WORK, patienceAfter(1200, 10_800)],
  ]);
  expect(order).toEqual(['new', 'one of ten']);
});

it('does not put begun work behind a backlog of new searches', async () => {
  const backlog = Array.from({ length: 100 }, (_, index) => ['new', index, 0]);
  const order = await orderOf([...backlog, ['ranking', 10_000, patienceAfter(200, 9000)]]);
  expect(order.indexOf('ranking')).toBeLessThan(10);
});
