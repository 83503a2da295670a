'use client';
import { useEffect, useEffectEvent } from 'react';

/** Plain letter keys, in lower case. They rest while a field has the focus or a dialog is open. */
export function useHotkeys(actions: Partial<Record<string, () => void>>) {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector('dialog[open], :is(input:not([type=checkbox]), textarea, select):focus'))
      return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => press(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
