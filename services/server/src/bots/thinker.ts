import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Move, Situation } from '@tradecraft/bots';
import { Worker } from 'node:worker_threads';

interface Waiting {
  resolve(move: Move | undefined): void;
  reject(error: unknown): void;
}

/** Runs the bots in a thread of their own, so that no game waits on them. It starts when a bot is first needed. */
@Injectable()
export class Thinker implements OnModuleDestroy {
  private thread?: Worker;
  /** The thread answers in the order that it was asked. */
  private readonly waiting: Waiting[] = [];

  think(situation: Situation): Promise<Move | undefined> {
    return new Promise((resolve, reject) => {
      (this.thread ??= this.start()).postMessage(situation);
      this.waiting.push({ resolve, reject });
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.thread?.terminate();
  }

  private start(): Worker {
    let failure: unknown;
    return new Worker(new URL('./bot-thread.js', import.meta.url))
      .on('message', (move: Move | undefined) => this.waiting.shift()?.resolve(move))
      .on('error', (error) => (failure = error))
      .on('exit', () => {
        this.thread = undefined;
        for (const waiting of this.waiting.splice(0)) {
          if (failure) waiting.reject(failure);
          else waiting.resolve(undefined);
        }
      });
  }
}
