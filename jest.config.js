const swc = { jsc: { target: 'es2023', parser: { syntax: 'typescript', decorators: true } } };

export default {
  testMatch: ['**/*.test.ts'],
  roots: ['libs', 'services', 'dashboard', 'infra'],
  modulePathIgnorePatterns: ['/\\.next/', '/infra/bench/node_modules/'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', swc] },
  moduleNameMapper: { '^@tradecraft/(.+)$': '<rootDir>/libs/$1/src/index.ts' },
  testTimeout: 120_000,
  maxWorkers: 2,
};
