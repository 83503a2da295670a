import { constants, type NodeGCPerformanceDetail, PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from 'node:v8';

const MB = 2 ** 20;
const MOST_UNUSED_BYTES = 112 * MB;
/** A full collection holds up every move for some 50 ms, however little it frees. */
const LEAST_GROWTH_BYTES = 200 * MB;
const LOOK_EVERY_MS = 5000;

/** V8 would let a heap of any size grow to four times what is in use. A large one may double, and a small one triple. */
function limitGrowth(): void {
  const growth = Math.min(2, Math.max(1, LEAST_GROWTH_BYTES / getHeapStatistics().used_heap_size));
  setFlagsFromString(`--heap-growing-percent=${Math.round(100 * growth)}`);
}

/** Games leave pages half empty, which V8 packs only when it saves memory. That slows moves, so it lasts no longer than it must. */
function packIfLoose(): void {
  const old = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'old_space');
  const isLoose = old && old.space_size - old.space_used_size > MOST_UNUSED_BYTES;
  setFlagsFromString(isLoose ? '--optimize-for-size' : '--no-optimize-for-size');
}

const isFull = (collection: object) =>
  (collection as { detail: NodeGCPerformanceDetail }).detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR;

/** Keeps the process close to the memory that it uses. On a machine with some to spare, V8 wouldn't. */
export function keepHeapTight(): void {
  limitGrowth();
  new PerformanceObserver((list) => list.getEntries().some(isFull) && limitGrowth()).observe({ type: 'gc' });
  setInterval(packIfLoose, LOOK_EVERY_MS).unref();
}
