'use client';
import type { Identity } from '@tradecraft/contracts';
import { Eye, EyeOff, RotateCw } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../../i18n';
import { Button, Emblem, identityLabel, Row, Stack } from '../../../ui';
import styles from './phone.module.css';

const SIZE = 5;

/** The card that lies in a square, once the key has had so many quarter turns clockwise. */
function cardAt(square: number, turns: number): number {
  let [row, column] = [Math.floor(square / SIZE), square % SIZE];
  for (let turn = 0; turn < turns; turn++) [row, column] = [SIZE - 1 - column, row];
  return row * SIZE + column;
}

/** It starts hidden, since a phone is often looked at by two on the way to the table. */
export function KeyCard({ identities }: { identities: Identity[] }) {
  const [isShown, setShown] = useState(false);
  const [turns, setTurns] = useState(0);
  const [covered, setCovered] = useState<number[]>([]);
  const toggle = (card: number) =>
    setCovered(covered.includes(card) ? covered.filter((one) => one !== card) : [...covered, card]);

  return (
    <Stack gap={2}>
      {isShown && (
        <div className={styles.key} data-turns={turns} role="group" aria-label={t('nights.box.key')}>
          <p className={`stamp ${styles.far}`}>{t('nights.box.far')}</p>
          <div className={styles.squares}>
            {identities.map((_, square) => {
              const card = cardAt(square, turns);
              const identity = identities[card] as Identity;
              const place = { row: Math.floor(card / SIZE) + 1, column: (card % SIZE) + 1 };
              return (
                <button
                  key={card}
                  type="button"
                  data-identity={identity}
                  aria-label={t('nights.box.cell', { ...place, identity: identityLabel(identity) })}
                  aria-pressed={covered.includes(card)}
                  onClick={() => toggle(card)}
                >
                  <Emblem of={identity} />
                </button>
              );
            })}
          </div>
          <p className={`stamp ${styles.near}`}>{t('nights.box.near')}</p>
        </div>
      )}
      <Row>
        <Button
          variant={isShown ? 'secondary' : 'primary'}
          icon={isShown ? <EyeOff /> : <Eye />}
          onClick={() => setShown(!isShown)}
        >
          {isShown ? t('nights.box.hideKey') : t('nights.box.showKey')}
        </Button>
        {isShown && (
          <Button icon={<RotateCw />} onClick={() => setTurns((turns + 1) % 4)}>
            {t('nights.box.turn')}
          </Button>
        )}
      </Row>
      <p className="muted">{isShown ? t('nights.box.tick') : t('nights.box.keyHint')}</p>
    </Stack>
  );
}
