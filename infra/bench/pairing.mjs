// `npm run bench:pairing [-- TEAMS [ROUNDS]]`: times the pairing of each round of a Swiss with random results.
import { buildIfNeeded } from '../launch/build.mjs';
import { inRoot, root } from '../launch/workspace.mjs';
import { pathToFileURL } from 'node:url';

const TARGET = { teams: 256, milliseconds: 5000 };
const [teams = TARGET.teams, rounds = 9] = process.argv.slice(2).map(Number);

buildIfNeeded();
const { build } = await import('esbuild');
const outfile = inRoot('node_modules/.cache/bench/competition.mjs');
await build({
  absWorkingDir: root,
  entryPoints: ['libs/competition/src/index.ts'],
  outfile,
  bundle: true,
  format: 'esm',
  packages: 'external',
});
const { pairSwiss, simulateTournament } = await import(pathToFileURL(outfile).href);

const times = [];
simulateTournament({ format: 'swiss', teams, rounds, seed: 1 }, (field) => {
  const start = performance.now();
  const pairings = pairSwiss(field);
  times.push(Math.round(performance.now() - start));
  return pairings;
});

const slowest = Math.max(...times);
console.log(`${teams} teams, milliseconds for each round: ${times.join(', ')}. Slowest: ${slowest}.`);
if (teams <= TARGET.teams && slowest >= TARGET.milliseconds) {
  console.error(`That misses the target of ${TARGET.milliseconds} ms.`);
  process.exitCode = 1;
}
