import { message } from '@tradecraft/contracts';
import { inSeconds } from '../clock';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import type { Fact, PublicFact } from '../events';
import { after } from '../evolve';
import { isPlayer, keyOf, seatOf, type Playing } from '../game';
import { ended, type CoverRules, type Table } from '../turns/turn-rules';
import { isGuessing, mayMove, teamToAct, turnRulesOf } from '../turns/whose-move';
import { barFromCard, barWhileStopped, onMove, tableOf, type PlayingState } from './guards';

function barStaleBoard({ turn }: Playing, guessesSeen = turn.guessesMade): GameDecision | undefined {
  return guessesSeen === turn.guessesMade ? undefined : refuse('board-changed');
}

export function guess(state: PlayingState, move: CommandOf<'guess'>, context: Context): GameDecision {
  const { game } = state;
  return onMove(game, { turn: move.turn, phases: ['guess', 'sudden-death'] }, context, (seat) => {
    if (context.now < (game.turn.guessFrom ?? 0)) return refuse('too-early');
    return (
      barStaleBoard(game, move.guessesMade) ??
      barFromCard(game, move.card) ??
      turnRulesOf(game).guess(tableOf(state, context.now), seat, move.card)
    );
  });
}

export function pass(state: PlayingState, move: CommandOf<'pass'>, context: Context): GameDecision {
  const { game } = state;
  return onMove(game, { turn: move.turn, phases: ['guess'] }, context, (seat) => {
    const passed: Fact = { type: 'turn-passed', team: seat.team ?? game.turn.team };
    return (
      barStaleBoard(game, move.guessesMade) ??
      (game.turn.guessesMade === 0 ? refuse('must-guess') : undefined) ??
      accept(passed, ...turnRulesOf(game).endTurn(tableOf(state, context.now)))
    );
  });
}

/** Settles the cover phase with a card, or with none. */
export function settleCover(table: Table, rules: CoverRules, card?: number, timedOut?: true): Fact[] {
  const { turn } = table.game;
  const choice: PublicFact =
    card === undefined
      ? { type: 'cover-declined', team: turn.team, timedOut }
      : { type: 'agent-covered', team: turn.team, card, identity: rules.identity(turn), timedOut };
  return [choice, ...rules.whatFollows({ ...table, game: after(table.game, choice) })];
}

export function cover(
  state: PlayingState,
  move: CommandOf<'cover-agent' | 'decline-cover'>,
  context: Context,
) {
  const { game } = state;
  return onMove(game, { turn: move.turn, phases: ['cover'] }, context, () => {
    const table = tableOf(state, context.now);
    const rules = turnRulesOf(game).cover;
    if (!rules) return refuse('wrong-phase');
    if (move.type === 'decline-cover') {
      return rules.optional ? accept(...settleCover(table, rules)) : refuse('must-cover');
    }
    const isAgent = keyOf(table.key, game.turn.team)[move.card] === rules.identity(game.turn);
    return (
      barFromCard(game, move.card) ??
      (isAgent ? accept(...settleCover(table, rules, move.card)) : refuse('bad-cover'))
    );
  });
}

export function turnHourglass(
  { game }: PlayingState,
  { turn }: CommandOf<'turn-hourglass'>,
  context: Context,
) {
  const seat = seatOf(game, context.actor.id);
  if (!seat) return refuse('not-seated');
  if (turn !== game.turn.number) return refuse('stale-turn');
  if (game.rules.clock !== 'hourglass' || game.turn.deadline !== null) return refuse('no-hourglass');
  // From whoever gave the clue, it would be a signal to their guessers.
  const gaveClue = isGuessing(game) && !mayMove(game, seat) && seat.team === teamToAct(game);
  if (gaveClue) return refuse('not-your-role', message('refusal.games.hurryOwnTeam'));
  const guessFrom = (game.turn.phase === 'guess' && game.turn.guessFrom) || 0;
  const deadline = inSeconds(Math.max(context.now, guessFrom), game.rules.hourglassSeconds);
  return barWhileStopped(game) ?? accept({ type: 'hourglass-turned', deadline });
}

export function resign({ game }: PlayingState, { actor }: Context): GameDecision {
  const seat = seatOf(game, actor.id);
  if (!seat) return refuse('not-seated');
  if (!isPlayer(seat) || seat.team === null) return refuse('not-your-role');
  return accept(
    { type: 'team-resigned', team: seat.team },
    ended(turnRulesOf(game).resultOfLoss(seat.team, 'resigned')),
  );
}
