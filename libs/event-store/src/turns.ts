/** Runs the tasks of one key in order of arrival, and those of different keys side by side. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>();

  take<T>(key: string, task: () => Promise<T>): Promise<T> {
    const turn = this.last.get(key)?.then(task, task) ?? task();
    this.last.set(key, turn);
    const forget = () => {
      if (this.isLast(key, turn)) this.last.delete(key);
    };
    turn.then(forget, forget);
    return turn;
  }

  isLast(key: string, turn: Promise<unknown>): boolean {
    return this.last.get(key) === turn;
  }

  isBusy(key: string): boolean {
    return this.last.has(key);
  }
}
