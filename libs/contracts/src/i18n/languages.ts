/** The languages of the interface. Each but English has a catalogue in `translations`. */
export const LANGUAGES = ['en', 'fr', 'de', 'es'] as const;

export type LanguageCode = (typeof LANGUAGES)[number];

export const ENGLISH_LOCALE = 'en-GB';

export const localeOf = (language: LanguageCode): string => (language === 'en' ? ENGLISH_LOCALE : language);

export const asLanguage = (code: unknown): LanguageCode | undefined => LANGUAGES.find((one) => one === code);
