import { DefaultReporter, VerboseReporter } from '@jest/reporters';

/**
 * Jest's own reporter, with a count such as [37/169] after each file's line. Its status bar shows only on a terminal.
 * @param {ConstructorParameters<typeof DefaultReporter>[0]} config
 */
export default function ProgressReporter(config) {
  return new (class extends (config.verbose ? VerboseReporter : DefaultReporter) {
    finished = 0;
    count = '';

    /**
     * @override
     * @param {Parameters<DefaultReporter['onTestResult']>} args
     */
    onTestResult(...args) {
      this.count = ` [${++this.finished}/${args[2].numTotalTestSuites}]`;
      super.onTestResult(...args);
      this.count = '';
    }

    /**
     * @override
     * @param {string} line
     */
    log(line) {
      super.log(line + this.count);
      this.count = '';
    }
  })(config);
}
