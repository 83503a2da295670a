import { ENGLISH, message, type Message } from '@tradecraft/contracts';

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

const isInCatalogue = (code: string): code is keyof typeof ENGLISH.finding.language =>
  Object.hasOwn(ENGLISH.finding.language, code);

/** A dictionary that someone installs can be in any language, and the catalogue names only those that ship. */
export function languageName(code: string): Message | string {
  if (isInCatalogue(code)) return message(`finding.language.${code}`);
  return (/^[a-z]{2,3}$/.test(code) ? LANGUAGE_NAMES.of(code) : undefined) ?? code;
}
