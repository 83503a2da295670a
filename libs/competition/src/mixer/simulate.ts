import { LEAGUE_LIMITS, MIXER_SIDE, TournamentPlan } from '@tradecraft/contracts';
import { pairField, pairingField, standingsOf } from '../formats';
import type { PairingField } from '../formats/format';
import type { EntrantId, LineUp, LineUps, SideId } from '../side';
import { DryRun, ImpossibleFormat, isWithin, MOST_AGENTS_LEFT } from '../simulate';
import { type MatchGame, matchesOf, openGameOf } from '../tournament/state';
import { SMALLEST_TABLE } from './shapes';

export interface MixerOptions {
  players: number;
  sideSize?: number;
  rounds?: number;
  seed: number | string;
}

export interface MixerSimulation {
  rounds: { tables: { red: LineUp; blue: LineUp }[] }[];
  standings: { player: EntrantId; rank: number; points: number }[];
}

const ONE_ASSASSIN_IN = 6;

function requireWithin(value: number, least: number, most: number, what: string, subject: string): void {
  if (!isWithin(value, least, most))
    throw new ImpossibleFormat(`${subject} ${least} to ${most} ${what}, not ${value}.`);
}

/** Plays a whole mixer with random results, by the same commands as a real one. */
export function simulateMixer(
  { players, sideSize = 3, rounds = 4, seed }: MixerOptions,
  pair = pairField,
): MixerSimulation {
  requireWithin(players, SMALLEST_TABLE, LEAGUE_LIMITS.entrants, 'players', 'A mixer takes');
  requireWithin(sideSize, MIXER_SIDE.least, MIXER_SIDE.most, 'people', 'A side has');
  requireWithin(rounds, 1, LEAGUE_LIMITS.swissRounds, 'rounds', 'A mixer has');

  const dry = new DryRun(seed);
  const plan = TournamentPlan.parse({ seeding: 'random', stages: [{ format: 'mixer', rounds, sideSize }] });
  const people = Array.from({ length: players }, (_, index) => [`Player ${index + 1}`, 'here'] as const);
  dry.run({ type: 'plan', plan, timeZone: 'UTC' });
  dry.run({ type: 'take-attendance', people: Object.fromEntries(people) });
  dry.run({ type: 'start-stage', stage: 1, ratings: {} });

  const played = Array.from({ length: rounds }, (_, index) => {
    const round = index + 1;
    const field = { ...(pairingField(dry.tournament) as PairingField), seed: dry.random(2 ** 30) };
    dry.run({ type: 'pair-round', round, field, pairings: pair({ format: 'mixer', field }) });
    dry.run({ type: 'publish-round', stage: 1, round });

    const tables = matchesOf(dry.tournament, 1, round).map((match) => {
      const winner = (dry.random(2) === 0 ? match.home : match.away) as SideId;
      const [agentsLeft, assassin] = [1 + dry.random(MOST_AGENTS_LEFT), dry.random(ONE_ASSASSIN_IN) === 0];
      const outcome = { kind: 'won', winner, margin: agentsLeft, rated: true, agentsLeft, assassin } as const;
      dry.run({ type: 'record-game', gameId: (openGameOf(match) as MatchGame).id, outcome, at: 0 });
      const { home, away } = match.lineUps as LineUps;
      return { red: home, blue: away };
    });
    return { tables };
  });
  const rows = standingsOf(dry.tournament, 1).flat();
  return {
    rounds: played,
    standings: rows.map(({ entrant, points }, index) => ({ player: entrant, rank: index + 1, points })),
  };
}
