import {
  createLanguage,
  ENGLISH,
  ENGLISH_LOCALE,
  type MessageKey,
  type Param,
  type ParamsOf,
  type TextOf,
} from '@tradecraft/contracts';
import { createElement, Fragment, type ReactElement, type ReactNode } from 'react';
import type { ICUTags } from 'use-intl/core';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** What `<bdi>` does, inside a string: without it, a right-to-left name swaps places with a figure that follows it. */
export const isolated = (name: string) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

export const locale = ENGLISH_LOCALE;

const language = createLanguage({
  locale,
  catalogue: ENGLISH,
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  prepare: isolated,
});

export const { t, render, list: listOf } = language;

type Tag = (content: ReactNode) => ReactNode;

const bold: Tag = (content) => createElement('b', null, content);

/** A sentence with parts of a page in it: elements as parameters, and a function for each tag but `<b>`. */
export function rich<Key extends MessageKey>(
  key: Key,
  params: ParamsOf<Key, Param | ReactElement> & Omit<ICUTags<TextOf<Key>, Tag>, 'b'>,
): ReactNode {
  const parts = language.format(key, { b: bold, ...params }) as ReactNode;
  return createElement(Fragment, null, ...[parts].flat());
}
