'use client';
import { usePathname } from 'next/navigation';
import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();

function onLocationChange(listener: () => void) {
  listeners.add(listener);
  addEventListener('popstate', listener);
  addEventListener('hashchange', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('popstate', listener);
    removeEventListener('hashchange', listener);
  };
}

/** Null while the page is prerendered. */
export function useLocationPart(part: 'origin' | 'pathname' | 'search' | 'hash'): string | null {
  return useSyncExternalStore(
    onLocationChange,
    () => location[part],
    () => null,
  );
}

/** The id in a dynamic route: segment 1 of `/games/ID`. Null at first, as the page is prerendered for `_`. */
export function usePathSegment(index: number): string | null {
  const segment = usePathname().split('/')[index + 1];
  return useLocationPart('origin') === null ? null : (segment ?? null);
}

/** State that lives in the query string, so that it has a link. Setting it adds no history entry. */
export function useSearchParam(name: string): [string | null, (value: string | null) => void] {
  const search = useLocationPart('search');
  function set(value: string | null) {
    const url = new URL(location.href);
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
    history.replaceState(null, '', url);
    for (const listener of listeners) listener();
  }
  return [new URLSearchParams(search ?? '').get(name), set];
}
