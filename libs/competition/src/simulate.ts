import { english, type TeamFormat, FORMAT_INFO, LEAGUE_LIMITS, TournamentPlan } from '@tradecraft/contracts';
import { type Random, seededRandom } from '@tradecraft/words';
import { pairField, pairingField, standingsOf } from './formats';
import { isSide, type EntrantId } from './side';
import type { TournamentCommand } from './tournament/commands';
import { decide } from './tournament/decide';
import { evolve, UNPLANNED } from './tournament/evolve';
import { nextStep } from './tournament/progress';
import { resultOf } from './tournament/result';
import { matchesOf, openGameOf, stageOf, type Tournament } from './tournament/state';

export interface SimulationOptions {
  format: TeamFormat;
  teams: number;
  /** For a format that pairs each round. By default, enough to leave one team unbeaten. */
  rounds?: number;
  seed: number | string;
}

export interface Simulation {
  rounds: { matches: { home: EntrantId; away: EntrantId; winner: EntrantId }[]; byes: EntrantId[] }[];
  standings: { team: EntrantId; rank: number; points: number }[];
}

export class ImpossibleFormat extends Error {}

export const MOST_AGENTS_LEFT = 7;

export const isWithin = (value: number, least: number, most: number) =>
  Number.isInteger(value) && value >= least && value <= most;

/** A tournament that takes the same commands as a real one, and is stored nowhere. */
export class DryRun {
  tournament = UNPLANNED;
  readonly random: Random;
  private ids = 0;

  constructor(seed: number | string) {
    this.random = seededRandom(seed);
  }

  run(command: TournamentCommand): void {
    const decision = decide(this.tournament, command, {
      now: 0,
      random: this.random,
      newGameId: () => String(++this.ids),
    });
    if ('refusal' in decision) throw new ImpossibleFormat(english.render(decision.refusal.message));
    this.tournament = decision.events.reduce(evolve, this.tournament);
  }
}

function planFor({ format, teams, rounds }: SimulationOptions) {
  if (!isWithin(teams, 2, LEAGUE_LIMITS.entrants)) {
    throw new ImpossibleFormat(`A tournament takes 2 to ${LEAGUE_LIMITS.entrants} teams, not ${teams}.`);
  }
  if (!FORMAT_INFO[format].pairsEachRound)
    return TournamentPlan.parse({ seeding: 'manual', stages: [{ format }] });
  if (rounds !== undefined && !isWithin(rounds, 1, LEAGUE_LIMITS.swissRounds)) {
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
      if (winner && isSide(home) && isSide(away)) round.matches.push({ home, away, winner });
      else if (winner) round.byes.push(winner);
    }
    return round;
  });
  return {
    rounds: rounds.filter(({ matches, byes }) => matches.length + byes.length > 0),
    standings: standingsOf(tournament, 1)
      .flat()
      .map(({ entrant, rank, points }) => ({ team: entrant, rank, points })),
  };
}

/** Plays a whole tournament with random results, by the same commands as a real one. */
export function simulateTournament(options: SimulationOptions, pair = pairField): Simulation {
  const dry = new DryRun(options.seed);
  dry.run({ type: 'plan', plan: planFor(options), timeZone: 'UTC' });
  dry.run({
    type: 'enter-teams',
    teams: Array.from({ length: options.teams }, (_, index) => `Team ${index + 1}`),
  });
  dry.run({ type: 'start-stage', stage: 1, ratings: {} });

  for (let next = nextStep(dry.tournament); 'round' in next; next = nextStep(dry.tournament)) {
    const { round } = next;
    const field = pairingField(dry.tournament);
    if (field)
      dry.run({ type: 'pair-round', round, field, pairings: pair({ format: options.format, field }) });
    dry.run({ type: 'publish-round', stage: 1, round });
    for (const match of matchesOf(dry.tournament, 1, round)) {
      const game = openGameOf(match);
      if (!game) continue;
      const winner = (dry.random(2) === 0 ? match.home : match.away) as EntrantId;
      const outcome = { kind: 'won', winner, margin: 1 + dry.random(MOST_AGENTS_LEFT), rated: true } as const;
      dry.run({ type: 'record-game', gameId: game.id, outcome, at: 0 });
    }
  }
  return summarise(dry.tournament);
}
