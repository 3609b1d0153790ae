import { LONG_WORK, SliceScheduler } from '../../../platform/database/slice-scheduler';
import { CountLine } from './count-line';

const { signal: staying } = new AbortController();
const gone = AbortSignal.abort(new Error('The client left'));

let line;
/** A count of 'everyone' that is under way, so that others wait behind it. */
let running;
let finish;

beforeEach(async () => {
  jest.useFakeTimers({ doNotFake: ['queueMicrotask'] });
  line = new CountLine(new SliceScheduler('embedded'));
  running = line.join('everyone', staying, () => new Promise((resolve) => (finish = resolve)));
  await jest.advanceTimersByTimeAsync(0);
});
afterEach(() => jest.useRealTimers());

it('counts once for those who wait together, and afresh for whoever comes after the start', async () => {
  const countEveryone = jest.fn().mockResolvedValue(101);
  const waiting = [
    line.join('everyone', staying, countEveryone),
    line.join('java', staying, async () => 30),
    line.join('everyone', staying, countEveryone),
  ];
  finish(100);
  expect(await Promise.all([running, ...waiting])).toEqual([100, 101, 30, 101]);
  expect(countEveryone).toHaveBeenCalledTimes(1);
});

it('drops a count only when all who asked for it have left', async () => {
  const [dropped, kept] = [jest.fn(), jest.fn().mockResolvedValue(30)];
  const abandoned = line.join('nurse', gone, dropped);
  const shared = [line.join('java', gone, kept), line.join('java', staying, kept)];
  finish(100);
  await expect(abandoned).rejects.toThrow('The client left');
  expect(await Promise.all(shared)).toEqual([30, 30]);
  expect(dropped).not.toHaveBeenCalled();
});

it('stops a count that is under way when its caller leaves', async () => {
  const [caller, count] = [new AbortController(), jest.fn(() => new Promise(() => undefined))];
  line.join('java', caller.signal, count);
  finish(100);
  await jest.advanceTimersByTimeAsync(0);
  const [signal] = count.mock.calls[0];
  expect(signal.aborted).toBe(false);
  caller.abort();
  expect(signal.aborted).toBe(true);
});

it('counts for someone who asks again what they had called off', async () => {
  const abandoned = line.join('java', gone, jest.fn());
  await jest.advanceTimersByTimeAsync(0);
  const again = line.join('java', staying, async () => 30);
  finish(100);
  await expect(abandoned).rejects.toThrow('The client left');
  expect(await again).toBe(30);
});

it('starts the next beside a count that takes long, and lets that one finish', async () => {
  const next = jest.fn().mockResolvedValue(30);
  const waiting = line.join('java', staying, next);
  await jest.advanceTimersByTimeAsync(LONG_WORK - 1);
  expect(next).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(1);
  expect(await waiting).toBe(30);
  finish(100);
  expect(await running).toBe(100);
});
