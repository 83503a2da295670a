import type { GameOrder, GameView } from '@tradecraft/contracts';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { t } from '../../../i18n';
import { Form, type FormValues, Notice, useHotkeys } from '../../../ui';
import styles from './case.module.css';
import { Hotkey } from './hotkey';
import { sendFromDesk } from './send';

export interface Verdict {
  label: string;
  /** The label of the button that sends it. */
  confirm: string;
  /** The letter that chooses it. */
  key: string;
  /** What will happen. */
  effect: ReactNode;
  warning?: ReactNode;
  fields?: ReactNode;
  order: (value: FormValues) => GameOrder;
}

interface VerdictFormProps {
  game: GameView;
  verdicts: Verdict[];
  /** Fields that every verdict has. */
  children?: ReactNode;
  /** What to say once it has been sent. */
  done?: string;
  onSent?: () => unknown;
}

/** Two keystrokes or two taps: one chooses a verdict and moves the focus to Confirm, and one confirms it. */
export function VerdictForm({ game, verdicts, children, done = t('desk.sent'), onSent }: VerdictFormProps) {
  const [choice, setChoice] = useState<{ key: string }>();
  const [sent, setSent] = useState(false);
  const frame = useRef<HTMLDivElement>(null);
  const chosen = verdicts.find(({ key }) => key === choice?.key);
  useHotkeys(Object.fromEntries(verdicts.map(({ key }) => [key, () => setChoice({ key })])));
  useEffect(() => {
    if (choice) frame.current?.querySelector<HTMLElement>('[type=submit]')?.focus();
  }, [choice]);

  // The case is closed by a projection, a moment after the game has taken the decision.
  if (sent) return <Notice tone="good">{done}</Notice>;
  return (
    <div ref={frame} className={styles.part}>
      <div className={styles.verdicts} role="group" aria-label={t('desk.decision')}>
        {verdicts.map(({ key, label }) => (
          <button
            key={key}
            type="button"
            aria-pressed={key === chosen?.key}
            aria-keyshortcuts={key.toUpperCase()}
            onClick={() => setChoice({ key })}
          >
            {label} <Hotkey letter={key} />
          </button>
        ))}
      </div>
      {chosen && (
        <Form
          submit={chosen.confirm}
          onSubmit={async (value) => {
            await sendFromDesk(game, chosen.order(value));
            setSent(true);
            await onSent?.();
          }}
        >
          <p aria-live="polite">{chosen.effect}</p>
          {chosen.warning}
          {game.pause && <p className="muted">{t('desk.staysPaused')}</p>}
          {chosen.fields}
          {children}
        </Form>
      )}
    </div>
  );
}
