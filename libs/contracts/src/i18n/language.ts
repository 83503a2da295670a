import { createTranslator, type AbstractIntlMessages, type RichTranslationValues } from 'use-intl/core';
import { isMessage, type Message, type MessageKey, type ParamsOf, type Rest } from './message';

interface LanguageOptions {
  locale: string;
  catalogue: AbstractIntlMessages;
  timeZone: string;
  /** Applied to each text parameter. */
  prepare?: (text: string) => string;
}

export function createLanguage({ locale, catalogue, timeZone, prepare = (text) => text }: LanguageOptions) {
  const translator = createTranslator({ locale, messages: catalogue as Record<string, string>, timeZone });
  const lists = new Intl.ListFormat(locale);

  function resolve(value: unknown): unknown {
    if (typeof value === 'string') return prepare(value);
    if (Array.isArray(value)) return lists.format(value.map((item) => String(resolve(item))));
    return isMessage(value) ? render(value) : value;
  }

  /** ICU prints a bare `{points}` as JavaScript would, and 1.5 is 1,5 in German. */
  function localised(key: MessageKey, name: string, value: unknown): unknown {
    if (typeof value !== 'number' || Number.isInteger(value)) return value;
    return String(translator.raw(key)).includes(`{${name},`) ? value : value.toLocaleString(locale);
  }

  /** Gives a string, unless the parameters hold parts of a page. */
  function format(key: MessageKey, params?: object): unknown {
    const values =
      params &&
      Object.entries(params).map(([name, value]) => [name, resolve(localised(key, name, value))] as const);
    return translator.rich<string>(key, values && (Object.fromEntries(values) as RichTranslationValues));
  }

  const render = ({ key, params }: Message) => format(key, params) as string;
  const t = <Key extends MessageKey>(key: Key, ...[params]: Rest<ParamsOf<Key>>) =>
    format(key, params as object | undefined) as string;

  return { t, render, format, list: (items: readonly string[]) => resolve(items) as string };
}
