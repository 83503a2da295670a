import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { Button } from '../../ui';
import styles from './replay.module.css';

interface TransportProps {
  current: number;
  last: number;
  onChoose: (move: number) => void;
}

/** Buttons, a slider and the arrow keys. */
export function Transport({ current, last, onChoose }: TransportProps) {
  const go = (move: number) => onChoose(Math.max(0, Math.min(last, move)));

  const stepByKey = useEffectEvent((event: KeyboardEvent) => {
    const move = { ArrowLeft: current - 1, ArrowRight: current + 1, Home: 0, End: last }[event.key];
    const isForAControl =
      event.target instanceof Element && event.target.closest('input:not([role=switch]), select, dialog');
    if (move === undefined || isForAControl || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    go(move);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => stepByKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  return (
    <div className={styles.transport}>
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={last}
        value={current}
        onChange={(event) => go(event.target.valueAsNumber)}
      />
      <Button icon={<ChevronFirst />} aria-label="To the deal" onClick={() => go(0)} />
      <Button icon={<ChevronLeft />} aria-label="Previous move" onClick={() => go(current - 1)} />
      <span className={styles.position}>
        Move {current} of {last}
      </span>
      <Button
        icon={<ChevronRight />}
        aria-label="Next move"
        variant="primary"
        onClick={() => go(current + 1)}
      />
      <Button icon={<ChevronLast />} aria-label="To the last move" onClick={() => go(last)} />
    </div>
  );
}
