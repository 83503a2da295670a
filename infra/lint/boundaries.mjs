// Who may import whom. docs/architecture.md gives the reasons.
import { bareText } from './bare-text.mjs';
import { floorRules } from './floor-rules.mjs';
import { DASHBOARD, SERVER } from './floors.mjs';

const PURE_LIBS = ['rules', 'competition', 'analysis', 'words', 'contracts'];

/** @param {...[regex: string, message: string]} bans */
const forbid = (...bans) => ({
  'no-restricted-imports': ['error', { patterns: bans.map(([regex, message]) => ({ regex, message })) }],
});

/** @type {Record<'acrossProjects' | 'testing' | 'nest', [string, string]>} */
const ban = {
  acrossProjects: [
    '^(\\.\\./)+((libs|services|dashboard)/|[^./]+/src(/|$))',
    'Import another project by its @tradecraft name.',
  ],
  testing: ['^@tradecraft/testing', 'Only tests import the test harness.'],
  nest: ['^@nestjs/', 'Libs import no Nest.'],
};

export const floorChecks = [
  {
    files: [SERVER, DASHBOARD].map(({ root }) => `${root}/**`),
    plugins: { floors: floorRules },
    rules: { 'floors/imports': 'error' },
  },
  { files: [`${SERVER.root}/**`], rules: { 'floors/messages': 'error', 'floors/tables': 'error' } },
];

/** @type {{ files: string[], ignores?: string[], plugins?: object, rules: object }[]} */
export const boundaries = [
  { files: ['libs/**'], rules: forbid(ban.acrossProjects, ban.nest, ban.testing) },
  {
    files: PURE_LIBS.map((lib) => `libs/${lib}/src/**`),
    rules: {
      ...forbid(ban.acrossProjects, ban.nest, ban.testing, [
        '^(node:|pg$|kysely$)',
        'A pure lib does no I/O.',
      ]),
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
        { object: 'Math', property: 'random', message: 'Take the random source as an argument.' },
      ],
      'no-restricted-globals': ['error', 'crypto', 'performance', 'process'],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Take the time as an argument.',
        },
      ],
    },
  },
  {
    files: ['dashboard/src/**'],
    rules: forbid(ban.acrossProjects, [
      '^@tradecraft/(?!contracts$)',
      'The dashboard imports only contracts.',
    ]),
  },
  {
    files: ['dashboard/src/**'],
    plugins: { catalogue: { rules: { 'bare-text': bareText } } },
    rules: { 'catalogue/bare-text': 'error' },
  },
  { files: [`${SERVER.root}/**`], rules: forbid(ban.acrossProjects, ban.testing) },
  ...floorChecks,
];
