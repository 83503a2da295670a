'use client';
import { ArrowLeft, ArrowRight, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../i18n';
import { Board, Button, Row } from '../../ui';
import { type ExampleCard, exampleWords, KEYS, laidOut, placesOf } from './examples';
import styles from './how-to-play.module.css';

interface Step {
  name: 'words' | 'key' | 'clue' | 'guess' | 'miss' | 'assassin';
  key?: true;
  clue?: true;
  ringed?: ExampleCard[];
  covered?: ExampleCard[];
}

const STEPS: Step[] = [
  { name: 'words' },
  { name: 'key', key: true },
  { name: 'clue', key: true, clue: true, ringed: ['anchor', 'wave', 'reef'] },
  { name: 'guess', clue: true, covered: ['wave', 'anchor'] },
  { name: 'miss', clue: true, covered: ['wave', 'anchor', 'salt'] },
  { name: 'assassin', clue: true, covered: ['wave', 'anchor', 'shark'] },
];

export function FirstTurn() {
  const [at, setAt] = useState(0);
  const { name, key, clue, ringed = [], covered = [] } = STEPS[at] as Step;
  const isLast = at === STEPS.length - 1;
  return (
    <div className={styles.spread}>
      <div className={styles.picture}>
        <Row spread className={styles.above}>
          <span className="stamp muted">
            {key ? t('howToPlay.firstTurn.spymasterView') : t('howToPlay.firstTurn.operativeView')}
          </span>
          {clue && <b className={styles.slip}>{t('howToPlay.firstTurn.clue')}</b>}
        </Row>
        <Board
          label={t('howToPlay.firstTurn.board')}
          game={{
            mode: 'classic',
            teams: [],
            cards: laidOut(exampleWords(), KEYS.classic, placesOf(...covered)),
          }}
          hideKey={!key}
          selected={placesOf(...ringed)}
        />
      </div>
      <div className={styles.words}>
        <div className={styles.step} aria-live="polite">
          <p className="stamp muted">
            {t('howToPlay.firstTurn.progress', { step: at + 1, steps: STEPS.length })}
          </p>
          <h2>{t(`howToPlay.firstTurn.step.${name}.title`)}</h2>
          <p>{t(`howToPlay.firstTurn.step.${name}.text`)}</p>
        </div>
        <Row>
          <Button
            icon={<ArrowLeft />}
            aria-label={t('howToPlay.firstTurn.back')}
            disabled={at === 0}
            onClick={() => setAt(at - 1)}
          />
          <Button
            className={styles.next}
            variant="primary"
            icon={isLast ? <RotateCcw /> : <ArrowRight />}
            onClick={() => setAt((at + 1) % STEPS.length)}
          >
            {isLast ? t('howToPlay.firstTurn.restart') : t('howToPlay.firstTurn.next')}
          </Button>
        </Row>
      </div>
    </div>
  );
}
