import { searchKey } from '@tradecraft/contracts';

/** A shorter word hides inside too many innocent ones. */
const FOUND_INSIDE_FROM = 4;

const GAP = /[\p{P}\p{Z}\s]/u;
const LETTER = /[\p{L}\p{M}\p{N}]/u;
/** These scripts put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

const isInWord = (character = '') => LETTER.test(character) && !UNSPACED.test(character);

/** Gives a function that puts `standIn` wherever a text names one of the phrases, in any case, accents or spacing. */
export function masker(phrases: readonly string[], standIn: string): (text: string) => string {
  const folded = new Map<string, string>();
  function fold(character: string): string {
    if (!folded.has(character)) folded.set(character, GAP.test(character) ? '' : searchKey(character));
    return folded.get(character) ?? '';
  }
  const keys = new Set(phrases.map((phrase) => [...phrase].map(fold).join('')).filter(Boolean));
  if (keys.size === 0) return (text) => text;

  return (text) => {
    const characters = [...text];
    const parts = characters.map(fold);
    const sources = parts.flatMap((part, index) => Array<number>(part.length).fill(index));
    const letters = parts.join('');
    const covered = new Set<number>();
    for (const key of keys) {
      for (let at = letters.indexOf(key); at >= 0; at = letters.indexOf(key, at + 1)) {
        const [first = 0, last = 0] = [sources[at], sources[at + key.length - 1]];
        const [from, to] = wholeWords(characters, first, last);
        const isInOneWord = !GAP.test(characters.slice(first, last).join(''));
        const isWhole = parts.slice(from, to + 1).join('') === key;
        if (!isWhole && !(isInOneWord && key.length >= FOUND_INSIDE_FROM)) continue;
        for (let index = from; index <= to; index++) covered.add(index);
      }
    }
    return characters
      .map((character, index) => (!covered.has(index) ? character : covered.has(index - 1) ? '' : standIn))
      .join('');
  };
}

/** Widens a span to the ends of the words that it cuts. */
function wholeWords(characters: string[], from: number, to: number): [number, number] {
  while (isInWord(characters[from]) && isInWord(characters[from - 1])) from--;
  while (isInWord(characters[to]) && isInWord(characters[to + 1])) to++;
  return [from, to];
}
