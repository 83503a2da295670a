/** Runs the tasks of one key in order of arrival, and those of different keys side by side. */
export class KeyedMutex {
  private readonly last = new Map<string, Promise<unknown>>();

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const running = this.last.get(key)?.then(task, task) ?? task();
    this.last.set(key, running);
    const forget = () => {
      if (this.isLast(key, running)) this.last.delete(key);
    };
    running.then(forget, forget);
    return running;
  }

  isLast(key: string, running: Promise<unknown>): boolean {
    return this.last.get(key) === running;
  }

  isBusy(key: string): boolean {
    return this.last.has(key);
  }
}
