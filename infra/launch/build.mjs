import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { installIfNeeded } from './install.mjs';
import { inRoot, step } from './workspace.mjs';

const SHARED_INPUTS = ['package-lock.json', 'tsconfig.base.json', 'infra/build'];
const INPUTS = {
  server: ['services', 'libs'],
  dashboard: ['dashboard', 'libs/contracts'],
};
const NOT_AN_INPUT = /^(node_modules|\.next|out|test|testing|next-env\.d\.ts)$|\.(test\.ts|tsbuildinfo)$/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (path.endsWith('.json')) return [path];
  return readdirSync(inRoot(path), { withFileTypes: true })
    .filter((entry) => !NOT_AN_INPUT.test(entry.name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${path}/${entry.name}`) : `${path}/${entry.name}`));
}

/** @param {string[]} paths */
function fingerprint(paths) {
  const hash = createHash('sha1');
  for (const file of paths.flatMap(filesIn).sort()) hash.update(file).update(readFileSync(inRoot(file)));
  return hash.digest('hex');
}

/**
 * Compares fingerprints here and not in nx, so that an up-to-date checkout starts without loading it.
 * @param {...keyof typeof INPUTS} projects
 */
export function buildIfNeeded(...projects) {
  installIfNeeded();
  for (const project of projects) {
    const stamp = inRoot('dist', project, '.fingerprint');
    const current = fingerprint([...SHARED_INPUTS, ...INPUTS[project]]);
    if (existsSync(stamp) && readFileSync(stamp, 'utf8') === current) continue;
    rmSync(stamp, { force: true });
    step(`Building the ${project}`, `npx --no-install nx run ${project}:build`);
    writeFileSync(stamp, current);
  }
}
