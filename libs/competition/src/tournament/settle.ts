import type { Source } from '../pairing/bracket';
import { isSide, NOBODY, type Seat } from '../side';
import type { Ledger } from './ledger';
import { advancingFrom, isStalled, resultOf } from './result';
import {
  entrantsOn,
  hasWithdrawn,
  isPublished,
  type Match,
  matchOf,
  openGameOf,
  stageOf,
  type Tournament,
} from './state';
import { openUntilOnDeal } from './window-clocks';

function seatFrom(tournament: Tournament, stage: number, source: Source): Seat {
  if (source.from === 'seed') return stageOf(tournament, stage).seeds[source.seed - 1] ?? NOBODY;
  const feeder = matchOf(tournament, source.match);
  const { winner, loser } = advancingFrom(tournament, feeder);
  if (source.from === 'winner') return winner;
  if (source.from === 'loser') return loser;
  if (winner === null) return null;
  const unbeatenTeamLost = isSide(loser) && loser === feeder.home;
  return !unbeatenTeamLost ? NOBODY : source.from === 'replay-winner' ? winner : loser;
}

export function cancelGames(ledger: Ledger, { number, games }: Match, which: 'all' | 'open'): void {
  for (const { id, outcome } of games) {
    if (!outcome || (which === 'all' && outcome.kind === 'won')) {
      ledger.add({ type: 'game-cancelled', match: number, gameId: id });
    }
  }
}

/** The first game that has no winner yet. The home team starts the odd games. */
export function orderGame(ledger: Ledger, match: Match): undefined {
  const won = new Set(
    match.games.filter(({ outcome }) => outcome?.kind === 'won').map(({ number }) => number),
  );
  let number = 1;
  while (won.has(number)) number++;
  const first = (number % 2 === 1 ? match.home : match.away) as string;
  const { newGameId, now } = ledger.context;
  // A correction can call for another game days after the series seemed to be over.
  const afresh = ledger.found.matches[match.number - 1]?.games.every(({ outcome }) => outcome) || undefined;
  const isToArrange = afresh ?? match.games.length === 0;
  ledger.add({
    type: 'game-ordered',
    match: match.number,
    gameId: newGameId(),
    number,
    first,
    at: now,
    afresh,
    openUntil: isToArrange ? openUntilOnDeal(ledger.tournament, match, ledger.context) : undefined,
  });
}

function seat(ledger: Ledger, match: Match): void {
  if (!match.slot) return;
  const home = seatFrom(ledger.tournament, match.stage, match.slot.home);
  const away = seatFrom(ledger.tournament, match.stage, match.slot.away);
  if (home === match.home && away === match.away) return;
  cancelGames(ledger, match, 'all');
  ledger.add({ type: 'match-seated', match: match.number, home, away });
}

export const withdrawnFrom = (tournament: Tournament, { home, away }: Match) =>
  [home, away]
    .filter(isSide)
    .filter((side) => entrantsOn(side).every((entrant) => hasWithdrawn(tournament, entrant)));

/** A match that is still to be decided is forfeited by a team that has left. */
export function forfeitIfLeft(ledger: Ledger, match: Match): void {
  if (!isSide(match.home) || !isSide(match.away) || resultOf(ledger.tournament, match)) return;
  const absent = withdrawnFrom(ledger.tournament, match);
  const award = { kind: 'forfeit', absent, cause: 'withdrawal' } as const;
  if (absent.length > 0) ledger.add({ type: 'match-awarded', match: match.number, award });
}

function moveOn(ledger: Ledger, match: Match): void {
  const { tournament } = ledger;
  if (resultOf(tournament, match)) return cancelGames(ledger, match, 'open');
  if (!isSide(match.home) || !isSide(match.away)) return;
  if (isPublished(tournament, match) && !openGameOf(match) && !isStalled(tournament, match))
    orderGame(ledger, match);
}

/**
 * Adds what follows from any change: seats in the bracket, forfeits by teams that have left, and games to deal or
 * call off. One pass is enough, because a match comes after those that feed it. If only the `changed`
 * matches were touched, the other matches of a table are as they were.
 */
export function settle(ledger: Ledger, changed?: ReadonlySet<number>): void {
  if (ledger.tournament.cancelled) return;
  for (const { number, slot } of ledger.tournament.matches) {
    if (changed && !slot && !changed.has(number)) continue;
    seat(ledger, matchOf(ledger.tournament, number));
    forfeitIfLeft(ledger, matchOf(ledger.tournament, number));
    moveOn(ledger, matchOf(ledger.tournament, number));
  }
}
