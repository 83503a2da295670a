import { same } from '../same';
import { clockChanged, resumed } from './clocks';
import type { CommandOf } from './commands';
import { deadlinesOf } from './deadlines';
import { endOnScore } from './decide-deadlines';
import { asFirstPlayed, changeResult, isReplaced, withReplacementCancelled } from './decide-results';
import type { TournamentEvent } from './events';
import { evolve } from './evolve';
import type { Ledger, Verdict } from './ledger';
import { resultOf } from './result';
import {
  type Award,
  type GameOutcome,
  type Match,
  type MatchGame,
  matchOf,
  matchOfGame,
  opponentIn,
} from './state';

/** The game that a forfeit cut off. It is where the forfeit can be appealed. */
const carriesForfeit = ({ award, games }: Match, game: MatchGame) =>
  game.outcome?.kind === 'cancelled' && award?.kind === 'forfeit' && game === games.at(-1);

/** News of a game that the tournament has called off, or no longer knows, changes nothing. */
function onGame(ledger: Ledger, gameId: string, decide: (match: Match, game: MatchGame) => Verdict): Verdict {
  const match = matchOfGame(ledger.tournament, gameId);
  const game = match?.games.find(({ id }) => id === gameId);
  if (!match || !game) return undefined;
  return game.outcome?.kind !== 'cancelled' || carriesForfeit(match, game) ? decide(match, game) : undefined;
}

export const noteStart = (ledger: Ledger, { gameId }: CommandOf<'note-start'>): Verdict =>
  onGame(ledger, gameId, (match, { started, outcome }) => {
    if (started || outcome) return undefined;
    const { plan } = ledger.tournament;
    const awaitedStart =
      plan.timeCapMinutes !== null && deadlinesOf(ledger.tournament, match).timeCapAt === null;
    ledger.add({ type: 'match-game-started', match: match.number, gameId });
    // Both teams have shown that they are there, which is all that was left to know.
    if (match.clock.timeUp) return endOnScore(ledger, matchOf(ledger.tournament, match.number));
    return awaitedStart || match.clock.waits
      ? ledger.add(clockChanged(match, { waits: null, capFrom: ledger.context.now }))
      : undefined;
  });

/** A pause, or a challenge, stops the time cap along with the game's own clocks. */
export const notePause = (ledger: Ledger, { gameId, paused, at }: CommandOf<'note-pause'>): Verdict =>
  onGame(ledger, gameId, (match, { outcome }) => {
    const { pausedAt, creditedTo } = match.clock;
    if (outcome || paused === (pausedAt !== null)) return undefined;
    return paused
      ? ledger.add(clockChanged(match, { pausedAt: Math.max(at, creditedTo) }))
      : ledger.add(...resumed(ledger.tournament, match, at));
  });

export function noteAppeal(ledger: Ledger, { gameId, open }: CommandOf<'note-appeal'>): Verdict {
  const match = matchOfGame(ledger.tournament, gameId);
  const isChange = match?.games.some(({ id, underAppeal }) => id === gameId && underAppeal !== open);
  if (!match || !isChange) return undefined;
  const noted = () => ledger.add({ type: 'appeal-noted', match: match.number, gameId, open });
  // An appeal that has just voided a forfeit leaves its game behind, and must still be closed.
  return open ? onGame(ledger, gameId, noted) : noted();
}

export function noteReview(ledger: Ledger, { gameId, open }: CommandOf<'note-review'>): Verdict {
  const match = matchOfGame(ledger.tournament, gameId);
  const game = match?.games.find(({ id }) => id === gameId);
  if (!match || !game || open === !!game.underReview || game.outcome?.kind === 'cancelled') return undefined;
  return ledger.add({ type: 'review-noted', match: match.number, gameId, open });
}

/** An amended forfeit goes the other way, and a void one lets the match be played. */
function forfeitAfterAppeal({ tournament }: Ledger, match: Match, outcome: GameOutcome): Award | null {
  if (outcome.kind !== 'won') return null;
  const asPlayed = resultOf(tournament, { ...match, award: null });
  if (asPlayed?.winner === outcome.winner) return null;
  // A series that was played out stays overruled, and so unrated.
  const absent = [opponentIn(match, outcome.winner) as string];
  return { kind: 'forfeit', absent, cause: asPlayed ? 'organiser' : 'appeal' };
}

/** An appeal can show that a series was over before the game that a team missed. */
function needlessForfeit({ tournament }: Ledger, match: Match, change: TournamentEvent[]): TournamentEvent[] {
  if (match.award?.kind !== 'forfeit' || match.award.cause === 'organiser') return [];
  const after = change.reduce(evolve, tournament);
  const isOver = resultOf(after, { ...matchOf(after, match.number), award: null }) !== null;
  return isOver ? [{ type: 'match-awarded', match: match.number, award: null }] : [];
}

export const recordGame = (
  ledger: Ledger,
  { gameId, outcome: told, at, onAppeal }: CommandOf<'record-game'>,
): Verdict =>
  onGame(ledger, gameId, (match, game) => {
    const outcome = asFirstPlayed(game, told);
    if (carriesForfeit(match, game)) {
      const awarded = {
        type: 'match-awarded',
        match: match.number,
        award: forfeitAfterAppeal(ledger, match, outcome),
      } as const;
      return onAppeal ? changeResult(ledger, match, [awarded], 'later') : undefined;
    }
    if (same(game.outcome, outcome) || isReplaced(match, game)) return undefined;
    if (!game.outcome) ledger.add(...resumed(ledger.tournament, match, at));
    const event = { type: 'game-recorded', match: match.number, gameId, outcome, at } as const;
    const change = withReplacementCancelled(match, event);
    return changeResult(ledger, match, [...change, ...needlessForfeit(ledger, match, change)], 'later');
  });
