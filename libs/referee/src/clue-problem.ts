import { MAX_CLUE_LENGTH } from '@tradecraft/contracts';
import { characterCount, tidyText } from '@tradecraft/words';

// Spaces and invisible characters don't count, but nobody sends this many of them by accident.
const MAX_RAW_LENGTH = MAX_CLUE_LENGTH * 25;
const TOO_LONG = `The clue is too long. It may have at most ${MAX_CLUE_LENGTH} characters.`;

/** Why a text can't be a clue at all, whatever the board. */
export function clueProblem(clue: string): string | undefined {
  if (clue.length > MAX_RAW_LENGTH) return TOO_LONG;
  if (clue.trim() === '') return 'The clue is empty. Type a word.';
  const visible = tidyText(clue);
  if (visible === '') return 'The clue has only invisible characters. Type a word.';
  return characterCount(visible) > MAX_CLUE_LENGTH ? TOO_LONG : undefined;
}
