import { execFileSync } from 'node:child_process';

const nx = (...args: string[]) =>
  JSON.parse(execFileSync('npx', ['--no-install', 'nx', ...args], { encoding: 'utf8' }));

const affectedBy = (file: string) => nx('show', 'projects', '--affected', `--files=${file}`, '--json');

test('the graph has the edges that the imports make', () => {
  const { dependencies } = nx('graph', '--print').graph;
  const importsOf = (project: string) => dependencies[project].map(({ target }) => target);

  expect(importsOf('server')).toEqual(
    expect.arrayContaining(['competition', 'contracts', 'event-store', 'referee', 'rules']),
  );
  expect(importsOf('rules')).toContain('contracts');
  expect(importsOf('dashboard')).toContain('contracts');
  expect(importsOf('infra')).toContain('testing');
  expect(importsOf('words')).toEqual([]);
  expect(importsOf('server')).not.toContain('dashboard');
});

test('a change to a lib affects its users, and the browser tests that run on them', () => {
  const affected = affectedBy('libs/competition/src/index.ts');
  expect(affected).toEqual(expect.arrayContaining(['competition', 'server', 'dashboard']));
  expect(affected).not.toContain('rules');
});
