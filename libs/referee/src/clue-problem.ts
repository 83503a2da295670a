import { english, MAX_CLUE_LENGTH, message, type Message } from '@tradecraft/contracts';
import { characterCount, tidyText } from '@tradecraft/words';

// Spaces and invisible characters don't count, but nobody sends this many of them by accident.
const MAX_RAW_LENGTH = MAX_CLUE_LENGTH * 25;
const TOO_LONG = message('finding.longClue', { most: MAX_CLUE_LENGTH });

/** Why a text can't be a clue at all, whatever the board. */
export function whyNoClue(clue: string): Message | undefined {
  if (clue.length > MAX_RAW_LENGTH) return TOO_LONG;
  if (clue.trim() === '') return message('finding.emptyClue');
  const visible = tidyText(clue);
  if (visible === '') return message('finding.invisibleClue');
  return characterCount(visible) > MAX_CLUE_LENGTH ? TOO_LONG : undefined;
}

/** `whyNoClue` in English, for the command line. */
export function clueProblem(clue: string): string | undefined {
  const why = whyNoClue(clue);
  return why && english.render(why);
}
