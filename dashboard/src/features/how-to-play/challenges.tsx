import { Check, Flag, Gavel, Pause, X } from 'lucide-react';
import { t } from '../../i18n';
import { Grid } from '../../ui';
import styles from './how-to-play.module.css';

const STEPS = [
  { step: 'challenge', icon: <Flag /> },
  { step: 'stop', icon: <Pause /> },
  { step: 'ruling', icon: <Gavel /> },
] as const;

export function Challenges() {
  return (
    <>
      <ol className={`plain-list ${styles.flow}`}>
        {STEPS.map(({ step, icon }) => (
          <li key={step}>
            <span className={styles.mark}>{icon}</span>
            <h3>{t(`howToPlay.challenges.step.${step}.title`)}</h3>
            <p className="muted">{t(`howToPlay.challenges.step.${step}.text`)}</p>
          </li>
        ))}
      </ol>
      <Grid min="24rem" gap={3}>
        <div className={styles.outcome} data-tone="danger">
          <h3>
            <X /> {t('howToPlay.challenges.invalid')}
          </h3>
          {t('howToPlay.challenges.invalidText')}
        </div>
        <div className={styles.outcome} data-tone="good">
          <h3>
            <Check /> {t('howToPlay.challenges.valid')}
          </h3>
          {t('howToPlay.challenges.validText')}
        </div>
      </Grid>
      <p className="muted">{t('howToPlay.challenges.variants')}</p>
    </>
  );
}
