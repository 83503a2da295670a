import { type FocusEvent, useEffect, useRef } from 'react';

/** A control vanishes once its move is made. The focus then goes back to the board, and not to the page's top. */
export function useBoardFocus() {
  const board = useRef<HTMLDivElement>(null);
  const control = useRef<Element>(null);

  useEffect(() => {
    if (!control.current || control.current.isConnected) return;
    control.current = null;
    if (document.activeElement !== document.body) return;
    board.current?.querySelector<HTMLElement>('[data-card][tabindex="0"]')?.focus({ preventScroll: true });
  });

  function onControlFocus({ target }: FocusEvent) {
    control.current = target;
  }

  return { board, onControlFocus };
}
