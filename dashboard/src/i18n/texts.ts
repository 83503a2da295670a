// The catalogue is a file of its own and no part of the scripts, so that a page holds only one language's.
import { ENGLISH } from '@tradecraft/contracts';

declare global {
  interface Window {
    /** `FETCH_TEXTS` sets both. */
    texts?: typeof ENGLISH;
    textsArrive: Promise<void>;
  }
}

/** Undefined in a browser that is still fetching it. */
export const texts = () => (typeof window === 'undefined' ? ENGLISH : window.texts);
