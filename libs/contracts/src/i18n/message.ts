import type { ICUArgs, MessageKeys, NestedKeyOf, NestedValueOf } from 'use-intl/core';
import type { ENGLISH } from './en';

type Catalogue = typeof ENGLISH;

export type MessageKey = MessageKeys<Catalogue, NestedKeyOf<Catalogue>>;
export type TextOf<Key extends MessageKey> = NestedValueOf<Catalogue, Key> & string;

/** A list is joined as the language joins one: "Ada, Ben and Cy". */
export type Param = string | number | Message | readonly (string | Message)[];

/** Something to be said, in no language yet. It is plain data, so it can be stored and sent. */
export interface Message {
  key: MessageKey;
  params?: Record<string, Param>;
}

/** What the English text of a key asks for. Of several keys, it is all that any of them asks for. */
export type ParamsOf<Key extends MessageKey, Value = Param> = (
  Key extends unknown
    ? (
        params: ICUArgs<
          TextOf<Key>,
          { ICUArgument: Value; ICUNumberArgument: number; ICUDateArgument: number }
        >,
      ) => void
    : never
) extends (params: infer Params) => void
  ? Params
  : never;

/** The parameters as the rest of a call, which needs none for a plain text. */
export type Rest<Params> = [keyof Params] extends [never] ? [] : [params: Params];

export function message<Key extends MessageKey>(key: Key, ...[params]: Rest<ParamsOf<Key>>): Message {
  return params ? { key, params } : { key };
}

export const isMessage = (value: unknown): value is Message =>
  typeof value === 'object' && value !== null && 'key' in value && !('$$typeof' in value);
