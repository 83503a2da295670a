const swc = { jsc: { target: 'es2023', parser: { syntax: 'typescript', decorators: true } } };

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
    'default',
    ...(process.env.CI === 'true' ? ['<rootDir>/libs/testing/src/no-skips-reporter.js'] : []),
  ],
  testTimeout: 120_000,
  maxWorkers: 2,
};
