import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { boundaries } from './infra/lint/boundaries.mjs';

const TESTS = ['**/*.test.ts', '**/test/**'];

export default defineConfig(
  globalIgnores(['dist', '.data*', '.nx', '**/.next', 'dashboard/out', '**/next-env.d.ts']),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['**/*.ts', '**/*.tsx'], extends: [typescript.configs.recommended] },
  {
    files: ['**/*.ts', '**/*.tsx'],
    ignores: TESTS,
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.ts', '**/*.tsx'],
    rules: {
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  { files: ['dashboard/public/sw.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['dashboard/src/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  boundaries.map((boundary) => ({ ...boundary, ignores: [...TESTS, ...(boundary.ignores ?? [])] })),
);
