import { ENGLISH } from './en';
import { createLanguage } from './language';
import { ENGLISH_LOCALE } from './languages';

/** For the command line, and for text that has no one reader. */
export const english = createLanguage({ locale: ENGLISH_LOCALE, catalogue: ENGLISH, timeZone: 'UTC' });
