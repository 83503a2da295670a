// Preloaded into the server. On SIGUSR2 it prints the longest hold of the event loop since it was last asked.
import { readFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';

const TICK_MS = 5;

/** Linux's count of this thread's time on a core, which other load changes little. */
const cpuNow = () => parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8')) / 1e6;

if (isMainThread && process.argv.includes('serve')) {
  let last = { cpu: cpuNow(), wall: performance.now() };
  let longest = { cpuMs: 0, wallMs: 0 };
  const tick = () => {
    const now = { cpu: cpuNow(), wall: performance.now() };
    longest.cpuMs = Math.max(longest.cpuMs, Math.round(now.cpu - last.cpu));
    longest.wallMs = Math.max(longest.wallMs, Math.round(now.wall - last.wall));
    last = now;
  };
  setInterval(tick, TICK_MS).unref();
  process.on('SIGUSR2', () => {
    tick();
    console.log(`Longest hold: ${JSON.stringify(longest)}`);
    longest = { cpuMs: 0, wallMs: 0 };
  });
}
