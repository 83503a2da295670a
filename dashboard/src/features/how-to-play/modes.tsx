'use client';
import { type CardView, type Mode, MODE_INFO, MODES } from '@tradecraft/contracts';
import { useState } from 'react';
import { useRoute } from '../../api';
import { t } from '../../i18n';
import { Board, Button, Loaded, Row, Segmented, Skeleton, useNewGame, useSearchParam } from '../../ui';
import { easyWords, type ExampleCard, exampleWords, KEYS, laidOut, placesOf } from './examples';
import styles from './how-to-play.module.css';

const DUET_KEYS = ['duetA', 'duetB'] as const;

function Example({ mode, cards, hideKey }: { mode: Mode; cards: CardView[]; hideKey?: boolean }) {
  return (
    <Board
      label={t('howToPlay.modes.board', { mode: t(`term.mode.${mode}.name`) })}
      game={{ mode, teams: [], cards }}
      hideKey={hideKey}
    />
  );
}

function DuetExample() {
  const [key, setKey] = useState<(typeof DUET_KEYS)[number]>('duetA');
  return (
    <>
      <Segmented
        label={t('howToPlay.modes.whoseKey')}
        hideLabel
        options={DUET_KEYS.map((value) => ({ value, label: t(`howToPlay.modes.key.${value}`) }))}
        value={key}
        onChange={setKey}
      />
      <Example mode="duet" cards={laidOut(exampleWords(), KEYS[key])} />
    </>
  );
}

function PicturesExample() {
  return (
    <Loaded
      query={useRoute('GET /packs/:id', { params: { id: 'pictures' } })}
      skeleton={<Skeleton rows={4} height="4rem" />}
    >
      {({ cards, credit }) => (
        <>
          <Example
            mode="pictures"
            hideKey
            cards={laidOut(
              cards.map((card) => ({ ...card, word: '' })),
              KEYS.pictures,
              [3, 6],
            )}
          />
          <small className="muted">{credit}</small>
        </>
      )}
    </Loaded>
  );
}

const classic = (...covered: ExampleCard[]) => laidOut(exampleWords(), KEYS.classic, placesOf(...covered));

const examples = () => ({
  classic: <Example mode="classic" cards={classic()} />,
  'co-op': <Example mode="co-op" cards={classic('anchor', 'wave', 'reef', 'crown', 'piano', 'tower')} />,
  'shared-guesser': (
    <Example mode="shared-guesser" hideKey cards={classic('anchor', 'wave', 'piano', 'drum')} />
  ),
  pictures: <PicturesExample />,
  family: <Example mode="family" cards={laidOut(easyWords(), KEYS.family)} />,
  duet: <DuetExample />,
});

export function Modes() {
  const [chosen, choose] = useSearchParam('mode');
  const mode = MODES.find((one) => one === chosen) ?? 'classic';

  const start = useNewGame();
  return (
    <>
      <div className={styles.modes} role="group" aria-label={t('games.wayToPlay')}>
        {MODES.map((one) => (
          <button key={one} type="button" aria-pressed={one === mode} onClick={() => choose(one)}>
            <b>{t(`term.mode.${one}.name`)}</b>{' '}
            <small>{t('games.leastPlayers', { count: MODE_INFO[one].places.length })}</small>
          </button>
        ))}
      </div>
      <div className={styles.spread}>
        <figure key={mode} className={styles.picture}>
          {examples()[mode]}
          <figcaption className="muted">{t(`howToPlay.mode.${mode}.caption`)}</figcaption>
        </figure>
        <div className={styles.words}>
          <h3>{t(`term.mode.${mode}.summary`)}</h3>
          <ul className={styles.rules}>
            {t(`howToPlay.mode.${mode}.rules`)
              .split('\n')
              .map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
          </ul>
          <Row>
            <Button variant="primary" busy={start.busy} onClick={() => start.run({ mode })}>
              {t('howToPlay.modes.play', { mode: t(`term.mode.${mode}.name`) })}
            </Button>
          </Row>
        </div>
      </div>
    </>
  );
}
