import type { CardView } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { Board } from '../../ui';
import styles from './home.module.css';

/** By place among the words. */
const COVERED: Record<number, CardView['identity']> = {
  0: 'red',
  3: 'red',
  5: 'blue',
  8: 'bystander',
  13: 'blue',
};
const PICKED = 11;

/** An illustration: two guesses into the clue OCEAN 3. */
export function SampleBoard() {
  const cards = t('home.sample.words')
    .split(' ')
    .map((word, place) => ({ word, revealed: place in COVERED, identity: COVERED[place] }));
  return (
    <div className={styles.sample} aria-hidden>
      <p className={styles.slip}>
        <span className="stamp">{t('home.sample.label')}</span> {t('home.sample.clue')}
      </p>
      <Board game={{ mode: 'family', teams: [], cards }} selected={[PICKED]} />
    </div>
  );
}
