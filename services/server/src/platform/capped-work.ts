// Work whose cost a user decides, such as reading their file, runs where it can hold up no game. That is a process
// and not a thread: one large allocation past a thread's memory limit aborts the whole server.
import { fork } from 'node:child_process';
import { Slots } from './slots';

export interface Caps {
  seconds: number;
  megabytes: number;
}

export class OverCap extends Error {
  constructor(readonly cap: 'time' | 'memory' | 'queue') {
    super(`The work passed its cap on ${cap}`);
  }
}

type Report<Output> = { ready: true } | { output: Output } | { failure: Error };

const slots = new Slots({ running: 2, waiting: 16 });

/**
 * Gives `input` to the `serveCapped` in `entry`, which must be an entry point of the build.
 *
 * @throws OverCap
 */
export async function runCapped<Work extends (input: never) => unknown>(
  entry: URL,
  input: Parameters<Work>[0],
  caps: Caps,
): Promise<Awaited<ReturnType<Work>>> {
  if (slots.isFull) throw new OverCap('queue');
  return slots.run(() => inProcess<Awaited<ReturnType<Work>>>(entry, input, caps));
}

function inProcess<Output>(entry: URL, input: unknown, { seconds, megabytes }: Caps): Promise<Output> {
  const child = fork(entry, {
    execArgv: [`--max-old-space-size=${Math.ceil(megabytes)}`],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  let timer: NodeJS.Timeout | undefined;
  return new Promise<Output>((resolve, reject) => {
    child.on('error', reject).on('message', (report: Report<Output>) => {
      if ('output' in report) return resolve(report.output);
      if ('failure' in report) return reject(report.failure);
      // Only from here, so that a busy machine's slow start isn't held against the input.
      timer = setTimeout(() => reject(new OverCap('time')), seconds * 1000);
      child.send({ input });
    });
    // Node exits with 1 when a script fails. V8 aborts when the heap is full.
    child.on('exit', (code) =>
      reject(code === 1 ? new Error(`${entry.pathname} failed`) : new OverCap('memory')),
    );
  }).finally(() => {
    clearTimeout(timer);
    child.kill('SIGKILL');
  });
}

/** The whole of an entry point: it does `work` once, and lives until its parent has the answer or is gone. */
export function serveCapped<Input>(work: (input: Input) => unknown): void {
  const report = (news: Report<unknown>) => process.send?.(news);
  process.on('message', ({ input }: { input: Input }) => {
    Promise.resolve(input)
      .then(work)
      .then(
        (output) => report({ output }),
        (failure: Error) => report({ failure }),
      );
  });
  report({ ready: true });
}
