import type { Simulation, SimulationOptions } from '@tradecraft/competition';
import { FORMAT_INFO, FORMATS } from '@tradecraft/contracts';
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

async function simulate({ json, ...options }: SimulationOptions & { json?: boolean }): Promise<void> {
  const { ImpossibleFormat, simulateTournament } = await import('@tradecraft/competition');
  if (options.rounds !== undefined && !FORMAT_INFO[options.format].pairsEachRound) {
    console.error(`--rounds is ignored: in ${options.format} the number of rounds follows from the teams.`);
  }
  try {
    const simulation = simulateTournament(options);
    console.log(json ? JSON.stringify(simulation) : forPerson(simulation));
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
    .requiredOption('--teams <count>', 'how many teams enter', wholeNumber)
    .option('--rounds <count>', 'of a Swiss; by default, enough to leave one team unbeaten', wholeNumber)
    .option('--seed <seed>', 'the same seed gives the same results', '1')
    .option('--json', 'print the rounds and standings as JSON')
    .action(simulate);
}
