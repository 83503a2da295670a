import type { Key } from './deal';

/** The text whose SHA-256, in hex, a game publishes as its `commitment` when it starts. */
export function dealPreimage(salt: string, { key, keys }: Key): string {
  const lists = keys ? [keys.a, keys.b] : [key ?? []];
  return [salt, ...lists.map((list) => list.join(','))].join(':');
}
