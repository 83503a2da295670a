'use client';
import { ArrowLeft, ArrowRight, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { Board, Button, Row } from '../../ui';
import { KEYS, laidOut, placesOf, WORDS } from './examples';
import styles from './how-to-play.module.css';

interface Step {
  title: string;
  text: string;
  key?: true;
  clue?: true;
  ringed?: string[];
  covered?: string[];
}

const STEPS: Step[] = [
  {
    title: 'Twenty-five words',
    text: 'Some hide red agents, and some blue. The first team to find all its own wins. Operatives see only this.',
  },
  {
    title: 'Spymasters see the key',
    text: 'One player on each team knows what every card hides, but may say just one word and one number a turn.',
    key: true,
  },
  {
    title: 'Red gives a clue',
    text: 'ANCHOR, WAVE and REEF are all red, so the spymaster says OCEAN 3. Spot the risk? SHARK is the assassin.',
    key: true,
    clue: true,
    ringed: ['Anchor', 'Wave', 'Reef'],
  },
  {
    title: 'Operatives guess',
    text: 'One card at a time. WAVE and ANCHOR are theirs, so they go on. They may make one guess more than the number.',
    clue: true,
    covered: ['Wave', 'Anchor'],
  },
  {
    title: 'A miss ends the turn',
    text: 'SALT is a bystander, so now it is Blue’s turn. After one guess, a team that is unsure can always stop.',
    clue: true,
    covered: ['Wave', 'Anchor', 'Salt'],
  },
  {
    title: 'Never the assassin',
    text: 'Had they picked SHARK, Red would have lost on the spot. A good clue leads away from it. That is the whole game.',
    clue: true,
    covered: ['Wave', 'Anchor', 'Shark'],
  },
];

export function FirstTurn() {
  const [at, setAt] = useState(0);
  const { title, text, key, clue, ringed = [], covered = [] } = STEPS[at] as Step;
  const isLast = at === STEPS.length - 1;
  return (
    <div className={styles.spread}>
      <div className={styles.picture}>
        <Row spread className={styles.above}>
          <span className="stamp muted">{key ? 'A spymaster’s view' : 'An operative’s view'}</span>
          {clue && <b className={styles.slip}>OCEAN 3</b>}
        </Row>
        <Board
          label="An example board"
          game={{ mode: 'classic', teams: [], cards: laidOut(WORDS, KEYS.classic, placesOf(...covered)) }}
          hideKey={!key}
          selected={placesOf(...ringed)}
        />
      </div>
      <div className={styles.words}>
        <div className={styles.step} aria-live="polite">
          <p className="stamp muted">
            Step {at + 1} of {STEPS.length}
          </p>
          <h2>{title}</h2>
          <p>{text}</p>
        </div>
        <Row>
          <Button icon={<ArrowLeft />} aria-label="Back" disabled={at === 0} onClick={() => setAt(at - 1)} />
          <Button
            className={styles.next}
            variant="primary"
            icon={isLast ? <RotateCcw /> : <ArrowRight />}
            onClick={() => setAt((at + 1) % STEPS.length)}
          >
            {isLast ? 'From the start' : 'Next'}
          </Button>
        </Row>
      </div>
    </div>
  );
}
