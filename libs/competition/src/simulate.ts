import { type Format, LEAGUE_LIMITS, TournamentPlan } from '@tradecraft/contracts';
import { seededRandom } from '@tradecraft/words';
import { pairSwiss } from './pairing/swiss';
import { isTeam, type TeamId } from './seat';
import { standingsOf } from './standings/standings';
import type { TournamentCommand } from './tournament/commands';
import { decide } from './tournament/decide';
import { UNPLANNED } from './tournament/evolve';
import { nextStep } from './tournament/progress';
import { resultOf } from './tournament/result';
import { matchesOf, openGameOf, stageOf, type Tournament } from './tournament/state';
import { swissField } from './tournament/swiss-round';

export interface SimulationOptions {
  format: Format;
  teams: number;
  /** Swiss only. By default, enough to leave one team unbeaten. */
  rounds?: number;
  seed: number | string;
}

export interface Simulation {
  rounds: { matches: { home: TeamId; away: TeamId; winner: TeamId }[]; byes: TeamId[] }[];
  standings: { team: TeamId; rank: number; points: number }[];
}

export class ImpossibleFormat extends Error {}

const MOST_AGENTS_LEFT = 7;

function planFor({ format, teams, rounds }: SimulationOptions) {
  const within = (value: number, least: number, most: number) =>
    Number.isInteger(value) && value >= least && value <= most;
  if (!within(teams, 2, LEAGUE_LIMITS.entrants)) {
    throw new ImpossibleFormat(`A tournament takes 2 to ${LEAGUE_LIMITS.entrants} teams, not ${teams}.`);
  }
  if (format !== 'swiss') return TournamentPlan.parse({ seeding: 'manual', stages: [{ format }] });
  if (rounds !== undefined && !within(rounds, 1, LEAGUE_LIMITS.swissRounds)) {
    throw new ImpossibleFormat(`A Swiss has 1 to ${LEAGUE_LIMITS.swissRounds} rounds, not ${rounds}.`);
  }
  return TournamentPlan.parse({
    seeding: 'manual',
    stages: [{ format, rounds: rounds ?? Math.ceil(Math.log2(teams)) }],
  });
}

function summarise(tournament: Tournament): Simulation {
  const rounds = stageOf(tournament, 1).rounds.map((_, index) => {
    const round: Simulation['rounds'][number] = { matches: [], byes: [] };
    for (const match of matchesOf(tournament, 1, index + 1)) {
      const { home, away } = match;
      const winner = resultOf(tournament, match)?.winner;
      if (winner && isTeam(home) && isTeam(away)) round.matches.push({ home, away, winner });
      else if (winner) round.byes.push(winner);
    }
    return round;
  });
  return {
    rounds: rounds.filter(({ matches, byes }) => matches.length + byes.length > 0),
    standings: standingsOf(tournament, 1)
      .flat()
      .map(({ team, rank, points }) => ({ team, rank, points })),
  };
}

/** Plays a whole tournament with random results, by the same commands as a real one. */
export function simulateTournament(options: SimulationOptions, pair = pairSwiss): Simulation {
  const random = seededRandom(options.seed);
  let games = 0;
  let tournament = UNPLANNED;
  function run(command: TournamentCommand): void {
    const decision = decide(tournament, command, { now: 0, random, newGameId: () => String(++games) });
    if (!decision.ok) throw new ImpossibleFormat(decision.refusal.detail);
    tournament = decision.after;
  }

  run({ type: 'plan', plan: planFor(options), timeZone: 'UTC' });
  run({
    type: 'enter-teams',
    teams: Array.from({ length: options.teams }, (_, index) => `Team ${index + 1}`),
  });
  run({ type: 'start-stage', stage: 1, ratings: {} });

  for (let next = nextStep(tournament); 'round' in next; next = nextStep(tournament)) {
    const { round } = next;
    const field = swissField(tournament);
    if (field) run({ type: 'pair-round', round, field, pairings: pair(field) });
    run({ type: 'publish-round', stage: 1, round });
    for (const match of matchesOf(tournament, 1, round)) {
      const game = openGameOf(match);
      if (!game) continue;
      const winner = (random(2) === 0 ? match.home : match.away) as TeamId;
      const outcome = { kind: 'won', winner, margin: 1 + random(MOST_AGENTS_LEFT), rated: true } as const;
      run({ type: 'record-game', gameId: game.id, outcome, at: 0 });
    }
  }
  return summarise(tournament);
}
