import { type PointerEvent, useRef } from 'react';

const LEAST_PIXELS = 40;

/** Handlers for an element with `touch-action: pan-y`. A swipe to the left is 1, as when a page is turned. */
export function useSwipe(onSwipe: (direction: 1 | -1) => void) {
  const start = useRef<{ x: number; y: number }>(null);
  return {
    onPointerDown({ pointerType, isPrimary, clientX, clientY }: PointerEvent) {
      start.current = pointerType !== 'mouse' && isPrimary ? { x: clientX, y: clientY } : null;
    },
    onPointerUp({ clientX, clientY }: PointerEvent) {
      if (!start.current) return;
      const [across, down] = [clientX - start.current.x, clientY - start.current.y];
      start.current = null;
      if (Math.abs(across) > Math.max(LEAST_PIXELS, Math.abs(down))) onSwipe(across < 0 ? 1 : -1);
    },
  };
}
