// `npm run bench` and `npm run bench:NAME`: bundles one benchmark and runs it.
import { pathToFileURL } from 'node:url';
import { buildIfNeeded } from './build.mjs';
import { bundle } from './bundle.mjs';
import { installIfNeeded } from './install.mjs';
import { inRoot } from './workspace.mjs';

/** @type {Record<string, string[]>} The first entry runs, and starts any others as servers. */
const BENCHMARKS = {
  server: ['main', 'floor/floor-server', 'peer/peer-server', 'night/hold-probe', 'night/pages'].map(
    (entry) => `infra/bench/src/${entry}.ts`,
  ),
  idle: ['infra/bench/src/idle.ts'],
  pairing: ['infra/bench/src/pairing.ts'],
  referee: ['infra/bench/src/referee.ts'],
  analysis: ['libs/analysis/scripts/measure.ts'],
  calibration: ['libs/analysis/scripts/calibrate.ts'],
  bots: ['libs/bots/scripts/measure.ts'],
};
const [name = ''] = process.argv.splice(2, 1);
const entries = BENCHMARKS[name] ?? [];

buildIfNeeded('server');
if (name === 'server') installIfNeeded(inRoot('infra/bench'));

process.argv[1] = await bundle('bench', entries);
await import(pathToFileURL(process.argv[1]).href);
