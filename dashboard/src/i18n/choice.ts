import { asLanguage, type LanguageCode, localeOf } from '@tradecraft/contracts';

export const SAVED_LANGUAGE = 'tradecraft.language';

const inBrowser = typeof window !== 'undefined';

/** It holds for as long as the page is open. `FETCH_TEXTS` has chosen it, and pages are built in English. */
export const language: LanguageCode = (inBrowser && asLanguage(document.documentElement.lang)) || 'en';

const isRegional = (tag: string) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag);

/** For dates and numbers. A reader in Austria or Mexico keeps their own. */
export const locale = (inBrowser && navigator.languages.find(isRegional)) || localeOf(language);

/** For the address of a file, a feed or the socket. It is left out where English is what any program would get. */
export const lang = language === 'en' && (!inBrowser || /^en\b/.test(navigator.language)) ? null : language;

/** The address that the page was opened at names a language, as an overlay's may. */
export const isLanguageFixed = inBrowser && !!asLanguage(new URLSearchParams(location.search).get('lang'));

/** Loads the page again, in that language. */
export function switchLanguage(code: LanguageCode): void {
  const url = new URL(location.href);
  try {
    localStorage.setItem(SAVED_LANGUAGE, code);
    url.searchParams.delete('lang');
  } catch {
    url.searchParams.set('lang', code);
  }
  history.replaceState(history.state, '', url);
  location.reload();
}
