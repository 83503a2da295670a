import { CLUE_RULES } from '@tradecraft/contracts';
import { rich, t } from '../../i18n';
import { Badge, Grid } from '../../ui';
import styles from './how-to-play.module.css';

const CASES = [
  { name: 'form', valid: false },
  { name: 'synonym', valid: true },
  { name: 'part', valid: false },
  { name: 'chance', valid: true },
  { name: 'translation', valid: false },
  { name: 'loanword', valid: true },
] as const;

export function ClueQuiz() {
  return (
    <>
      <Grid min="19rem" gap={3} className={styles.quiz}>
        {CASES.map(({ name, valid }) => (
          <details key={name} className={styles.fold}>
            <summary>
              {rich('howToPlay.quiz.pair', {
                clue: <b className={styles.slip}>{t(`howToPlay.quiz.case.${name}.clue`)}</b>,
                card: <b className={styles.card}>{t(`howToPlay.quiz.case.${name}.card`)}</b>,
              })}
            </summary>
            <p>
              <Badge tone={valid ? 'good' : 'danger'}>
                {valid ? t('referee.verdict.valid.title') : t('referee.verdict.invalid.title')}
              </Badge>{' '}
              {t(`howToPlay.quiz.case.${name}.why`)}
            </p>
          </details>
        ))}
      </Grid>
      <details className={styles.fold}>
        <summary>{t('howToPlay.quiz.allRules', { count: CLUE_RULES.length })}</summary>
        <dl className={styles.terms}>
          {CLUE_RULES.map((rule) => (
            <div key={rule}>
              <dt>{t(`term.clueRule.${rule}.title`)}</dt>
              <dd className="muted">{t(`term.clueRule.${rule}.text`)}</dd>
            </div>
          ))}
        </dl>
        <p>{t('howToPlay.quiz.allowances')}</p>
      </details>
    </>
  );
}
