import {
  asLanguage,
  CATALOGUES,
  createLanguage,
  english,
  type LanguageCode,
  LANGUAGES,
  localeOf,
  rewordWith,
} from '@tradecraft/contracts';
import type { Request } from 'express';
import { AsyncLocalStorage } from 'node:async_hooks';

const reader = new AsyncLocalStorage<LanguageCode>();

export const currentLanguage = (): LanguageCode => reader.getStore() ?? 'en';

/**
 * Whatever `work` says, it says in that language. A route's handler runs in its caller's, and so does anything that it
 * starts: text that is kept, or goes to someone else, must name its own.
 */
export const inLanguage = <Result>(language: LanguageCode, work: () => Result): Result =>
  // Before Node 24 the first `run` slows every promise from then on, so it is spared while all is English.
  language === currentLanguage() ? work() : reader.run(language, work);

/** `lang` is for a link, a calendar feed or a socket, whose headers a page can't set. */
export function languageOf(request: Request): LanguageCode {
  const named = request.url.includes('lang=') ? asLanguage(request.query.lang) : undefined;
  if (named || !request.headers['accept-language']) return named ?? 'en';
  return asLanguage(request.acceptsLanguages(...LANGUAGES)) ?? 'en';
}

const made: Partial<Record<LanguageCode, typeof english>> = { en: english };

function current(): typeof english {
  const code = currentLanguage();
  return (made[code] ??= createLanguage({
    locale: localeOf(code),
    catalogue: CATALOGUES[code],
    timeZone: 'UTC',
  }));
}

/** A message becomes text here, on its way out. What is stored or decided stays a `Message`. */
export const render: typeof english.render = (said) => current().render(said);
export const t: typeof english.t = (key, ...params) => current().t(key, ...params);

const reword = rewordWith(render);

/** The JSON of an answer, with nothing left in English that has its message beside it. */
export const jsonForReader = (answer: unknown): string =>
  JSON.stringify(answer, currentLanguage() === 'en' ? undefined : reword);

export const reworded = (answer: unknown): unknown =>
  currentLanguage() === 'en' || answer === undefined ? answer : JSON.parse(jsonForReader(answer));
