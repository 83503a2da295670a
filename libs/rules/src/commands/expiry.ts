import { liveQuestion, runningDeadline } from '../clock';
import { accept, type Context, type GameDecision } from '../decision';
import type { Fact } from '../events';
import { keyOf, uncoveredCards } from '../game';
import { isAllowedBySilence } from '../questions';
import { ended } from '../turns/turn-rules';
import { teamToAct, turnRulesOf } from '../turns/whose-move';
import { closeCase } from './cases';
import { tableOf, type PlayingState } from './guards';
import { settleCover } from './moves';
import { resumed } from './repairs';

function turnTimedOut(state: PlayingState, { now, random }: Context): Fact[] {
  const { game } = state;
  const table = tableOf(state, now);
  const rules = turnRulesOf(game);

  if (game.turn.phase === 'cover' && rules.cover) {
    const { cover } = rules;
    const key = keyOf(table.key, game.turn.team);
    const agents = uncoveredCards(game).filter((card) => key[card] === cover.identity(game.turn));
    // At random, since always taking the first would show which cards before it are not agents.
    return settleCover(table, cover, cover.optional ? undefined : agents[random(agents.length)], true);
  }

  const team = game.turn.phase === 'sudden-death' ? null : teamToAct(game);
  const timeout: Fact = { type: 'time-ran-out', team };
  const isAbandoned = game.timeoutsInARow + 1 >= game.rules.timeoutsToAbandon;
  return [timeout, ...(isAbandoned ? [ended({ winner: null, reason: 'abandoned' })] : rules.endTurn(table))];
}

/** Does what is due, and nothing when nothing is, so any node may send it any number of times. */
export function expire(state: PlayingState, context: Context): GameDecision {
  const { game } = state;
  const { now } = context;
  const question = liveQuestion(state);
  if (question && question.deadline <= now) {
    const allowed = isAllowedBySilence(game, state.secrets.answers, question);
    return accept({ type: 'question-answered', word: question.word, allowed });
  }
  if ((runningDeadline(game) ?? Infinity) > now) return accept();

  if (game.pause) return accept(resumed(game, now));
  if (game.case)
    return accept(...closeCase(state, { verdict: 'valid', rule: game.case.rule, how: 'deadline' }, now));
  return accept(...turnTimedOut(state, context));
}
