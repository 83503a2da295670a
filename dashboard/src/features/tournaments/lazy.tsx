// What other screens show of tournaments. Each is fetched only when it is needed, to keep those screens light.
import dynamic from 'next/dynamic';
import { t } from '../../i18n';
import { PageSkeleton } from '../../ui';

export const LeagueLobby = dynamic(() => import('./game/league-lobby').then((loaded) => loaded.LeagueLobby), {
  loading: () => <PageSkeleton title={t('matches.lobby.title')} />,
});

export const MatchButtons = dynamic(
  () => import('./game/match-buttons').then((loaded) => loaded.MatchButtons),
  { ssr: false },
);

export const MissingGame = dynamic(() => import('./game/missing-game').then((loaded) => loaded.MissingGame), {
  ssr: false,
});

export const FollowMatch = dynamic(() => import('./game/follow-match').then((loaded) => loaded.FollowMatch), {
  ssr: false,
});

export const NextMatchCard = dynamic(() => import('./player/home-card').then((loaded) => loaded.HomeCard), {
  ssr: false,
});

export const TeamMatches = dynamic(
  () => import('./match/team-matches').then((loaded) => loaded.TeamMatches),
  {
    ssr: false,
  },
);
