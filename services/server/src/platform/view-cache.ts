import { MINUTE_MS } from '@tradecraft/contracts';
import { LRUCache } from 'lru-cache';
import { currentLanguage } from './i18n';

const KEEP_FOR_MS = 5 * MINUTE_MS;

/** Works a view out once for each change, audience and language. Those who share a view must not alter it. */
export class ViewCache<View> {
  private readonly views: LRUCache<string, { sources: readonly unknown[]; view: View }>;

  constructor(most: number) {
    this.views = new LRUCache({ max: most, ttl: KEEP_FOR_MS, ttlAutopurge: true });
  }

  /** `name` names the view and its audience. It is made again when one of its `sources` is another value or object. */
  of(name: string, sources: readonly unknown[], make: () => View): View {
    const key = `${currentLanguage()} ${name}`;
    const known = this.views.get(key);
    const isCurrent =
      known?.sources.length === sources.length &&
      known.sources.every((source, index) => source === sources[index]);
    if (isCurrent) return known.view;
    const view = make();
    this.views.set(key, { sources, view });
    return view;
  }
}
