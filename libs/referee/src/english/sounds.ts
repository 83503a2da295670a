import { editDistance } from '../edit-distance';
import { lookUp } from '../lexicon';

const isVowel = (sound: string): boolean => /\d$/.test(sound);
const unstressed = (sounds: string[]): string[] =>
  sounds.map((sound) => sound.replace(/\d$/, '').replace('AO', 'AA'));

type End = 'start' | 'end';

const soundsOf = (word: string): string[] => lookUp(word)?.sounds ?? [];

function soundsAt(word: string, part: string, end: End): string[] {
  const { length } = soundsOf(part);
  return end === 'start' ? soundsOf(word).slice(0, length) : soundsOf(word).slice(-length);
}

/**
 * Whether a part is heard at one end of a word, as ROW is in CORNROW but SPAR is not in SPARROW.
 * Undefined when the pronunciation of either is unknown.
 */
export function isHeardIn(word: string, part: string, end: End): boolean | undefined {
  const [within, alone] = [soundsAt(word, part, end), soundsOf(part)];
  if (within.length === 0 || alone.length === 0) return undefined;
  const slips = editDistance(unstressed(within), unstressed(alone));
  return slips <= (alone.filter(isVowel).length > 1 ? 1 : 0);
}

/** Whether a part keeps a stress of its own, as the parts of a compound do. */
export const isStressedIn = (word: string, part: string, end: End): boolean =>
  soundsAt(word, part, end).some((sound) => /[12]$/.test(sound));

const SPELT_SOUNDS: [spelling: RegExp, sound: string][] = [
  [/^[kg]n/, 'n'],
  [/^wr/, 'r'],
  [/^wh/, 'w'],
  [/ph/g, 'f'],
  [/igh(t?)/g, 'i$1e'],
  [/c(?=[eiy])|z/g, 's'],
  [/ck|c(?!h)|q/g, 'k'],
  [/x/g, 'ks'],
  [/ee|ea|y$/g, 'i'],
  [/le$/, 'el'],
  [/(.)\1/g, '$1'],
];

/** A rough key under which invented spellings meet the real one: NITE and NIGHT, FONE and PHONE. */
export const soundKey = (word: string): string =>
  SPELT_SOUNDS.reduce((key, [spelling, sound]) => key.replace(spelling, sound), word);
