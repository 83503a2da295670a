'use client';
import type { GameView } from '@tradecraft/contracts';
import { useGame } from '../../api';
import { ErrorState, Page, PageSkeleton, usePathSegment, useSearchParam } from '../../ui';
import { LeagueLobby } from '../leagues/lazy';
import { Lobby } from '../lobby/lobby';
import { PlayScreen } from '../play/play-screen';
import { TvScreen } from '../play/tv-screen';
import { OfflineBanner } from './offline-banner';
import { type Presence, usePresence } from './use-presence';

function Stage({ game, presence }: { game: GameView; presence: Presence | null }) {
  const [view] = useSearchParam('view');
  if (view === 'tv') return <TvScreen game={game} />;
  if (game.status === 'lobby' && game.fixture)
    return <LeagueLobby game={game} fixture={game.fixture} presence={presence} />;
  if (game.status === 'lobby') return <Lobby game={game} presence={presence} />;
  return <PlayScreen game={game} presence={presence} />;
}

function WatchedGame({ id }: { id: string }) {
  const { data: game, error, refetch } = useGame(id);
  const presence = usePresence(id);
  if (game) {
    return (
      <>
        <OfflineBanner />
        <Stage game={game} presence={presence} />
      </>
    );
  }
  if (!error) return <PageSkeleton title="Game" />;
  return (
    <Page title="Game" narrow>
      <ErrorState error={error} onRetry={refetch} />
    </Page>
  );
}

export function GameScreen() {
  const id = usePathSegment(1);
  return id ? <WatchedGame key={id} id={id.toLowerCase()} /> : <PageSkeleton title="Game" />;
}
