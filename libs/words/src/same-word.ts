// When two spellings are one word to a language's readers. `foldWord` knows no language, and keys are stored in it.
import { foldWord } from './text';

const TURKIC = /^(tr|az|crh|gag)\b/i;
const KATAKANA = /[\u30a1-\u30f6\u30fd\u30fe]/g;
const KANA_DISTANCE = 0x60;
/** Hebrew and Arabic vowel points, and the Arabic stroke that only stretches a word. */
const POINTS = /[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]|\u0640/g;
const ACUTE = /\u0301/g;
const ANY_ACCENT = /[\u0300-\u036f]/g;

/** The marks that writers leave off. In any other language, and for any other mark, the letter is another one. */
const OPTIONAL_MARKS: Record<string, RegExp> = {
  ...Object.fromEntries(['ca', 'el', 'en', 'fr', 'it', 'nl', 'pt'].map((code) => [code, ANY_ACCENT])),
  ...Object.fromEntries(['da', 'de', 'nb', 'nn', 'no', 'sv', 'uk'].map((code) => [code, ACUTE])),
  ...Object.fromEntries(['es', 'gl', 'ru'].map((code) => [code, /[\u0301\u0308]/g])),
  tr: /\u0302/g,
};

const baseOf = (tag: string) => tag.toLowerCase().replace(/[-_].*/, '');

/** As `foldWord`, but dotted and dotless i stay two letters. Only in Turkish and its kin is I the capital of ı. */
export function foldCard(word: string, language = ''): string {
  const isTurkic = TURKIC.test(language);
  if (!isTurkic && !/[ıİ]|\u0307/.test(word)) return foldWord(word);
  const composed = word.normalize('NFC');
  const dotted = isTurkic ? composed.replaceAll('I', 'ı').replaceAll('İ', 'i') : composed;
  const kept = dotted.replaceAll('ı', '\ue000').replaceAll('İ', '\ue001');
  return foldWord(kept).replaceAll('\ue000', 'ı').replaceAll('\ue001', 'İ');
}

/** `foldCard`, with both kana as one and no vowel points. */
export const readingOf = (word: string, language?: string): string =>
  foldCard(word, language)
    .replaceAll('İ', 'i')
    .replace(KATAKANA, (kana) => String.fromCharCode(kana.charCodeAt(0) - KANA_DISTANCE))
    .replace(POINTS, '');

/** A reading as someone in a hurry, or with a foreign keyboard, would type it. */
export function withoutOptionalMarks(reading: string, language: string): string {
  const code = /\p{sc=Greek}/u.test(reading) ? 'el' : baseOf(language);
  if (!Object.hasOwn(OPTIONAL_MARKS, code)) return reading;
  const decomposed = reading.normalize('NFD');
  const spelledOut = code === 'de' ? decomposed.replaceAll('\u0308', 'e') : decomposed;
  const bare = spelledOut.replace(OPTIONAL_MARKS[code] as RegExp, '').normalize('NFC');
  return code === 'fr' ? bare.replaceAll('œ', 'oe').replaceAll('æ', 'ae') : bare;
}

/** A list with no language given is Turkish if it has a letter that only Turkish and its kin write. */
export const languageOfList = (words: readonly string[], given?: string): string =>
  (given === undefined || given === 'en' || given === 'und') && words.some((word) => /[ıİ]/.test(word))
    ? 'tr'
    : (given ?? '');

/** Finds the card that a word repeats. An accent makes another card, except that Greek and French capitals drop theirs. */
export class CardIndex<Card> {
  private readonly byReading = new Map<string, Card>();
  private readonly byBareReading = new Map<string, Card>();
  private readonly capitals = new Map<string, Card>();

  constructor(private readonly language: string) {}

  /** Gives the earlier card with this word, or adds this one. */
  meet(word: string, card: Card): Card | undefined {
    const reading = readingOf(word, this.language);
    const dropsAccents = baseOf(this.language) === 'fr' || /\p{sc=Greek}/u.test(word);
    const bare = dropsAccents ? withoutOptionalMarks(reading, this.language) : reading;
    const isInCapitals = word === word.toUpperCase();
    const isBareCapitals = isInCapitals && bare === reading;
    const earlier =
      this.byReading.get(reading) ??
      (isBareCapitals ? this.byBareReading.get(bare) : isInCapitals ? undefined : this.capitals.get(bare));
    if (earlier !== undefined) return earlier;

    this.byReading.set(reading, card);
    // Between two words in capitals, such as PATE and PÂTÉ, the accents were meant.
    if (isBareCapitals) this.capitals.set(bare, card);
    else if (!isInCapitals) this.byBareReading.set(bare, card);
    return undefined;
  }
}
