import type { FixtureView } from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useEffect, useState } from 'react';
import { t } from '../../i18n';
import { Button, PageSkeleton } from '../../ui';
import { useNight } from './live';

/** A night's games have no lobby of their own: people sit down from the night's page. */
export function NightLobby({ fixture }: { fixture: FixtureView }) {
  const router = useRouter();
  useEffect(() => router.replace(`/nights/${fixture.tournament}`), [fixture.tournament, router]);
  return <PageSkeleton title={t('nights.title')} />;
}

/** On a finished game. A phone that is left here goes on by itself once there is a new table to go to. */
export function BackToNight({ game, fixture }: { game: string; fixture: FixtureView }) {
  const router = useRouter();
  const night = useNight(fixture.tournament).data;
  const latest = night?.you?.seat?.table.game;
  const [wasLatest, setWasLatest] = useState(false);
  if (latest === game && !wasLatest) setWasLatest(true);

  const path = `/nights/${fixture.tournament}`;
  const hasMovedOn = wasLatest && !!latest && latest !== game;
  useEffect(() => {
    if (hasMovedOn) router.push(path);
  }, [hasMovedOn, path, router]);

  return (
    <Button variant="primary" href={night?.isHost && !night.you ? `${path}/host` : path}>
      {t('nights.phone.backToNight')}
    </Button>
  );
}
