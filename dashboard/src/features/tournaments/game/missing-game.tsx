import { type ReactNode, useEffect } from 'react';
import { useMe, useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Button, EmptyState, Skeleton } from '../../../ui';

const LOOK_EVERY_MS = 1500;

interface MissingGameProps {
  id: string;
  onMade: () => void;
  /** For a game that no match of the reader's is waiting for. */
  children: ReactNode;
}

/** A match links to its game before a worker has made it: for a moment, or for as long as no worker runs. */
export function MissingGame({ id, onMade, children }: MissingGameProps) {
  const { person } = useMe();
  const mine = useRoute('GET /me/matches', person && {});
  const isOrdered = mine.data?.upcoming.some(({ currentGame }) => currentGame === id);
  const game = useRoute('GET /games/:id', isOrdered ? { params: { id } } : null, null, {
    refetchInterval: LOOK_EVERY_MS,
  });
  useEffect(() => {
    if (game.isSuccess) onMade();
  }, [game.isSuccess, onMade]);

  if (mine.isLoading) return <Skeleton />;
  if (!isOrdered) return children;
  return (
    <EmptyState
      title={t('matches.lobby.beingSetUp')}
      action={<Button href="/me/matches">{t('matches.lobby.myMatches')}</Button>}
    >
      {t('matches.lobby.beingSetUpHelp')}
    </EmptyState>
  );
}
