import { useLayoutEffect, useRef } from 'react';

const STRETCHES = [100, 88, 76, 64];
const SMALLEST_WHOLE_PX = 10;
const SMALLEST_BROKEN_PX = 7;

/** Condenses the word, then shrinks it, and only then breaks it. Measuring makes this right for any script. */
function fit(word: HTMLElement, room: HTMLElement) {
  const { style } = word;
  const fits = () => word.scrollWidth <= word.clientWidth && word.offsetHeight <= room.clientHeight;
  style.cssText = '';
  for (const stretch of STRETCHES) {
    style.fontStretch = `${stretch}%`;
    if (fits()) return;
  }

  const fullSize = parseFloat(getComputedStyle(word).fontSize);
  function shrinkTo(smallest: number) {
    for (let size = fullSize; size >= smallest; size *= 0.94) {
      style.fontSize = `${size}px`;
      if (fits()) return true;
    }
    return false;
  }
  if (shrinkTo(Math.max(SMALLEST_WHOLE_PX, fullSize * 0.62))) return;
  style.overflowWrap = 'anywhere';
  style.hyphens = 'auto';
  shrinkTo(SMALLEST_BROKEN_PX);
}

/** Keeps the element's text within its parent, whose size must not depend on that text. */
export function useFittedWord(text: string) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const word = ref.current;
    const room = word?.parentElement;
    if (!word || !room) return;
    const refit = () => fit(word, room);
    const observer = new ResizeObserver(refit);
    observer.observe(room);
    void document.fonts.ready.then(refit);
    document.fonts.addEventListener('loadingdone', refit);
    return () => {
      observer.disconnect();
      document.fonts.removeEventListener('loadingdone', refit);
    };
  }, [text]);
  return ref;
}
