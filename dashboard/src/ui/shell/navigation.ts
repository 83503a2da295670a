import type { Grant } from '@tradecraft/contracts';

export interface NavigationEntry {
  label: string;
  href: string;
  /** Other paths under which this entry is the current one. */
  covers?: string[];
  /** Shown only to holders of one of these roles, in any league. */
  roles?: Grant['role'][];
}

/** In the order shown: pages for everyone, then those for staff. */
export const NAVIGATION: NavigationEntry[] = [
  // One entry a line.
  { label: 'Play', href: '/', covers: ['/games'] },
  { label: 'Leagues', href: '/leagues', covers: ['/tournaments', '/me/matches', '/join'] },
  { label: 'Leaderboards', href: '/leaderboards', covers: ['/players', '/teams'] },
  { label: 'Archive', href: '/archive' },
  { label: 'Packs', href: '/packs' },
  { label: 'How to play', href: '/how-to-play', covers: ['/referee', '/precedents'] },
  { label: 'Desk', href: '/desk', roles: ['admin', 'organiser', 'moderator'] },
  { label: 'Admin', href: '/admin', roles: ['admin'] },
];
