import type { ReplayStep } from '@tradecraft/contracts';
import { useEffect, useEffectEvent, useState } from 'react';
import { t } from '../../i18n';
import { type Option, usePreference } from '../../ui';

const EVEN_SPEEDS: Option<string>[] = [
  { value: '0.5', label: '½×' },
  { value: '1', label: '1×' },
  { value: '2', label: '2×' },
  { value: '4', label: '4×' },
];

const MOVE_MS = 1500;
/** Long enough to look for its cards. */
const CLUE_MS = 3000;
/** A pause at the table, or an appeal next day, is not sat through. */
const LONGEST_MS = 60_000;

interface Playback {
  steps: readonly ReplayStep[];
  current: number;
  /** Autoplay waits, and goes on when this is over. */
  held: boolean;
  onChoose: (move: number) => void;
}

export function useAutoplay({ steps, current, held, onChoose }: Playback) {
  const [wanted, setWanted] = useState(false);
  const [preferred, setSpeed] = usePreference('replay-speed');
  const isTimed = steps.at(-1)?.at !== steps[0]?.at;
  const speeds = isTimed
    ? [...EVEN_SPEEDS, { value: 'real', label: t('replay.transport.asPlayed') }]
    : EVEN_SPEEDS;
  const speed = speeds.find(({ value }) => value === preferred)?.value ?? '1';

  const [step, next] = [steps[current], steps[current + 1]];
  if (wanted && !next) setWanted(false);
  let wait: number | undefined;
  if (wanted && !held && step && next) {
    const even = step.move?.type === 'give-clue' ? CLUE_MS : MOVE_MS;
    wait = speed === 'real' ? Math.min(LONGEST_MS, next.at - step.at) : even / Number(speed);
  }

  const advance = useEffectEvent(onChoose);
  useEffect(() => {
    if (wait === undefined) return;
    const timer = setTimeout(() => advance(current + 1), wait);
    return () => clearTimeout(timer);
  }, [wait, current]);

  return {
    playing: wanted,
    speed,
    speeds,
    setSpeed,
    stop: () => setWanted(false),
    toggle: () => {
      if (!wanted && !next) onChoose(0);
      setWanted(!wanted);
    },
  };
}

export type Autoplay = ReturnType<typeof useAutoplay>;
