import ts from 'typescript';

const PROBE = 'dashboard/src/probe.ts';
const RIGHT = [
  "request('GET /games/:id', { params: { id } }).then((view) => view.version);",
  "request('POST /guests', { body: { name: id } });",
  "t('term.versus', { home: id, away: id });",
];
const WRONG = [
  "request('GET /gmaes/:id', { params: { id } });",
  "request('DELETE /games/:id', { params: { id } });",
  "request('GET /games/:id', { params: { game: id } });",
  "request('GET /games/:id', { params: { id }, query: { versoin: 1 } });",
  "request('GET /games/:id', { params: { id } }).then((view) => view.revision);",
  "request('POST /guests', { body: { nickname: id } });",
  "t('term.verses', { home: id, away: id });",
  "t('term.versus', { home: id });",
];

test('a mistyped path, field or message does not compile', () => {
  const head =
    "import { request } from './api/client'; import { t } from './i18n'; declare const id: string;";
  const lines = [head, ...RIGHT, ...WRONG];
  const { options } = ts.getParsedCommandLineOfConfigFile(
    'dashboard/tsconfig.json',
    { types: [], incremental: false },
    ts.sys,
  );
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (path) => (path.endsWith(PROBE) ? lines.join('\n') : readFile(path));
  const program = ts.createProgram([PROBE], options, host);

  const failing = program
    .getSemanticDiagnostics(program.getSourceFile(PROBE))
    .map(({ file, start }) => lines[file.getLineAndCharacterOfPosition(start).line]);
  expect([...new Set(failing)]).toEqual(WRONG);
});
