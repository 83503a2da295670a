'use client';
import type { NightView } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { sendCommand, useGame } from '../../../api';
import { t } from '../../../i18n';
import { ActionButton, Button, Skeleton, Stack } from '../../../ui';

export type Player = NonNullable<NightView['you']>;
export type Seat = NonNullable<Player['seat']>;

export interface TableProps {
  night: string;
  game: string;
  seat: Seat;
}

const ASK_AGAIN_MS = 700;

/** A phone is taken to its game once, so that Back leads to the night's page and stays there. */
const opened = new Set<string>();

function AtGame({ game: id, seat, onMissing }: TableProps & { onMissing: () => void }) {
  const router = useRouter();
  const { data: game, error } = useGame(id);
  const isPlaying = game?.status === 'playing';
  const isMissing = !game && !!error;

  useEffect(() => {
    if (!isPlaying || opened.has(id)) return;
    opened.add(id);
    router.push(`/games/${id}`);
  }, [id, isPlaying, router]);
  useEffect(() => {
    if (!isMissing) return;
    const timer = setTimeout(onMissing, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [isMissing, onMissing]);

  if (!game) return <Skeleton rows={1} />;
  if (game.status !== 'lobby') {
    return (
      <Button variant="primary" href={`/games/${id}`}>
        {t('nights.phone.openGame')}
      </Button>
    );
  }
  const isReady = (own: boolean) =>
    game.teams.some((team) => (team.id === seat.colour) === own && team.ready);
  const ready = !isReady(true);
  return (
    <Stack gap={2}>
      <ActionButton
        variant={ready ? 'primary' : 'secondary'}
        action={() => sendCommand(id, { type: 'ready', ready })}
      >
        {ready ? t('nights.phone.ready') : t('nights.phone.notReady')}
      </ActionButton>
      <p className="muted" aria-live="polite">
        {!ready
          ? t('nights.phone.awaitingOthers')
          : isReady(false)
            ? t('nights.phone.othersReady')
            : t('nights.phone.readyHint')}
      </p>
    </Stack>
  );
}

/** A phone can learn of its table a moment before the game is dealt, and then watches it afresh. */
export function SitDown(props: TableProps) {
  const [attempt, setAttempt] = useState(0);
  return <AtGame key={`${props.game} ${attempt}`} {...props} onMissing={() => setAttempt(attempt + 1)} />;
}
