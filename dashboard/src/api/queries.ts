'use client';
import { type Answer, matchTopic, type Page, type RouteName } from '@tradecraft/contracts';
import { useInfiniteQuery, useQuery, type UseQueryOptions } from '@tanstack/react-query';
import { pathOf, type Address, type Given, type LooseAddress, type WithParams } from './address';
import { request } from './client';
import { queryClient } from './query-client';
import { useTopic, type Topics } from './topics';

export type ReadRoute = Extract<RouteName, `GET ${string}`>;
export type PagedRoute = {
  [Name in ReadRoute]: Answer<Name> extends Page<unknown> ? Name : never;
}[ReadRoute];
export type ItemOf<Name extends ReadRoute> = Answer<Name> extends Page<infer Item> ? Item : never;

const read = request as (name: RouteName, address: LooseAddress) => Promise<unknown>;

function keyOf(name: ReadRoute, address: LooseAddress | null) {
  return [address && pathOf(name, address), address?.query ?? {}] as const;
}

/** All under `/leagues/ID` changes with the topic `league:ID`, and all under `/tournaments/ID` with `tournament:ID`. */
function topicsOf(path: string): string[] {
  const [, kind, id = '', match] =
    /^\/(league|tournament)s\/([^/]+)(?:\/matches\/(\d+)(?:\/substitutes)?$)?/.exec(path.toLowerCase()) ?? [];
  // Every player has their match open, and needn't hear of the others.
  if (match) return [matchTopic(id, Number(match)), `matches:${id}`];
  return kind ? [`${kind}:${id}`] : [];
}

function useChanges(queryKey: ReturnType<typeof keyOf>, topics: Topics) {
  const [path] = queryKey;
  useTopic(path === null ? null : [topics, topicsOf(path)].flat(), queryKey);
}

/** Reads a route, or waits while the address is null. It reads again whenever one of the topics changes. */
export function useRoute<Name extends ReadRoute>(
  name: Name,
  address: Address<Name> | null,
  topics?: Topics,
  polling?: Pick<UseQueryOptions<Answer<Name>>, 'refetchInterval'>,
) {
  const loose = address as LooseAddress | null;
  const queryKey = keyOf(name, loose);
  useChanges(queryKey, topics);
  return useQuery({
    queryKey,
    queryFn: () => read(name, loose ?? {}) as Promise<Answer<Name>>,
    enabled: address !== null,
    ...polling,
  });
}

/** As `useRoute`. Its `data` is every item so far; `LoadMore` fetches the next ones. */
export function useRoutePages<Name extends PagedRoute>(
  name: Name,
  address: Address<Name> | null,
  topics?: Topics,
) {
  const loose = address as LooseAddress | null;
  const queryKey = keyOf(name, loose);
  useChanges(queryKey, topics);
  return useInfiniteQuery({
    queryKey: [...queryKey, 'pages'],
    queryFn: ({ pageParam: cursor }) =>
      read(name, { ...loose, query: { ...loose?.query, cursor } }) as Promise<Page<ItemOf<Name>>>,
    initialPageParam: '',
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    enabled: address !== null,
  });
}

/** Puts what a change answered with where `useRoute` finds it. */
export function remember<Name extends ReadRoute>(name: Name, address: Address<Name>, answer: Answer<Name>) {
  queryClient.setQueryData<unknown>(keyOf(name, address as LooseAddress), answer);
}

/** Reads again what the page holds of this route, and of every route under its path. */
export function reload<Name extends ReadRoute>(name: Name, ...[address]: Given<WithParams<Name>>) {
  const prefix = pathOf(name, address as LooseAddress | undefined);
  return queryClient.invalidateQueries({
    predicate: ({ queryKey: [path] }) => typeof path === 'string' && path.startsWith(prefix),
  });
}
