'use client';
import { type GameView, isCorrespondence } from '@tradecraft/contracts';
import { useReducer } from 'react';
import { ApiError, useGame, useMe } from '../../api';
import { t } from '../../i18n';
import { ErrorState, OfflineBanner, Page, PageSkeleton, usePathSegment, useSearchParam } from '../../ui';
import { Lobby } from './lobby/lobby';
import { PlayScreen } from './play/play-screen';
import { TvScreen } from './play/tv-screen';
import { useMySeat } from './seats';
import { type GameSlots, GameSlotsContext, useGameSlots } from './slots';
import { type Presence, usePresence } from './use-presence';
import { TableContext, useTableOf } from './use-table';
import { useWakeLock } from './use-wake-lock';

function Stage({ game, presence }: { game: GameView; presence: Presence | null }) {
  const { LeagueLobby } = useGameSlots();
  const [view] = useSearchParam('view');
  if (view === 'tv') return <TvScreen game={game} />;
  if (game.status === 'lobby' && game.fixture)
    return <LeagueLobby game={game} fixture={game.fixture} presence={presence} />;
  if (game.status === 'lobby') return <Lobby game={game} presence={presence} />;
  return <PlayScreen game={game} presence={presence} />;
}

function AtTable({ game, presence }: { game: GameView; presence: Presence | null }) {
  const table = useTableOf(game);
  const [view] = useSearchParam('view');
  const { person } = useMe();
  const seat = useMySeat(game);
  // In a league's lobby, players wait for their game before they have seats.
  const squads = game.fixture && game.status === 'lobby' ? Object.values(game.fixture.squads) : [];
  const isAwaited =
    seat !== undefined || squads.some(({ members }) => members.some(({ id }) => id === person?.id));
  useWakeLock(view === 'tv' || (isAwaited && game.status !== 'finished' && !isCorrespondence(game.rules)));
  return (
    <TableContext value={table}>
      <OfflineBanner />
      <Stage game={game} presence={presence} />
    </TableContext>
  );
}

function WatchedGame({ id, onMade }: { id: string; onMade: () => void }) {
  const { MissingGame } = useGameSlots();
  const { data: game, error, refetch } = useGame(id);
  const presence = usePresence(id);
  if (game) return <AtTable game={game} presence={presence} />;
  if (!error) return <PageSkeleton title={t('games.title')} />;
  const failure = <ErrorState error={error} onRetry={refetch} />;
  const isMissing = error instanceof ApiError && error.status === 404;
  return (
    <Page title={t('games.title')} narrow>
      {isMissing ? (
        <MissingGame id={id} onMade={onMade}>
          {failure}
        </MissingGame>
      ) : (
        failure
      )}
    </Page>
  );
}

export function GameScreen({ slots }: { slots: GameSlots }) {
  const id = usePathSegment(1);
  // The socket was refused the game too, so everything starts again.
  const [visit, startAgain] = useReducer((count: number) => count + 1, 0);
  if (!id) return <PageSkeleton title={t('games.title')} />;
  return (
    <GameSlotsContext value={slots}>
      <WatchedGame key={`${id} ${visit}`} id={id.toLowerCase()} onMade={startAgain} />
    </GameSlotsContext>
  );
}
