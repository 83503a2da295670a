import type {
  LineUp,
  MixerOptions,
  MixerSimulation,
  Simulation,
  SimulationOptions,
} from '@tradecraft/competition';
import { type Format, FORMAT_INFO, FORMATS } from '@tradecraft/contracts';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { StartupError } from '../platform/startup-error';

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

function forPerson({ rounds, standings }: Simulation): string {
  return [
    ...rounds.flatMap(({ matches, byes }, index) => [
      `Round ${index + 1}`,
      ...matches.map(({ home, away, winner }) => `  ${home} v ${away}: ${winner} wins`),
      ...byes.map((team) => `  ${team} has a bye`),
    ]),
    '',
    'Rank  Team      Points',
    ...standings.map(
      ({ rank, team, points }) =>
        `${String(rank).padStart(4)}  ${team.padEnd(10)}${String(points).padStart(6)}`,
    ),
  ].join('\n');
}

function mixerForPerson({ rounds, standings }: MixerSimulation): string {
  const side = ({ spymaster, operatives }: LineUp) => [`${spymaster} (spymaster)`, ...operatives].join(', ');
  return [
    ...rounds.flatMap(({ tables }, index) => [
      `Round ${index + 1}`,
      ...tables.map(({ red, blue }, table) => `  Table ${table + 1}: ${side(red)} v ${side(blue)}`),
    ]),
    '',
    'Rank  Player      Points',
    ...standings.map(
      ({ rank, player, points }) =>
        `${String(rank).padStart(4)}  ${player.padEnd(12)}${String(points).padStart(6)}`,
    ),
  ].join('\n');
}

type Flags = Partial<MixerOptions> &
  Pick<SimulationOptions, 'seed'> & { format: Format; teams?: number; json?: boolean };

async function simulate({ json, format, teams, players, ...options }: Flags): Promise<void> {
  const { ImpossibleFormat, simulateMixer, simulateTournament } = await import('@tradecraft/competition');
  if (options.rounds !== undefined && !FORMAT_INFO[format].pairsEachRound) {
    console.error(`--rounds is ignored: in ${format} the number of rounds follows from the teams.`);
  }
  const print = <Run>(run: Run, inWords: (run: Run) => string) =>
    console.log(json ? JSON.stringify(run) : inWords(run));
  try {
    if (format === 'mixer') {
      if (players === undefined || teams !== undefined)
        throw new StartupError('A mixer takes --players, and no --teams.');
      return print(simulateMixer({ ...options, players }), mixerForPerson);
    }
    if (teams === undefined || (players ?? options.sideSize) !== undefined)
      throw new StartupError(`${format} takes --teams. --players and --side-size are for a mixer.`);
    print(simulateTournament({ ...options, format, teams }), forPerson);
  } catch (error) {
    throw error instanceof ImpossibleFormat ? new StartupError(error.message) : error;
  }
}

export function addTournamentCommand(program: Command): void {
  program
    .command('tournament')
    .description('try out tournament formats')
    .command('simulate')
    .description('play a tournament with random results through the real pairing code')
    .addOption(new Option('--format <format>').choices(FORMATS).makeOptionMandatory())
    .option('--teams <count>', 'how many teams enter', wholeNumber)
    .option('--players <count>', 'how many people enter a mixer', wholeNumber)
    .option('--side-size <count>', 'of a mixer: the size to aim for, 2 to 4; by default 3', wholeNumber)
    .option(
      '--rounds <count>',
      'of a Swiss, by default enough to leave one team unbeaten; or of a mixer, by default 4',
      wholeNumber,
    )
    .option('--seed <seed>', 'the same seed gives the same results', '1')
    .option('--json', 'print the rounds and standings as JSON')
    .action(simulate);
}
