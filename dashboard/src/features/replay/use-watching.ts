import { usePreference, useSearchParam } from '../../ui';

export const WATCHINGS = ['study', 'spoiler-free', 'guess'] as const;
export type Watching = (typeof WATCHINGS)[number];

/** Whether this browser hides results, in the archive and in every replay that it opens. */
export function useSpoilerFree(): [boolean, (on: boolean) => void] {
  const [saved, save] = usePreference('spoiler-free');
  return [saved === 'on', (on) => save(on ? 'on' : 'off')];
}

/** A link's `?watch=` outranks the browser's own setting. */
export function useWatching(): [Watching, (watching: Watching) => void] {
  const [linked, link] = useSearchParam('watch');
  const [spoilerFree] = useSpoilerFree();
  const watching = WATCHINGS.find((value) => value === linked);
  return [watching ?? (spoilerFree ? 'spoiler-free' : 'study'), link];
}
