import { message, type Message } from '@tradecraft/contracts';
import { openCards, type CluePosition } from './positions';
import { isAgentOf } from './turns';

/** As at the table, the first miss ends the turn, and later picks count for nothing. */
export function scoreTry(
  { view, clue }: CluePosition,
  picks: readonly number[],
): { cards: number[]; found: number } | { refusal: Message } {
  if (clue.hidden) return { refusal: message('refusal.analysis.hiddenClue') };
  const open = new Set(openCards(view.cards, clue.team).map(({ card }) => card));
  if (!picks.every((card) => open.delete(card))) return { refusal: message('refusal.analysis.notOpen') };
  const most = view.turn?.guessesLeft ?? Infinity;
  if (picks.length > most) return { refusal: message('refusal.analysis.tooMany', { count: most }) };

  const miss = picks.findIndex((card) => !isAgentOf(clue.team, view.cards[card]?.identity));
  return miss < 0
    ? { cards: [...picks], found: picks.length }
    : { cards: picks.slice(0, miss + 1), found: miss };
}
