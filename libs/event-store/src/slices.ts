import { setImmediate as nextTurn } from 'node:timers/promises';

/** A move needs three turns of the event loop, and meets a slice in each. */
const SLICE_MS = 0.4;

/** Like `map`, for a long list: it lets waiting moves through every so often, so that none waits for all of it. */
export async function mapInSlices<Item, Result>(
  items: Iterable<Item>,
  work: (item: Item) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let until = performance.now() + SLICE_MS;
  for (const item of items) {
    if (performance.now() > until) {
      await nextTurn();
      until = performance.now() + SLICE_MS;
    }
    results.push(work(item));
  }
  return results;
}
