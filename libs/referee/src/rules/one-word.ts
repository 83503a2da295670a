import { message } from '@tradecraft/contracts';
import { compoundSplits } from '../english/compounds';
import { inflectionBases } from '../english/inflection';
import { isA, isEveryday, lookUp, type Entry } from '../lexicon';
import type { Term } from '../term';
import { doubtful, invalid, named, type Objection, type Table } from './rule';

// Vietnamese writes a space between the syllables of one word.
const SPACED_SYLLABLES = 'vi';
const LONGEST_COMPOUND = 3;
// Shorter words turn up by accident in names and misspellings.
const SURE_PART = 5;

function phraseEntry({ words }: Term, gap: string): Entry | undefined {
  const last = words.at(-1) ?? '';
  return [last, ...inflectionBases(last).keys()]
    .map((form) => lookUp([...words.slice(0, -1), form].join(gap)))
    .find((entry) => entry !== undefined);
}

function severalWords(clue: Term, { allow }: Table): Objection | undefined {
  const given = named(clue);
  const isEnglish = clue.language === 'en';
  const isSpaced = clue.folded.includes(' ');
  const entry = isEnglish
    ? (phraseEntry(clue, '-') ?? phraseEntry(clue, ' ') ?? phraseEntry(clue, ''))
    : undefined;
  const [compounds, names] = [allow.includes('compounds'), allow.includes('names')];
  const hasName = clue.words.some((word) => isA(lookUp(word), 'pu') || !lookUp(word));

  if (compounds && (isEnglish ? entry && isA(entry, 'nvar') : clue.words.length <= LONGEST_COMPOUND))
    return undefined;
  if (names && (!isEnglish || (entry ? isA(entry, 'p') : hasName))) return undefined;
  if (compounds || names) {
    const kind = compounds && names ? 'CompoundOrName' : compounds ? 'Compound' : 'Name';
    return doubtful('one-word', message(`finding.unknown${kind}`, { clue: given }));
  }
  return isSpaced && clue.language !== SPACED_SYLLABLES
    ? invalid('one-word', message('finding.severalWords', { clue: given }))
    : doubtful('one-word', message('finding.joinedWords', { clue: given }));
}

/** Only with its letters set apart, as in F.B.I. Written solid, an acronym passes for a word, as LASER does. */
const isAcronym = ({ words }: Term): boolean =>
  words.length > 1 && words.every((word) => /^\p{L}$/u.test(word));

export function oneWord(clue: Term, table: Table): Objection | undefined {
  if (isAcronym(clue)) {
    return table.allow.includes('acronyms')
      ? undefined
      : doubtful('one-word', message('finding.acronym', { clue: named(clue) }));
  }
  if (clue.words.length > 1) return /^[\d.,:]+$/.test(clue.folded) ? undefined : severalWords(clue, table);
  if (clue.language !== 'en' || [...clue.forms.keys()].some(lookUp) || clue.roots.size > 0) return undefined;

  const split = compoundSplits(clue.joined).find(({ first, last }) =>
    [first, last].every((part) => part.length >= SURE_PART && isEveryday(lookUp(part))),
  );
  if (!split) return undefined;
  const spaced = lookUp(`${split.first} ${split.last}`);
  if (spaced && table.allow.includes(isA(spaced, 'p') ? 'names' : 'compounds')) return undefined;
  const [first, last] = [split.first.toUpperCase(), split.last.toUpperCase()];
  return doubtful('one-word', message('finding.runTogether', { clue: named(clue), first, last }));
}
