import type { Grant, LanguageCode } from '@tradecraft/contracts';

/** Whoever is asking. A visitor who has given no name is `null`. */
export interface Viewer {
  id: string;
  name: string;
  isGuest: boolean;
  /** A guest has none, and an account that was made through a provider may have none. */
  email: string | null;
  grants: Grant[];
  language?: LanguageCode;
  /** The session's secret. */
  token: string;
}

export const isAdmin = (viewer: Viewer | null): boolean =>
  viewer?.grants.some(({ role }) => role === 'admin') ?? false;

/** Their highest role in a league, or for casual games when `league` is null. An admin organises everywhere. */
export function authorityIn(
  viewer: Viewer | null,
  league: string | null,
): 'organiser' | 'moderator' | undefined {
  if (!viewer || viewer.grants.length === 0) return undefined;
  const holds = (role: Grant['role']) =>
    viewer.grants.some((grant) => grant.role === role && grant.league === league);
  if (isAdmin(viewer) || holds('organiser')) return 'organiser';
  return holds('moderator') ? 'moderator' : undefined;
}
