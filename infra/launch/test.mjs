// `npm test [-- jest arguments]`. Given paths, it builds only what tests under those paths can need.
import { spawnSync } from 'node:child_process';
import { buildIfNeeded } from './build.mjs';
import { inRoot, root, toolEnvironment } from './workspace.mjs';

const args = process.argv.slice(2);
const paths = args.filter((arg) => /^(libs|services|dashboard|infra)\b/.test(arg));
/** @param {RegExp} pattern */
const onlyUnder = (pattern) => paths.length > 0 && paths.every((path) => pattern.test(path));

if (onlyUnder(/^(libs|infra\/projects)/)) buildIfNeeded();
else if (onlyUnder(/^(libs|services)/)) buildIfNeeded('server');
else buildIfNeeded('server', 'dashboard');

const nodeOptions = '--experimental-vm-modules --disable-warning=ExperimentalWarning'.split(' ');
const { status } = spawnSync(
  process.execPath,
  [...nodeOptions, inRoot('node_modules/jest/bin/jest.js'), ...args],
  {
    cwd: root,
    env: toolEnvironment,
    stdio: 'inherit',
  },
);
process.exit(status ?? 1);
