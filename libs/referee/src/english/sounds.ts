import { editDistance } from '../edit-distance';
import { lookUp } from '../lexicon';

const isVowel = (sound: string): boolean => /\d$/.test(sound);
const unstressed = (sounds: string[]): string[] =>
  sounds.map((sound) => sound.replace(/\d$/, '').replace('AO', 'AA'));

/**
 * Whether a part is heard at one end of a word, as ROW is in CORNROW but not in SPARROW.
 * Undefined when the pronunciation of either is unknown.
 */
export function isHeardIn(word: string, part: string, end: 'start' | 'end'): boolean | undefined {
  const whole = lookUp(word)?.sounds ?? [];
  const alone = lookUp(part)?.sounds ?? [];
  if (whole.length === 0 || alone.length === 0) return undefined;
  const within = end === 'start' ? whole.slice(0, alone.length) : whole.slice(-alone.length);
  const slips = editDistance(unstressed(within), unstressed(alone));
  return slips <= (alone.filter(isVowel).length > 1 ? 1 : 0);
}

/** Whether the last part of a word keeps a stress of its own, as the parts of a compound do. */
export function endsStressed(word: string, part: string): boolean {
  const length = lookUp(part)?.sounds.length ?? 0;
  return (lookUp(word)?.sounds ?? []).slice(-length).some((sound) => /[12]$/.test(sound));
}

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
