import { Linter } from 'eslint';
import { resolve } from 'node:path';
import typescript from 'typescript-eslint';
import { floorChecks } from './boundaries.mjs';

const config = [{ files: ['**/*.{ts,tsx}'], languageOptions: { parser: typescript.parser } }, ...floorChecks];

const faultsIn = (file: string, code: string) =>
  new Linter()
    .verify(code, config as Linter.Config[], resolve(file))
    .map(({ messageId, message }) => messageId ?? message);

const server = (feature: string) => `services/server/src/${feature}/example.ts`;
const dashboard = (folder: string) => `dashboard/src/${folder}/example.tsx`;

test.each([
  [server('people'), `import { GAME } from '../games/games.messages';`, 'upward'],
  [server('people'), `import type { Sender } from '../games/games.messages';`, 'upward'],
  [server('people'), `type Sender = import('../games/games.messages').Sender;`, 'upward'],
  [server('people'), `await import('../games/games.messages');`, 'upward'],
  [server('people'), 'await import(`../${feature}/index`);', 'computed'],
  [server('people'), `export * from '../platform/../games/games.messages';`, 'upward'],
  [server('people'), `import { FEATURES } from '../features';`, 'upward'],
  [server('access'), `import { RecordAudit } from '../audit/audit.messages';`, 'upward'],
  [server('newcomer'), `export const one = 1;`, 'undeclared'],
  [dashboard('features/games'), `import { Bracket } from '../tournaments/bracket';`, 'upward'],
  [dashboard('ui'), `import { SignIn } from '../features/account';`, 'upward'],
  [dashboard('features/newcomer'), `export const one = 1;`, 'undeclared'],
  [
    server('leagues'),
    `import { GetNames } from '../people/people.messages'; @QueryHandler(GetNames) class Names {}`,
    'foreign',
  ],
  [server('leagues'), `db.selectFrom('tournaments as cup');`, 'read'],
  [server('leagues'), `db.selectFrom(['teams', 'tournaments']);`, 'read'],
  [server('people'), `db.selectFrom('people').leftJoin('team_members', 'person', 'id');`, 'read'],
  [server('leagues'), 'sql`(select count(*) from tournaments where league = ${id})`;', 'read'],
  [server('leagues'), 'sql`SELECT 1 FROM teams team, "tournaments"`;', 'read'],
  [server('leagues'), `db.updateTable('people');`, 'write'],
  [server('leagues'), 'sql`delete from people where id = ${id}`;', 'write'],
  [server('leagues'), `statements('alter table people add age integer');`, 'write'],
  [server('leagues'), `const holding = { table: 'people', erase: 'delete' };`, 'write'],
])('%s may not say %s', (file, code, fault) => {
  expect(faultsIn(file, code)).toEqual([fault]);
});

test.each([
  [
    server('games'),
    `import { GetNames } from '../people/people.messages'; queries.execute(new GetNames([]));`,
  ],
  [server('people'), `import { GetNames } from './people.messages'; @QueryHandler(GetNames) class Names {}`],
  [server('leagues'), 'sql`update teams set name = people.name from people`;'],
  [server('people'), `log.info('Nothing came from tournaments');`],
  [
    dashboard('features/tournaments'),
    `import { Board } from '../games/board'; import { Button } from '../../ui';`,
  ],
])('%s may say %s', (file, code) => {
  expect(faultsIn(file, code)).toEqual([]);
});
