import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, step } from './workspace.mjs';

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

/** @param {string} folder */
function matchesLockfile(folder) {
  // npm writes this file last, so an interrupted install doesn't have it.
  const receipt = join(folder, 'node_modules/.package-lock.json');
  if (!existsSync(receipt)) return false;
  const installed = readJson(receipt).packages;
  return Object.entries(readJson(join(folder, 'package-lock.json')).packages).every(
    ([path, locked]) => path === '' || locked.optional || installed[path]?.version === locked.version,
  );
}

export function installIfNeeded(folder = root) {
  if (matchesLockfile(folder)) return;
  // `npm pack --dry-run` and `npm install -g` hand their flags down to this nested npm, so they are undone here.
  const flags = '--include=dev --ignore-scripts --no-audit --no-dry-run --no-global --loglevel=error';
  step('Installing dependencies (about a minute, once)', `npm ci ${flags}`, folder);
}
