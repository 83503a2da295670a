import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { t } from '../../i18n';
import { Button, Select } from '../../ui';
import styles from './replay.module.css';
import type { Autoplay } from './use-autoplay';

interface TransportProps {
  current: number;
  /** The furthest move that may be jumped to. */
  last: number;
  /** The moves that are clues. */
  clues: readonly number[];
  autoplay: Autoplay;
  onChoose: (move: number) => void;
}

/** Switches and radio buttons give up the arrows, so that stepping goes on after one is clicked. */
const NEEDS_ARROWS = 'input:not([type=checkbox], [type=radio], [type=range]), select, dialog';
const NEEDS_SPACE = 'input:not([type=range]), select, dialog, button';

/** The buttons, and the keys that do the same. */
export function Transport({ current, last, clues, autoplay, onChoose }: TransportProps) {
  const actByKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, shiftKey, target } = event;
    if (event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey) return;
    if (target instanceof Element && target.closest(key === ' ' ? NEEDS_SPACE : NEEDS_ARROWS)) return;
    const move = {
      ArrowLeft: shiftKey ? (clues.findLast((clue) => clue < current) ?? 0) : current - 1,
      ArrowRight: shiftKey ? (clues.find((clue) => clue > current) ?? last) : current + 1,
      Home: 0,
      End: last,
    }[key];
    if (move === undefined && key !== ' ') return;
    event.preventDefault();
    if (move === undefined) autoplay.toggle();
    else onChoose(move);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => actByKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div className={styles.transport}>
      <Button icon={<ChevronFirst />} aria-label={t('replay.transport.first')} onClick={() => onChoose(0)} />
      <Button
        icon={<ChevronLeft />}
        aria-label={t('replay.transport.previous')}
        onClick={() => onChoose(current - 1)}
      />
      <Button
        icon={<ChevronRight />}
        aria-label={t('replay.transport.next')}
        variant="primary"
        onClick={() => onChoose(current + 1)}
      />
      <Button icon={<ChevronLast />} aria-label={t('replay.transport.last')} onClick={() => onChoose(last)} />
      <Button
        className={styles.play}
        icon={autoplay.playing ? <Pause /> : <Play />}
        aria-label={autoplay.playing ? t('replay.transport.pause') : t('replay.transport.play')}
        onClick={autoplay.toggle}
      />
      <Select
        label={t('replay.transport.speed')}
        hideLabel
        options={autoplay.speeds}
        value={autoplay.speed}
        onChange={autoplay.setSpeed}
      />
    </div>
  );
}
