import { CLUE_RULE_TEXTS, CLUE_RULES } from '@tradecraft/contracts';
import { Badge, Grid } from '../../ui';
import styles from './how-to-play.module.css';

const CASES = [
  { clue: 'Mice', card: 'Mouse', valid: false, why: 'It is a form of a word on the table.' },
  {
    clue: 'Rodent',
    card: 'Mouse',
    valid: true,
    why: 'A word of the same meaning is what the game is about.',
  },
  { clue: 'Rain', card: 'Rainbow', valid: false, why: 'It is one half of a compound on the table.' },
  {
    clue: 'Car',
    card: 'Carpet',
    valid: true,
    why: 'The letters match by chance: a carpet is no kind of car.',
  },
  { clue: 'Luna', card: 'Moon', valid: false, why: 'It is the same word in another language.' },
  {
    clue: 'Sushi',
    card: 'Fish',
    valid: true,
    why: 'English has borrowed this word, so it counts as English.',
  },
];

export function ClueQuiz() {
  return (
    <>
      <Grid min="19rem" gap={3} className={styles.quiz}>
        {CASES.map(({ clue, card, valid, why }) => (
          <details key={clue} className={styles.fold}>
            <summary>
              <b className={styles.slip}>{clue}</b> for <b className={styles.card}>{card}</b>
            </summary>
            <p>
              <Badge tone={valid ? 'good' : 'danger'}>{valid ? 'Valid' : 'Invalid'}</Badge> {why}
            </p>
          </details>
        ))}
      </Grid>
      <details className={styles.fold}>
        <summary>All {CLUE_RULES.length} rules for clues</summary>
        <dl className={styles.terms}>
          {CLUE_RULES.map((rule) => (
            <div key={rule}>
              <dt>{CLUE_RULE_TEXTS[rule].title}</dt>
              <dd className="muted">{CLUE_RULE_TEXTS[rule].text}</dd>
            </div>
          ))}
        </dl>
        <p>
          A table can agree to allow spaced compounds, full names, acronyms, sound-alikes or rhymes. Unsure? A
          spymaster can ask the other spymaster in private first, and a clue that they allow is valid.
        </p>
      </details>
    </>
  );
}
