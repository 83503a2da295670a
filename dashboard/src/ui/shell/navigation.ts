import type { ENGLISH, Grant } from '@tradecraft/contracts';

export interface NavigationEntry {
  place: keyof typeof ENGLISH.shell.place;
  href: string;
  /** Other paths under which this entry is the current one. */
  covers?: string[];
  /** Shown only to holders of one of these roles, in any league. */
  roles?: Grant['role'][];
}

/** In the order shown: pages for everyone, then those for staff. Places that few need are in the footer. */
export const NAVIGATION: NavigationEntry[] = [
  { place: 'home', href: '/' },
  {
    place: 'leagues',
    href: '/leagues',
    covers: ['/tournaments', '/me/matches', '/me/availability', '/join'],
  },
  { place: 'leaderboards', href: '/leaderboards', covers: ['/players', '/teams'] },
  { place: 'archive', href: '/archive' },
  { place: 'howToPlay', href: '/how-to-play', covers: ['/referee', '/precedents'] },
  { place: 'desk', href: '/desk', roles: ['admin', 'organiser', 'moderator'] },
  { place: 'admin', href: '/admin', roles: ['admin'] },
];
