import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats `read` until `isDone` accepts its result. */
export async function waitFor<T>(
  read: () => Promise<T>,
  isDone: (value: T) => boolean,
  seconds = 90,
): Promise<T> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    const value = await read();
    if (isDone(value)) return value;
    if (Date.now() > deadline)
      throw new Error(`Gave up waiting. The last value was ${JSON.stringify(value)}`);
    await sleep(100);
  }
}
