import { message } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { authorityOf } from '../authority';
import { accept, refuse, type CommandOf, type Context, type GameDecision } from '../decision';
import type { Fact } from '../events';
import type { Game } from '../game';
import type { GameState } from '../state';

/** A game under way keeps the delay that its spectators were promised. */
export function changeDelay({ game }: GameState, { seconds }: CommandOf<'change-delay'>): GameDecision {
  const { mode, rules, pack, teamNames } = game;
  if (game.status !== 'lobby' || rules.spectatorDelaySeconds === seconds) return accept();
  const settings = { mode, rules: { ...rules, spectatorDelaySeconds: seconds }, pack, teamNames };
  return accept({ type: 'settings-changed', settings });
}

/** Every turn in which the word of this turn's clue was given. */
function turnsOfWord({ clues }: Game, turn: number): number[] {
  const word = clues.find((clue) => clue.turn === turn)?.word;
  if (word === undefined) return [];
  return clues.filter((clue) => foldWord(clue.word) === foldWord(word)).map((clue) => clue.turn);
}

export function hideClue({ game }: GameState, { clue: turn, note }: CommandOf<'hide-clue'>): GameDecision {
  const turns = turnsOfWord(game, turn);
  if (turns.length === 0) return refuse('no-clue');
  const shown = turns.filter((clue) => !game.hiddenClues.includes(clue));
  return accept(...shown.map((clue): Fact => ({ type: 'clue-hidden', clue, note })));
}

/** Anyone can take a casual game's moderator seat, so it can't undo what staff did. */
export function restoreClue(
  { game }: GameState,
  { clue: turn, note }: CommandOf<'restore-clue'>,
  { actor }: Context,
): GameDecision {
  const word = game.clues.find((clue) => clue.turn === turn)?.word;
  if (word === undefined) return refuse('no-clue');
  if (word === '') return refuse('no-clue', message('refusal.moderation.importedHidden'));

  const hidden = turnsOfWord(game, turn).filter((clue) => game.hiddenClues.includes(clue));
  if (!authorityOf(game, actor) && hidden.some((clue) => !game.hiddenFromSeat?.includes(clue)))
    return refuse('not-moderator', message('refusal.moderation.hiddenByStaff'));
  return accept(...hidden.map((clue): Fact => ({ type: 'clue-restored', clue, note })));
}
