import type { CardView } from '@tradecraft/contracts';
import { Board } from '../../ui';
import styles from './home.module.css';

const WORDS =
  'Anchor Piano Fox Wave Ladder Crown Salt Mirror Torch Comet Button Reef Glove Tower Needle Honey';
const COVERED: Record<string, CardView['identity']> = {
  Anchor: 'red',
  Wave: 'red',
  Crown: 'blue',
  Torch: 'bystander',
  Tower: 'blue',
};
const cards = WORDS.split(' ').map((word) => ({ word, revealed: word in COVERED, identity: COVERED[word] }));

/** An illustration: two guesses into the clue OCEAN 3. */
export function SampleBoard() {
  return (
    <div className={styles.sample} aria-hidden>
      <p className={styles.slip}>
        <span className="stamp">Clue</span> OCEAN 3
      </p>
      <Board
        game={{ mode: 'family', teams: [], cards }}
        selected={[cards.findIndex(({ word }) => word === 'Reef')]}
      />
    </div>
  );
}
