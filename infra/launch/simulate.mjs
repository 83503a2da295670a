// `npm run simulate -- NAME [--runs N] [--seed S]`: bundles one simulation and runs it for longer than the tests do.
import { randomInt } from 'node:crypto';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { bundle } from './bundle.mjs';

/** @type {Record<string, string>} Each exports `simulate`, which throws on a failure and else counts what happened. */
const SIMULATIONS = {
  games: 'libs/rules/src/test/simulation/simulate.ts',
  tournaments: 'libs/competition/test/simulation/simulate.ts',
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '10000' },
    seed: { type: 'string', default: String(randomInt(2 ** 31)) },
  },
});
const [name = ''] = positionals;
const [entry, runs, seed] = [SIMULATIONS[name], Number(values.runs), Number(values.seed)];
if (typeof entry !== 'string' || !Number.isInteger(runs) || runs < 1 || !Number.isInteger(seed)) {
  const names = Object.keys(SIMULATIONS).join('|');
  console.error(`Usage: npm run simulate -- ${names} [--runs N] [--seed S], with whole numbers`);
  process.exit(2);
}

/** @type {{ simulate(options: { runs: number, seed: number }): Record<string, number> }} */
const { simulate } = await import(pathToFileURL(await bundle(`simulate-${name}`, [entry])).href);
console.log(`Simulating ${runs} ${name} with --seed ${seed}`);
const before = process.cpuUsage();
try {
  console.table(simulate({ runs, seed }));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
const { user, system } = process.cpuUsage(before);
console.log(`All passed, in ${((user + system) / 1e6).toFixed(1)} s of processor time.`);
