import { type Message, message } from '@tradecraft/contracts';
import { same } from '../same';
import { qualifiersOf } from '../standings/qualifiers';
import type { Choice, CommandOf, Ruling } from './commands';
import { discardDraft, reseedStage } from './draw';
import type { TournamentEvent } from './events';
import { type Ledger, type Refusal, refuse, type Verdict } from './ledger';
import { isDraft } from './progress';
import { ratingEvents } from './rated-games';
import { advancingBy, advancingFrom, hasBegun, isComplete, resultOf, tally } from './result';
import { forfeitIfLeft, settle, withdrawnFrom } from './settle';
import {
  type GameOutcome,
  type Match,
  type MatchGame,
  matchOf,
  planOf,
  hasSide,
  type Tournament,
} from './state';

/** What later matches take from this one: who goes on in its bracket, or who qualifies from its stage. */
function legacyOf(tournament: Tournament, { number, slot, stage }: Match): unknown {
  if (slot) return advancingBy(tournament, matchOf(tournament, number));
  return stage < tournament.stages.length ? qualifiersOf(tournament, stage) : null;
}

/** Lets later matches follow from the match's result as it now stands. */
function followResult(ledger: Ledger, { number, stage }: Match): void {
  if (matchOf(ledger.tournament, number).hold)
    ledger.add({ type: 'hold-changed', match: number, hold: null });
  const nextStage = ledger.tournament.stages[stage];
  const seeds = nextStage && qualifiersOf(ledger.tournament, stage);
  if (seeds && !same(seeds, nextStage.seeds)) reseedStage(ledger, stage + 1, seeds);
  settle(ledger);
}

/** The matches with play in them that `events` would wipe. */
export function wipedBy(tournament: Tournament, events: readonly TournamentEvent[]): Match[] {
  const reseated = new Set(events.flatMap((event) => (event.type === 'match-seated' ? [event.match] : [])));
  const redrawn = Math.min(...events.flatMap((event) => (event.type === 'stage-drawn' ? [event.stage] : [])));
  return tournament.matches.filter(
    (match) => (reseated.has(match.number) || match.stage >= redrawn) && hasBegun(match),
  );
}

/** Every change to a result goes this way, so none can wipe a played match without the organiser's choice. */
export function changeResult(
  ledger: Ledger,
  match: Match,
  change: TournamentEvent[],
  choice?: Choice | 'later',
): Verdict {
  const before = ledger.tournament;
  const resultBefore = resultOf(before, match);
  ledger.add(...change);
  forfeitIfLeft(ledger, matchOf(ledger.tournament, match.number));
  ledger.add(...ratingEvents(ledger.tournament, matchOf(ledger.tournament, match.number)));
  if (!same(resultBefore, resultOf(ledger.tournament, matchOf(ledger.tournament, match.number))))
    discardDraft(ledger);
  if (same(legacyOf(before, match), legacyOf(ledger.tournament, match))) return undefined;

  const trial = ledger.fork();
  followResult(trial, match);
  const wiped = wipedBy(before, trial.events);
  if (wiped.length === 0 || choice === 'replay') return ledger.add(...trial.events);
  if (!choice) {
    const matches = wiped.slice(0, 10).map(({ number }) => String(number));
    return refuse(
      'choice-needed',
      message('refusal.tournaments.choiceNeeded', { count: wiped.length, matches }),
    );
  }
  const { winner, loser } = advancingFrom(before, match);
  return ledger.add({
    type: 'hold-changed',
    match: match.number,
    hold: { winner, loser, awaitsChoice: choice === 'later' },
  });
}

export const choose = (ledger: Ledger, { match: number, choice }: CommandOf<'choose'>): Verdict =>
  ledger.onMatch(number, (match) => {
    if (!match.hold) return refuse('out-of-order', message('refusal.tournaments.nothingToChoose'));
    if (choice === 'keep' && !match.hold.awaitsChoice) return undefined;
    if (choice === 'keep')
      return ledger.add({
        type: 'hold-changed',
        match: number,
        hold: { ...match.hold, awaitsChoice: false },
      });
    followResult(ledger, match);
    return undefined;
  });

