const swc = {
  jsc: {
    target: 'es2023',
    parser: { syntax: 'typescript', decorators: true },
    experimental: { keepImportAttributes: true },
  },
};

// These take minutes, so they run only when they are named: `npm run test:faults` and `npm run test:packed`.
const ON_REQUEST = ['services/server/test/faults', 'infra/packed'];

export default {
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: [
    '/node_modules/',
    ...ON_REQUEST.filter((path) => !process.argv.some((arg) => arg.includes(path))),
  ],
  roots: ['libs', 'services', 'dashboard', 'infra'],
  modulePathIgnorePatterns: ['/\\.next/', '/infra/bench/node_modules/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', swc] },
  moduleNameMapper: { '^@tradecraft/(.+)$': '<rootDir>/libs/$1/src/index.ts' },
  globalSetup: '<rootDir>/libs/testing/src/global-setup.ts',
  globalTeardown: '<rootDir>/libs/testing/src/global-teardown.ts',
  reporters: [
    '<rootDir>/libs/testing/src/progress-reporter.js',
    'summary',
    ...(process.env.CI === 'true' ? ['<rootDir>/libs/testing/src/no-skips-reporter.js'] : []),
  ],
  testTimeout: 120_000,
  maxWorkers: 2,
  // A worker that has nothing open still takes longer than jest's 500 ms to free its memory. One that leaks is still reported.
  workerGracefulExitTimeout: 30_000,
};
