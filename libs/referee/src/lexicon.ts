import { LRUCache } from 'lru-cache';
import { sortedTable } from './sorted-table';

export interface Entry {
  /**
   * A letter each: WordNet's `n`oun, `v`erb, `a`djective, adve`r`b, `p`roper name and all `c`apitals;
   * `t` if it names a made thing; `u` if mostly capitalised in use; `d` if English also spells it with diacritics.
   */
  classes: string;
  /** The smallest SCOWL word list that has it, from 10 (basic) to 70 (obscure); Infinity if none does. */
  level: number;
  /** Uses in the 51 million words of SUBTLEX-US. */
  count: number;
  /** Phonemes. A vowel ends in its stress: 1 or 2, or 0 for none. */
  sounds: string[];
  /** The words of which it is an irregular form. */
  bases: string[];
  /** The words that WordNet links to it by derivation. */
  kin: string[];
  /** The words of its definitions and nearest senses that resemble it. */
  echoes: string[];
  /** Its synonyms that are spelt much like it. */
  synonyms: string[];
}

// SCOWL's levels: the words that every speaker uses, and those that every speaker knows.
const BASIC_LEVEL = 20;
export const EVERYDAY_LEVEL = 35;

const fieldsOf = sortedTable(new URL('../data/english-lexicon.tsv.gz', import.meta.url));

const relatives = sortedTable(new URL('../data/english-relatives.tsv.gz', import.meta.url));

/** The words that look like a word, and whose translations or definitions show that it is no accident. */
export const relativesOf = (word: string): string[] => relatives(word) ?? [];

const strangers = sortedTable(new URL('../data/english-strangers.tsv.gz', import.meta.url));

/** Whether the translations of a word and of its seeming root have nothing in common: BADGER and BADGE. */
export const isStrangerTo = (word: string, root: string): boolean => strangers(word)?.includes(root) ?? false;

const listed = (field: string | undefined, separator = ','): string[] =>
  field ? field.split(separator) : [];

// Several rules ask about the same clue, and people's clues repeat.
const entries = new LRUCache<string, { entry: Entry | undefined }>({ max: 5000 });

/** What is known of an English word or phrase, given in lower case and without accents. */
export function lookUp(word: string): Entry | undefined {
  let known = entries.get(word);
  if (!known) entries.set(word, (known = { entry: readEntry(word) }));
  return known.entry;
}

function readEntry(word: string): Entry | undefined {
  const fields = fieldsOf(word);
  if (!fields) return undefined;
  const [classes = '', level, count, sounds, bases, kin, echoes, synonyms] = fields;
  return {
    classes,
    level: Number(level) || Infinity,
    count: Number(count ?? 0),
    sounds: listed(sounds, ' '),
    bases: listed(bases),
    kin: listed(kin),
    echoes: listed(echoes),
    synonyms: listed(synonyms),
  };
}

export const isA = (entry: Entry | undefined, classes: string): boolean =>
  entry !== undefined && [...classes].some((wordClass) => entry.classes.includes(wordClass));

export const isBasic = (entry: Entry | undefined): boolean =>
  entry !== undefined && entry.level <= BASIC_LEVEL;

/** A dictionary word that most speakers know, as opposed to a name, an abbreviation or a curiosity. */
export const isEveryday = (entry: Entry | undefined): boolean =>
  entry !== undefined && (entry.level <= EVERYDAY_LEVEL || (entry.level <= 50 && entry.count >= 20));

/** In a dictionary, and not merely heard in a film. */
export const isListed = (entry: Entry | undefined): boolean =>
  entry !== undefined && (entry.level <= 70 || isA(entry, 'nvarpc'));
