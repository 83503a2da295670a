import { Command, InvalidArgumentError, Option } from 'commander';
import { availableParallelism, cpus } from 'node:os';
import { inspect } from 'node:util';
import { compare } from './comparison';
import { measureGrowth } from './growth/growth';
import { measureNight, NIGHT_PARTS, type NightOptions } from './night/night';
import { measureScale } from './scale';
import { withServices, type Services } from './services';

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(text);
}

const run = (name: string, description: string) =>
  new Option(`--${name}`, description).conflicts(
    ['scale', 'soak', 'growth', 'night'].filter((other) => other !== name),
  );

const flags = new Command('npm run bench --')
  .description('Compares the server with the peer and the floor, unless a flag chooses another run.')
  .addOption(run('night', 'a round of 256 teams with 500 pages open, uploads, exports and moves over HTTP'))
  .addOption(run('scale', 'many games at a human pace, and a crowd on one of them, for a minute'))
  .addOption(run('soak', 'the same for twenty minutes'))
  .addOption(run('growth', 'reads, moves and a rebuild, with ten times as many stored games'))
  .option(
    '--games <count>',
    'live games (default: 2000), or with --growth stored games (default: 100000)',
    count,
  )
  .option('--rounds <count>', 'passes for each server (default: 5, or with --night 2)', count)
  .addOption(new Option('--only <part>', 'one part of --night').choices(NIGHT_PARTS))
  .option('--json', 'print one JSON object')
  .parse()
  .opts<{
    scale?: true;
    soak?: true;
    growth?: true;
    night?: true;
    games?: number;
    rounds?: number;
    only?: NightOptions['only'];
    json?: true;
  }>();

function measure(services: Services): Promise<object> {
  if (flags.night) return measureNight(services, { passes: flags.rounds ?? 2, only: flags.only });
  if (flags.growth) return measureGrowth(services, flags.games ?? 100_000);
  if (flags.scale || flags.soak) return measureScale(services, flags.games ?? 2000, flags.soak ? 20 : 1);
  return compare(services, flags.rounds ?? 5);
}

const figures = await withServices(measure);
const machine = { processor: cpus()[0]?.model, cores: availableParallelism(), node: process.version };
const report = { ...figures, machine };
console.log(flags.json ? JSON.stringify(report) : inspect(report, { depth: null, breakLength: 120 }));
