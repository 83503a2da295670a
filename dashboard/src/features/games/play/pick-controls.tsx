import type { GameOrder, GameView, SeatView, TurnView } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { Button, cardName } from '../../../ui';
import { CommandButton } from '../command-button';
import { givesClues } from '../seats';
import styles from './controls.module.css';

interface PickProps {
  game: GameView;
  turn: TurnView;
  card: number | undefined;
}

function Waiting({ children }: { children: string }) {
  return (
    <Button className={styles.confirm} disabled>
      {children}
    </Button>
  );
}

function Confirm({ game, order }: { game: GameView; order: Extract<GameOrder, { card: number }> }) {
  const card = <bdi>{cardName(game.cards[order.card])}</bdi>;
  return (
    <CommandButton game={game} order={order} variant="primary" className={styles.confirm}>
      <span>
        {order.type === 'guess'
          ? rich('play.controls.guess', { card })
          : rich('play.controls.cover', { card })}
      </span>
    </CommandButton>
  );
}

export function GuessControls({ game, turn, card, seat }: PickProps & { seat: SeatView }) {
  const { number, guessesMade, guessFrom = 0 } = turn;
  const wait = Math.ceil((guessFrom - useServerNow(250)) / 1000);
  return (
    <>
      <div className={styles.pickRow}>
        {card === undefined || wait > 0 ? (
          <Waiting>
            {wait > 0 ? t('play.controls.guessingOpens', { seconds: wait }) : t('play.controls.pickCard')}
          </Waiting>
        ) : (
          <Confirm game={game} order={{ type: 'guess', turn: number, card, guessesMade }} />
        )}
        {turn.phase === 'guess' && (
          <CommandButton
            game={game}
            order={{ type: 'pass', turn: number, guessesMade }}
            disabled={guessesMade === 0}
            title={guessesMade === 0 ? t('play.controls.guessFirst') : undefined}
          >
            {t('play.controls.endTurn')}
          </CommandButton>
        )}
      </div>
      {givesClues(seat) && <p className={styles.hint}>{t('play.controls.ownKey')}</p>}
    </>
  );
}

export function CoverControls({ game, turn, card }: PickProps) {
  return (
    <div className={styles.pickRow}>
      {card === undefined ? (
        <Waiting>{t('play.controls.pickAgent')}</Waiting>
      ) : (
        <Confirm game={game} order={{ type: 'cover-agent', turn: turn.number, card }} />
      )}
      {turn.cover?.optional && (
        <CommandButton game={game} order={{ type: 'decline-cover', turn: turn.number }}>
          {t('play.controls.decline')}
        </CommandButton>
      )}
    </div>
  );
}
