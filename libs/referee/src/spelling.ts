/** Only Latin, Greek and Cyrillic letters lose their marks: in other scripts a mark makes another letter. */
export const withoutAccents = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae');

/** The language of a BCP 47 tag, without its region or script. */
export const languageOf = (tag = ''): string => /^[a-z]{1,8}/.exec(tag.trim().toLowerCase())?.[0] ?? 'en';

const LANGUAGE_NAMES = new Intl.DisplayNames('en', { type: 'language' });

export const languageName = (code: string): string =>
  (/^[a-z]{2,3}$/.test(code) ? LANGUAGE_NAMES.of(code) : undefined) ?? code;
