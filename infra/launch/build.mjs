import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { installIfNeeded } from './install.mjs';
import { inRoot, step } from './workspace.mjs';

/**
 * The globs of one of nx.json's named inputs, from the root of the workspace.
 * @param {string} input
 * @param {Record<string, string[]>} namedInputs
 * @returns {string[]}
 */
const globsOf = (input, namedInputs) =>
  namedInputs[input]?.flatMap((part) => globsOf(part, namedInputs)) ?? [
    input.replace('{workspaceRoot}/', ''),
  ];

/** @param {string} input */
function filesOf(input) {
  // Loaded late, since it may only just have been installed.
  /** @type {typeof import('tinyglobby')} */
  const { globSync } = createRequire(import.meta.url)('tinyglobby');
  const { namedInputs } = JSON.parse(readFileSync(inRoot('nx.json'), 'utf8'));
  return globSync(globsOf(input, namedInputs), { cwd: inRoot(), dot: true }).sort();
}

/**
 * @param {string[]} files
 * @param {(path: string) => string | Buffer} read
 */
function fingerprint(files, read) {
  const hash = createHash('sha1');
  for (const file of files) hash.update(file).update(read(inRoot(file)));
  return hash.digest('hex');
}

/** @param {string} path */
const lastChange = (path) => String(statSync(path).ctimeMs);

/**
 * Even a hit in nx's cache takes over a second, and replaces the files of a server that may be running. So nx is asked
 * only when the inputs of the build have changed.
 * @param {...('server' | 'dashboard')} projects
 */
export function buildIfNeeded(...projects) {
  installIfNeeded();
  for (const project of projects) {
    const stamp = inRoot('dist', project, '.fingerprint');
    const [contentsThen, timesThen] = existsSync(stamp) ? readFileSync(stamp, 'utf8').split(' ') : [];
    const files = filesOf(`${project}Sources`);
    // Files that nothing has touched since the build needn't be read.
    const times = fingerprint(files, lastChange);
    if (times === timesThen) continue;
    const contents = fingerprint(files, readFileSync);
    if (contents === contentsThen) continue;
    rmSync(stamp, { force: true });
    step(`Building the ${project}`, `npx --no-install nx run ${project}:build`);
    writeFileSync(stamp, `${contents} ${times}`);
  }
}
