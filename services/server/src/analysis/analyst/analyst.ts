import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { message } from '@tradecraft/contracts';
import { fork, type ChildProcess } from 'node:child_process';
import { setPriority } from 'node:os';
import { log } from '../../platform/log';
import { Refusal } from '../../platform/refusal';
import { Slots } from '../../platform/slots';
import type { Jobs, Order, Report } from './analyst-process';

const MOST_WAITING = 32;
const CAPS = { milliseconds: 60_000, megabytes: 512 };
const IDLE_MS = 60_000;
/** Against a busy server it gets a quarter of a core. Any lower, and it would hardly run at all. */
const NICENESS = 5;

type Output<Job extends keyof Jobs> = Awaited<ReturnType<Jobs[Job]>>;

const busy = () => new Refusal(503, 'try-again', message('refusal.analysis.busy'));

/**
 * Does one job at a time in a process of its own, which yields the processor to play. The process starts when it is
 * first needed, and ends after a minute with no work, so that the vectors' memory goes with it.
 */
@Injectable()
export class Analyst implements OnModuleDestroy {
  private readonly slots = new Slots({ running: 1, waiting: MOST_WAITING });
  private child?: ChildProcess;
  private idle?: NodeJS.Timeout;
  private isStopped = false;

  /** Refuses at once when too many wait. */
  async run<Job extends keyof Jobs>(job: Job, ...input: Parameters<Jobs[Job]>): Promise<Output<Job>> {
    if (this.slots.isFull) throw busy();
    const output = await this.slots.run(async () => {
      clearTimeout(this.idle);
      try {
        return await this.send({ job, input });
      } finally {
        this.idle = setTimeout(() => this.end(), IDLE_MS).unref();
      }
    });
    return output as Output<Job>;
  }

  onModuleDestroy(): void {
    this.isStopped = true;
    this.end();
  }

  private end(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private send(order: Order): Promise<unknown> {
    if (this.isStopped) throw busy();
    const child = (this.child ??= this.start());
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.end(), CAPS.milliseconds);
      const settle = (report: Report) => {
        clearTimeout(timer);
        child.off('message', settle).off('close', onClose);
        if ('output' in report) resolve(report.output);
        else reject(report.failure);
      };
      const onClose = () =>
        settle({
          failure: this.isStopped ? busy() : new Error(`The analyst ended during a ${order.job} job`),
        });
      child.on('message', settle).on('close', onClose).send(order);
    });
  }

  private start(): ChildProcess {
    const child = fork(new URL('./analyst-process.js', import.meta.url), {
      execArgv: [`--max-old-space-size=${CAPS.megabytes}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    try {
      if (child.pid) setPriority(child.pid, NICENESS);
    } catch (err) {
      log.debug({ err }, 'The analyst keeps the priority of the server');
    }
    return child
      .on('error', (err) => log.warn({ err }, 'The analyst cannot be reached'))
      .on('close', () => {
        if (this.child === child) this.child = undefined;
      });
  }
}
