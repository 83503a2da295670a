// Persian and Indic spelling, and emoji, need the joiners and variation selectors, so display text keeps them.
const INVISIBLE =
  /(?![\u200c\u200d]|\p{Variation_Selector})[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}\u2800]/gu;
const IGNORABLE = /\p{Default_Ignorable_Code_Point}/gu;
const PLAIN_ASCII = /^[A-Za-z0-9]+$/;

/** Text as it should be stored and shown: composed, single-spaced and free of invisible characters. */
export function tidyText(text: string): string {
  if (PLAIN_ASCII.test(text)) return text;
  const tidy = text
    .replace(/\ufeff/g, '')
    .replace(/\s/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/ +/g, ' ')
    .trim()
    .normalize('NFC');
  return tidy.replace(IGNORABLE, '').trim() === '' ? '' : tidy;
}

/** The form in which two words are compared: equal whatever their case, width or Unicode composition. */
export function foldWord(word: string): string {
  if (PLAIN_ASCII.test(word)) return word.toLowerCase();
  // JavaScript has no case folding. The round trip through capitals unites ß with ss, and ς with σ.
  return tidyText(word.replace(IGNORABLE, '').normalize('NFKC'))
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('ς', 'σ')
    .replaceAll('i\u0307', 'i')
    .normalize('NFC');
}

export const characterCount = (text: string): number => [...text].length;
