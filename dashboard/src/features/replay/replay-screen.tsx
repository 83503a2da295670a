'use client';
import { MODE_INFO, type Replay, type ReplayStep } from '@tradecraft/contracts';
import { useState } from 'react';
import { useApi } from '../../api';
import {
  Board,
  Button,
  CopyLink,
  DocumentTitle,
  EmptyState,
  ErrorState,
  Link,
  LocalTime,
  Page,
  PageSkeleton,
  Switch,
  usePathSegment,
} from '../../ui';
import { lineUpText } from '../games/wording';
import { Score } from '../play/score';
import { StatusBand } from '../play/status-band';
import { MoveList } from './move-list';
import { moveText } from './move-text';
import styles from './replay.module.css';
import { Transport } from './transport';
import { useMove } from './use-move';

function Viewer({ game, steps }: Replay) {
  const last = steps.length - 1;
  const [current, choose] = useMove(last);
  const [showKey, setShowKey] = useState(game.status === 'finished');
  const step = steps[current] as ReplayStep;
  const { view, move } = step;
  const title = game.fixture?.title ?? (lineUpText(game) || `${MODE_INFO[game.mode].name} game`);

  return (
    <div className={styles.replay}>
      <DocumentTitle>{`Replay: ${title}`}</DocumentTitle>
      <div className={styles.stage}>
        <Score game={view} />
        <StatusBand game={view} still />
        <Board game={view} hideKey={!showKey} selected={move && 'card' in move ? [move.card] : []} />
        <Transport current={current} last={last} onChoose={choose} />
        <p className="visually-hidden" role="status">
          {moveText(step).text}
        </p>
      </div>
      <div className={styles.side}>
        <header>
          <p className="stamp muted">
            Replay · {MODE_INFO[game.mode].name} · <LocalTime at={game.createdAt} format="date" />
          </p>
          <h1>{title}</h1>
          <Link href={`/games/${game.id}`}>
            {game.status === 'finished' ? 'Back to the table' : 'Still being played: watch it live'}
          </Link>
        </header>
        {view.cards.some((card) => !card.revealed && (card.identity ?? card.keys)) && (
          <Switch label="Show the key" checked={showKey} onChange={setShowKey} />
        )}
        <MoveList steps={steps} current={current} onChoose={choose} />
        <CopyLink label="Link to this move" path={`/games/${game.id}/replay?move=${current}`} />
      </div>
    </div>
  );
}

export function ReplayScreen() {
  const id = usePathSegment(1);
  const { data: replay, error, refetch } = useApi<Replay>(id && `/games/${id}/replay`);
  if (replay?.steps.length) return <Viewer key={id} {...replay} />;
  if (!replay && !error) return <PageSkeleton title="Replay" />;
  return (
    <Page title="Replay" narrow>
      {error ? (
        <ErrorState error={error} onRetry={refetch} />
      ) : (
        <EmptyState title="Nothing to replay" action={<Button href={`/games/${id}`}>Go to the table</Button>}>
          No cards have been dealt in this game.
        </EmptyState>
      )}
    </Page>
  );
}
