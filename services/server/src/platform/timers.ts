import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { inBackground } from './log';

type Task = () => Promise<unknown> | void;

/** Background work that never overlaps itself, never throws into the process, and ends with it. */
@Injectable()
export class Timers implements OnModuleDestroy {
  private readonly pending = new Set<NodeJS.Timeout>();
  private readonly running = new Set<Promise<unknown>>();
  private stopped = false;

  after(name: string, milliseconds: number, task: Task): void {
    if (this.stopped) return;
    const timer = setTimeout(() => {
      this.pending.delete(timer);
      this.run(name, task);
    }, milliseconds);
    this.pending.add(timer);
  }

  /** Runs now, and again that long after each run ends. */
  every(name: string, milliseconds: number, task: Task): void {
    const again = async () => {
      try {
        await task();
      } finally {
        this.after(name, milliseconds, again);
      }
    };
    this.run(name, again);
  }

  /** Gives a trigger that runs the task at once, and then at most that often. The last trigger is never dropped. */
  throttle(name: string, milliseconds: number | (() => number), task: Task): () => void {
    let state: 'idle' | 'cooling' | 'wanted' = 'idle';
    const fire = async () => {
      state = 'cooling';
      try {
        await task();
      } finally {
        const rest = typeof milliseconds === 'number' ? milliseconds : milliseconds();
        this.after(name, rest, () => (state === 'wanted' ? fire() : void (state = 'idle')));
      }
    };
    return () => {
      if (state === 'idle') this.run(name, fire);
      else state = 'wanted';
    };
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    for (const timer of this.pending) clearTimeout(timer);
    await Promise.allSettled(this.running);
  }

  run(name: string, task: Task): void {
    if (this.stopped) return;
    const work = (async () => task())().finally(() => this.running.delete(work));
    this.running.add(work);
    inBackground(name, work);
  }
}
