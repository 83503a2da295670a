'use client';
import { useSyncExternalStore } from 'react';
import { createStore } from '../api/store';

const chosen = createStore<Record<string, string>>({});

function saved(key: string) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** A setting of this browser. Where storage is blocked, it lasts until the page is closed. */
export function usePreference(name: string): [string | null, (value: string) => void] {
  const key = `tradecraft.${name}`;
  const value = useSyncExternalStore(
    chosen.subscribe,
    () => chosen.get()[key] ?? saved(key),
    () => null,
  );
  function choose(next: string) {
    chosen.set({ ...chosen.get(), [key]: next });
    try {
      localStorage.setItem(key, next);
    } catch {
      // The choice above still holds for this visit.
    }
  }
  return [value, choose];
}
