// Who may import whom. docs/architecture.md gives the reasons.
import { readdirSync } from 'node:fs';

const SERVER = 'services/server/src';
const FEATURES = readdirSync(new URL(`../../${SERVER}`, import.meta.url)).filter(
  (name) => !name.endsWith('.ts') && name !== 'platform' && name !== 'cli',
);
const PURE_LIBS = ['rules', 'competition', 'words', 'contracts'];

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

/** @type {{ files: string[], ignores?: string[], rules: object }[]} */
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
  ...FEATURES.map((feature) => ({
    files: [`${SERVER}/${feature}/**`],
    rules: forbid(ban.acrossProjects, ban.testing, [
      `^(\\.\\./)+(${[...FEATURES.filter((other) => other !== feature), 'cli'].join('|')})/(?![^/]+\\.messages$)`,
      'Features reach each other through the commands and queries in their *.messages files.',
    ]),
  })),
  {
    files: [`${SERVER}/platform/**`],
    rules: forbid(ban.acrossProjects, ban.testing, [
      `^(\\.\\./)+(${[...FEATURES, 'cli'].join('|')})/`,
      'The platform imports no feature.',
    ]),
  },
];
