import type { Game } from '@tradecraft/rules';

/** A clue that a moderator has hidden is shown to nobody, and nothing can be found by it. */
export const isClueHidden = ({ hiddenClues }: Pick<Game, 'hiddenClues'>, turn: number): boolean =>
  hiddenClues.includes(turn);

/** A hidden line keeps its place, and its words reach nobody. */
export const shownText = ({ text, hidden }: { text: string; hidden: boolean }) =>
  hidden ? { text: '', hidden } : { text };
