import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats the assertion until it stops throwing. When time runs out, its last error is the failure. */
export async function eventually<T>(assertion: () => T | Promise<T>, { timeout = 30_000 } = {}): Promise<T> {
  const deadline = performance.now() + timeout;
  for (let pause = 10; ; pause = Math.min(pause * 2, 200)) {
    try {
      return await assertion();
    } catch (error) {
      if (performance.now() > deadline) throw error;
    }
    await sleep(pause);
  }
}
