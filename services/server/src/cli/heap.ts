import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

const MOST_UNUSED_BYTES = 112 * 2 ** 20;
const LOOK_EVERY_MS = 5000;

/** Keeps the process close to the memory that it uses. On a machine with some to spare, V8 wouldn't. */
export function keepHeapTight(): void {
  // It would let the heap grow to four times what is in use. Much less than double, and a busy node is always collecting.
  setFlagsFromString('--heap-growing-percent=100');
  // Games leave pages half empty, which it packs only when it saves memory. That slows moves, so it lasts no longer than it must.
  setInterval(() => {
    const old = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'old_space');
    const isLoose = old && old.space_size - old.space_used_size > MOST_UNUSED_BYTES;
    setFlagsFromString(isLoose ? '--optimize-for-size' : '--no-optimize-for-size');
  }, LOOK_EVERY_MS).unref();
}
