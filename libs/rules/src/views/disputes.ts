import type { GameView, RulingEffect } from '@tradecraft/contracts';
import { findingView } from '../findings';
import { isPlaying, type Game, type Playing } from '../game';
import { isAllowedBySilence, standingAnswers } from '../questions';
import type { Secrets } from '../secrets';
import { isBeingGuessed } from '../turns/turn-rules';
import { turnRulesOf } from '../turns/whose-move';

function effectOfInvalid(game: Playing): RulingEffect | undefined {
  const clue = game.clues.at(-1);
  const penalty = clue && turnRulesOf(game).penaltyFor(game, clue);
  if (!clue || penalty === 'void' || penalty === 'award') return undefined;
  if (penalty === 'cover') return isBeingGuessed(game, clue) ? 'end-turn-and-cover' : 'cover';
  if (penalty !== 'lose-turn') return penalty;

  const turnsLeft = game.duet?.turnsLeft ?? 0;
  if (turnsLeft > 1) return 'lose-turn';
  return game.turn.phase === 'clue' ? 'sudden-death' : 'nothing';
}

export const caseView = (game: Game): GameView['case'] =>
  game.case && isPlaying(game) ? { ...game.case, ifInvalid: effectOfInvalid(game) } : undefined;

/** For those who may hear the team on turn. */
export function questionViews(game: Game, { question, cleared, answers }: Secrets): Partial<GameView> {
  const parts: Partial<GameView> = {};
  const standing = standingAnswers(game, answers);
  if (standing.length > 0)
    parts.answers = standing.map(({ word, allowed, silent }) => ({ word, allowed, silent }));
  if (cleared) parts.clearedClue = { word: cleared.word, count: cleared.count };
  if (question) {
    const { team, word, count, held, findings, deadline, remaining } = question;
    const allowedBySilence = isAllowedBySilence(game, answers, question);
    parts.question = {
      team,
      word,
      count,
      held,
      findings: findings.map(findingView),
      deadline,
      remaining,
      allowedBySilence,
    };
  }
  return parts;
}
