/** Runs so many pieces of work at a time, and keeps so many more waiting in order. */
export class Slots {
  private running = 0;
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly most: { running: number; waiting: number }) {}

  get isFull(): boolean {
    return this.waiting.length >= this.most.waiting;
  }

  async run<T>(work: () => Promise<T>): Promise<T> {
    if (this.running < this.most.running) this.running++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      return await work();
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.running--;
    }
  }
}
