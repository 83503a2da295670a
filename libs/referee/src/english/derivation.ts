import { isA, isEveryday, isListed, isStrangerTo, lookUp } from '../lexicon';
import { link, type Links } from '../morphology';
import { cutsAnEnding, isTiedTo, spellingsBefore } from './inflection';
import { isHeardIn } from './sounds';

type Affixes = Record<string, string>;

const affixes = (byClasses: Affixes): [affix: string, classes: string][] =>
  Object.entries(byClasses).flatMap(([classes, list]) =>
    list.split(' ').map((affix): [string, string] => [affix, classes]),
  );

// Affixes that speakers still add freely, by the word classes that take them. The shape alone raises a doubt.
const LIVING_SUFFIXES = affixes({
  v: 'er or able ment ation ive ee ance',
  nv: 'ful less',
  n: 'y ie ish like hood ship dom let ette ess ous ery wise ward age',
  nap: 'ness ly ist ism ize ise ify ian ic ical al ity esque',
});
const LIVING_PREFIXES = affixes({
  nva: 'un non anti semi mini micro mega super ultra hyper multi inter sub counter arch mid',
  v: 're mis pre',
});

// Affixes that are as often an accident of spelling. They count when the dictionary ties the two words together.
const OLD_SUFFIXES = (
  'a an ant ar arian ary ate atic ative ator atory ce cy ean eer en ence ent eous ern ese et eth ial ible ice ics ' +
  'ier ile in ine ion ior ious ite ition itude ium ling n o oid ology ory ose ry some ster t th tion ty ual ular ' +
  'ule uous ure yer'
).split(' ');
const OLD_PREFIXES = 'a be bi co con de dis em en ex fore il im in ir post pro tele trans tri'.split(' ');

const SUFFIXES = [...LIVING_SUFFIXES, ...OLD_SUFFIXES.map((suffix): [string, string] => [suffix, ''])];
const PREFIXES = [...LIVING_PREFIXES, ...OLD_PREFIXES.map((prefix): [string, string] => [prefix, ''])];
const SHORTEST_ROOT = 3;
const LONG_ROOT = 6;
const BASIC_COUNT = 500;

// These leave the root's meaning plain. With the others it drifts: a CHARGER may be a horse.
const TRANSPARENT_SUFFIXES = 'age ness ment ful less able ish hood ship'.split(' ');
const ADJECTIVE_SUFFIXES = 'y ish ous ful less able ive'.split(' ');

export const isSuffix = (text: string): boolean => SUFFIXES.some(([suffix]) => suffix === text);
export const isPrefix = (text: string): boolean => PREFIXES.some(([prefix]) => prefix === text);
export const isOldPrefix = (text: string): boolean => OLD_PREFIXES.includes(text);

function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** True if the dictionary ties a word to a root, false if only its shape does, undefined if nothing does. */
function judgeRoot(word: string, root: string, classes: string, end: 'start' | 'end'): boolean | undefined {
  const rootEntry = lookUp(root);
  if (root.length < SHORTEST_ROOT || root === word || !rootEntry || !isListed(rootEntry)) return undefined;
  const entry = lookUp(word);
  if (isTiedTo(entry, root) || (root.length > SHORTEST_ROOT && isTiedTo(rootEntry, word))) return true;
  if ((!isEveryday(rootEntry) && !isA(rootEntry, 'p')) || isStrangerTo(word, root)) return undefined;
  if (end === 'end' && cutsAnEnding(word, root)) return undefined;
  // A long word seldom turns up inside another by accident.
  if (root.length >= LONG_ROOT - (end === 'end' && word.length - root.length > 1 ? 1 : 0)) return false;
  // A word much commoner than its supposed root seldom comes from it: CORNER, CORN.
  const isRarer = (entry?.count ?? 0) <= rootEntry.count * 2;
  return isA(rootEntry, classes) && isRarer && isHeardIn(word, root, end) !== false ? false : undefined;
}

function withoutAffix(word: string): Links {
  const entry = lookUp(word);
  const roots: Links = new Map();
  const consider = (root: string, classes: string, end: 'start' | 'end'): void => {
    const isAttested = judgeRoot(word, root, classes, end);
    if (isAttested !== undefined) link(roots, root, isAttested);
  };
  for (const [suffix, classes] of SUFFIXES) {
    if (!word.endsWith(suffix)) continue;
    const stem = word.slice(0, -suffix.length);
    const spellings = spellingsBefore(stem, suffix);
    if (stem.length > 3 && /^[aeiou]/.test(suffix)) spellings.push(`${stem}y`, `${stem}a`, `${stem}o`);
    // FAIRY is no adjective, so its Y is not that of HAIRY.
    const isMisfit = ADJECTIVE_SUFFIXES.includes(suffix) && isA(entry, 'nv') && !isA(entry, 'a');
    for (const root of spellings) consider(root, isMisfit ? '' : classes, 'start');
  }
  for (const [prefix, classes] of PREFIXES) {
    if (word.startsWith(prefix)) consider(word.slice(prefix.length), classes, 'end');
  }
  return roots;
}

const consonantsOf = (word: string): string => word.replace(/[aeiouy]/g, '');

/** Whether a root can still be seen in a word. WordNet also ties LUNAR to MOON, and a synonym is a fair clue. */
function showsRoot(word: string, root: string): boolean {
  const shared = sharedStart(word, root);
  if (shared === 0) return false;
  if (shared >= Math.min(root.length - 1, 4) && shared > 1) return true;
  // Only the vowel has changed: SONG and SING, STRENGTH and STRONG.
  const frame = consonantsOf(root);
  if (frame.length > 1 && [frame, `${frame}t`, `${frame}th`].includes(consonantsOf(word))) return true;
  // Two basic words that have grown apart are learnt, and felt, as two.
  return shared > 1 && [word, root].some((either) => (lookUp(either)?.count ?? 0) < BASIC_COUNT);
}

/** The words from which a word is derived in one step, each with whether the dictionary attests it. */
export function derivationRoots(word: string): Links {
  const roots = withoutAffix(word);
  const entry = lookUp(word);
  for (const relative of entry?.kin ?? []) {
    if (relative.length <= word.length && showsRoot(word, relative)) link(roots, relative, true);
  }
  for (const echo of entry?.echoes ?? []) {
    const shared = sharedStart(word, echo);
    const changesItsEnd = shared >= 4 && shared >= echo.length - 2 && shared < echo.length;
    const isItsRoot = changesItsEnd && echo.length < word.length && isSuffix(word.slice(shared));
    // SCIENTIST and SCIENTIFIC meet in a long stem that is no word by itself.
    const isSibling = shared >= LONG_ROOT && !isListed(lookUp(word.slice(0, shared)));
    if (isItsRoot || isSibling) link(roots, echo, false);
  }
  return roots;
}

export function isPlainlyDerived(word: string, root: string): boolean {
  const isRootPlus = (suffix: string): boolean =>
    word.endsWith(suffix) && spellingsBefore(word.slice(0, -suffix.length), suffix).includes(root);
  return TRANSPARENT_SUFFIXES.some(isRootPlus) && (lookUp(word)?.kin.includes(root) ?? false);
}
