'use client';
import {
  type CardView,
  type GameView,
  type Mode,
  MODE_INFO,
  MODES,
  type PackView,
} from '@tradecraft/contracts';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import { api, useApi } from '../../api';
import {
  Board,
  Button,
  Loaded,
  requirePerson,
  Row,
  Segmented,
  Skeleton,
  useAction,
  useSearchParam,
} from '../../ui';
import { EASY_WORDS, KEYS, laidOut, placesOf, WORDS } from './examples';
import styles from './how-to-play.module.css';
import { MODE_TEXTS } from './mode-texts';

const DUET_KEYS = [
  { value: 'duetA', label: 'Side A’s key' },
  { value: 'duetB', label: 'Side B’s key' },
] as const;

function Example({ mode, cards, hideKey }: { mode: Mode; cards: CardView[]; hideKey?: boolean }) {
  return (
    <Board label={`${MODE_INFO[mode].name} board`} game={{ mode, teams: [], cards }} hideKey={hideKey} />
  );
}

function DuetExample() {
  const [key, setKey] = useState<(typeof DUET_KEYS)[number]['value']>('duetA');
  return (
    <>
      <Segmented label="Whose key" hideLabel options={DUET_KEYS} value={key} onChange={setKey} />
      <Example mode="duet" cards={laidOut(WORDS, KEYS[key])} />
    </>
  );
}

function PicturesExample() {
  return (
    <Loaded query={useApi<PackView>('/packs/pictures')} skeleton={<Skeleton rows={4} height="4rem" />}>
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

const classic = (...covered: string[]) => laidOut(WORDS, KEYS.classic, placesOf(...covered));

const EXAMPLES = {
  classic: <Example mode="classic" cards={classic()} />,
  'co-op': <Example mode="co-op" cards={classic('Anchor', 'Wave', 'Reef', 'Crown', 'Piano', 'Tower')} />,
  'shared-guesser': (
    <Example mode="shared-guesser" hideKey cards={classic('Anchor', 'Wave', 'Piano', 'Drum')} />
  ),
  pictures: <PicturesExample />,
  family: <Example mode="family" cards={laidOut(EASY_WORDS, KEYS.family)} />,
  duet: <DuetExample />,
};

export function Modes() {
  const router = useRouter();
  const [chosen, choose] = useSearchParam('mode');
  const mode = MODES.find((one) => one === chosen) ?? 'classic';
  const { name, summary } = MODE_INFO[mode];
  const start = useAction(async () => {
    if (await requirePerson()) router.push(`/games/${(await api.post<GameView>('/games', { mode })).id}`);
  });
  return (
    <>
      <div className={styles.modes} role="group" aria-label="Way to play">
        {MODES.map((one) => (
          <button key={one} type="button" aria-pressed={one === mode} onClick={() => choose(one)}>
            <b>{MODE_INFO[one].name}</b> <small>{MODE_INFO[one].places.length}+ players</small>
          </button>
        ))}
      </div>
      <div className={styles.spread}>
        <figure key={mode} className={styles.picture}>
          {EXAMPLES[mode]}
          <figcaption className="muted">{MODE_TEXTS[mode].caption}</figcaption>
        </figure>
        <div className={styles.words}>
          <h3>{summary}</h3>
          <ul className={styles.rules}>
            {MODE_TEXTS[mode].rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
          <Row>
            <Button variant="primary" busy={start.busy} onClick={() => start.run()}>
              Play {name}
            </Button>
          </Row>
        </div>
      </div>
    </>
  );
}
