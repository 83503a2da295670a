import { lookUp } from '../lexicon';

const BRITISH_TO_AMERICAN: [british: RegExp, american: string][] = [
  [/(?<=[tbg])re(?=s?$)/, 'er'],
  [/(?<=..)our/, 'or'],
  [/(?<=..[iy])s(?=e|ing|ation)/, 'z'],
  [/ence$/, 'ense'],
  [/ogue$/, 'og'],
  [/mme$/, 'm'],
  [/[ao]e(?=..)/, 'e'],
  [/ll(?=ed|ing|er|or)/, 'l'],
  [/ough/, 'ow'],
  [/aught/, 'aft'],
  [/oul(?=[dt])/, 'ol'],
  [/que$/, 'ck'],
  [/ph/, 'f'],
  [/^aero/, 'air'],
  [/ium$/, 'um'],
  [/ey$/, 'ay'],
  [/ey$/, 'y'],
  [/y(?=[^aeiou])/, 'i'],
  [/^py/, 'pa'],
  [/^sc/, 'sk'],
  [/c$/, 'k'],
  [/xe$/, 'x'],
  [/^mou/, 'mu'],
];

/** The American spellings of a word. The dictionary must agree, or FOUR would be a spelling of FOR. */
export function americanSpellings(word: string): string[] {
  const entry = lookUp(word);
  return BRITISH_TO_AMERICAN.filter(([british]) => british.test(word))
    .map(([british, american]) => word.replace(british, american))
    .filter((spelling) => entry?.synonyms.includes(spelling));
}
