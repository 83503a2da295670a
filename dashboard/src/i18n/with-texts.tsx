'use client';
import { type ReactNode, use, useSyncExternalStore } from 'react';
import { language } from './choice';
import { texts } from './texts';

const neverChanges = () => () => undefined;

/** Keeps the page as it was served until the catalogue has come. In another language `DROP_ENGLISH` has left nothing to hydrate. */
export function WithTexts({ children }: { children: ReactNode }) {
  const isDrawn = useSyncExternalStore(
    neverChanges,
    () => true,
    () => language === 'en',
  );
  if (!texts()) use(window.textsArrive);
  return isDrawn ? children : null;
}
