import {
  createLanguage,
  localeOf,
  type MessageKey,
  type Param,
  type ParamsOf,
  type Rest,
  type TextOf,
} from '@tradecraft/contracts';
import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import type { ICUTags } from 'use-intl/core';
import { language } from './choice';
import { texts } from './texts';

export { isLanguageFixed, lang, language, locale, switchLanguage } from './choice';
export { figure, percent } from './figures';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** What `<bdi>` does, inside a string: without it, a right-to-left name swaps places with a figure that follows it. */
export const isolated = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

type Language = ReturnType<typeof createLanguage>;

let made: Language | undefined;

function speaker(): Language {
  const catalogue = texts();
  if (!catalogue) throw new Error('A text was asked for outside WithTexts');
  return (made ??= createLanguage({
    locale: localeOf(language),
    catalogue,
    timeZone: ownZone(),
    prepare: isolated,
  }));
}

export const t = <Key extends MessageKey>(key: Key, ...[params]: Rest<ParamsOf<Key>>) =>
  speaker().format(key, params as object | undefined) as string;
export const render: Language['render'] = (said) => speaker().render(said);
export const listOf: Language['list'] = (items) => speaker().list(items);

type Tag = (content: ReactNode) => ReactNode;

const bold: Tag = (content) => createElement('b', null, content);

/** A sentence with parts of a page in it: elements as parameters, and a function for each tag but `<b>`. */
export function rich<Key extends MessageKey>(
  key: Key,
  params: ParamsOf<Key, Param | ReactElement> & Omit<ICUTags<TextOf<Key>, Tag>, 'b'>,
): ReactNode {
  const parts = speaker().format(key, { b: bold, ...params }) as ReactNode;
  return createElement(Fragment, null, ...[parts].flat());
}
