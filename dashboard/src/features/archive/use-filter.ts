import type { ArchiveFilter } from '@tradecraft/contracts';
import { useSearchParam } from '../../ui';

export type Facet = keyof ArchiveFilter;
export type Filter = Record<Facet, ReturnType<typeof useSearchParam>>;

/** Links from other pages name a player, a team or a tournament by id. */
export const isId = (text: string | null): text is string =>
  /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i.test(text ?? '');

/** The search lives in the address, so that it has a link. */
export function useFilter(): Filter {
  return {
    player: useSearchParam('player'),
    team: useSearchParam('team'),
    tournament: useSearchParam('tournament'),
    clue: useSearchParam('clue'),
    word: useSearchParam('word'),
    result: useSearchParam('result'),
    ruling: useSearchParam('ruling'),
    mode: useSearchParam('mode'),
    source: useSearchParam('source'),
  };
}

export const searchOf = (filter: Filter): Record<string, string> =>
  Object.fromEntries(Object.entries(filter).flatMap(([facet, [value]]) => (value ? [[facet, value]] : [])));