function eventFor({ tournament, context }: Ledger, match: Match, ruling: Ruling): TournamentEvent | Refusal {
  const invalid = (why: Message) => refuse('invalid-result', why);
  const awarded = (award: Match['award']) => ({ type: 'match-awarded', match: match.number, award }) as const;
  const stranger = refuse('not-in-match', message('refusal.tournaments.notInMatch'));
  switch (ruling.kind) {
    case 'reopen': {
      if (!match.award) return invalid(message('refusal.tournaments.nothingToReopen'));
      const isToBePlayed = !resultOf(tournament, { ...match, award: null });
      return isToBePlayed && withdrawnFrom(tournament, match).length > 0
        ? invalid(message('refusal.tournaments.reopenWithdrawn'))
        : awarded(null);
    }
    case 'forfeit': {
      const absent = [...new Set(ruling.absent)];
      if (absent.length === 0 || !absent.every((side) => hasSide(match, side))) return stranger;
      return awarded({ kind: 'forfeit', absent, cause: 'organiser' });
    }
    case 'entered': {
      if (!ruling.games.every(({ winner }) => hasSide(match, winner))) return stranger;
      const { bestOf } = planOf(tournament, match.stage);
      const score = tally(match, ruling.games, bestOf);
      if (!isComplete(score, bestOf)) return invalid(message('refusal.tournaments.tooFewGames', { bestOf }));
      if (score.homeGames + score.awayGames < ruling.games.length)
        return invalid(message('refusal.tournaments.tooManyGames', { bestOf }));
      return awarded({ kind: 'entered', games: ruling.games });
    }
    case 'game': {
      const { gameId, winner } = ruling;
      const game = match.games.find(({ id }) => id === gameId);
      if (!game?.outcome || game.outcome.kind === 'cancelled')
        return invalid(message('refusal.tournaments.gameNotFinished'));
      if (match.award) return invalid(message('refusal.tournaments.awarded'));
      if (winner !== null && !hasSide(match, winner)) return stranger;
      if (winner === (game.outcome.kind === 'won' ? game.outcome.winner : null))
        return invalid(message('refusal.tournaments.sameResult'));
      if (isReplaced(match, game)) return invalid(message('refusal.tournaments.gameReplaced'));
      const rated = game.outcome.kind === 'won' ? game.outcome.rated : game.started;
      const outcome: GameOutcome =
        winner === null ? { kind: 'void' } : asFirstPlayed(game, { kind: 'won', winner, margin: 0, rated });
      return { type: 'game-recorded', match: match.number, gameId, outcome, at: context.now };
    }
  }
}

/** Undoing a correction leaves no trace in the tables. */
export const asFirstPlayed = ({ firstOutcome }: MatchGame, outcome: GameOutcome): GameOutcome =>
  outcome.kind === 'won' && firstOutcome?.kind === 'won' && outcome.winner === firstOutcome.winner
    ? firstOutcome
    : outcome;

export const isReplaced = ({ games }: Match, game: MatchGame) =>
  games.some((other) => other !== game && other.number === game.number && other.outcome?.kind === 'won');

/** A game that gets a winner after all no longer needs the one that was dealt in its place. */
export function withReplacementCancelled(match: Match, event: TournamentEvent): TournamentEvent[] {
  if (event.type !== 'game-recorded' || event.outcome.kind !== 'won') return [event];
  const number = match.games.find(({ id }) => id === event.gameId)?.number;
  const spare = match.games.filter(
    (game) => game.number === number && game.id !== event.gameId && !game.outcome,
  );
  return [
    event,
    ...spare.map(({ id }) => ({ type: 'game-cancelled', match: match.number, gameId: id }) as const),
  ];
}

export const setResult = (
  ledger: Ledger,
  { match: number, ruling, note, choice }: CommandOf<'set-result'>,
): Verdict =>
  ledger.onMatch(number, (match) => {
    if (isDraft(ledger.tournament, match))
      return refuse('out-of-order', message('refusal.tournaments.publishRoundFirst', { round: match.round }));
    const event = eventFor(ledger, match, ruling);
    if ('code' in event) return event;

    if (note && event.type === 'match-awarded' && same(event.award, match.award)) return undefined;

    const change = withReplacementCancelled(match, event);
    if (note) {
      const game = event.type === 'game-recorded' ? event : { gameId: null, outcome: null };
      change.push({
        type: 'match-corrected',
        match: number,
        note,
        at: ledger.context.now,
        gameId: game.gameId,
        outcome: game.outcome,
      });
    } else if (ruling.kind === 'game' || resultOf(ledger.tournament, match)) {
      return refuse('reason-needed', message('refusal.tournaments.reasonNeeded'));
    }
    return changeResult(ledger, match, change, choice);
  });
