import type { GameAnalysis, GameView } from '@tradecraft/contracts';
import { rich, t } from '../../i18n';
import { Timer } from '../../ui';
import styles from './analysis.module.css';
import { opensAt } from './use-analysis';

export function Progress({ text, value, max }: { text: string; value?: number; max?: number }) {
  return (
    <label className={styles.progress}>
      <span className="muted">{text}</span>
      <progress value={value} max={max} />
    </label>
  );
}

export function Waiting({ waiting }: Pick<GameAnalysis, 'waiting'>) {
  const count = waiting?.ahead ?? 0;
  return <Progress text={count > 0 ? t('analysis.panel.waiting', { count }) : t('analysis.panel.working')} />;
}

/** Why there is no analysis yet. */
export function NotYet({ game }: { game: GameView }) {
  const at = opensAt(game);
  return (
    <p className="muted">
      {at ? rich('analysis.delayed', { time: <Timer to={at} /> }) : t('analysis.inPlay')}
    </p>
  );
}
