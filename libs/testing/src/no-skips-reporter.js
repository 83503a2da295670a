/** Fails the run if any test was skipped. It is JavaScript because jest doesn't transform reporters. */
export default class NoSkipsReporter {
  skipped = 0;

  /**
   * @param {unknown} _contexts
   * @param {{ numPendingTests: number, numTodoTests: number }} results
   */
  onRunComplete(_contexts, { numPendingTests, numTodoTests }) {
    this.skipped = numPendingTests + numTodoTests;
    if (this.skipped > 0) console.error(`With CI=true no test may be skipped. Skipped: ${this.skipped}.`);
  }

  getLastError() {
    return this.skipped > 0 ? new Error('Tests were skipped') : undefined;
  }
}
