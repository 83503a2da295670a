import { useSyncExternalStore } from 'react';

const CRAMPED_BELOW_PX = 440;
const WIDE = '(width >= 64rem)';

function onResize(listener: () => void) {
  visualViewport?.addEventListener('resize', listener);
  return () => visualViewport?.removeEventListener('resize', listener);
}

/** The height that a keyboard leaves. On iOS no CSS unit follows it. Pinching to zoom leaves it as it is. */
const visibleHeight = () =>
  visualViewport ? Math.round(visualViewport.height * visualViewport.scale) : innerHeight;

export function useViewport() {
  const height = useSyncExternalStore(onResize, visibleHeight);
  const wide = useSyncExternalStore(onResize, () => matchMedia(WIDE).matches);
  return { height, wide, cramped: height < CRAMPED_BELOW_PX };
}
