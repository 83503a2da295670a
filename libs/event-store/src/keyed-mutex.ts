/** Runs the tasks of one key in order of arrival, and those of different keys side by side. */
export class KeyedMutex {
  // V8 leaves deleted entries in a Map's former tables. A promise there would keep its result until a full collection,
  // so each is held through a box, which is emptied.
  private readonly last = new Map<string, { running?: Promise<unknown> }>();

  run<T>(key: string, task: () => Promise<T>): Promise<T> {
    const running = this.last.get(key)?.running?.then(task, task) ?? task();
    const box: { running?: Promise<T> } = { running };
    this.last.set(key, box);
    const forget = () => {
      if (this.isLast(key, running)) this.last.delete(key);
      box.running = undefined;
    };
    running.then(forget, forget);
    return running;
  }

  isLast(key: string, running: Promise<unknown>): boolean {
    return this.last.get(key)?.running === running;
  }

  isBusy(key: string): boolean {
    return this.last.has(key);
  }
}
