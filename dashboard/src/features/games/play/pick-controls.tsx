import type { GameOrder, GameView, SeatView, TurnView } from '@tradecraft/contracts';
import { useServerNow } from '../../../api';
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

function Confirm({
  game,
  verb,
  order,
}: {
  game: GameView;
  verb: string;
  order: Extract<GameOrder, { card: number }>;
}) {
  return (
    <CommandButton game={game} order={order} variant="primary" className={styles.confirm}>
      <span>
        {verb} <bdi>{cardName(game.cards[order.card])}</bdi>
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
          <Waiting>{wait > 0 ? `Guessing opens in ${wait} s` : 'Tap a card, then confirm here'}</Waiting>
        ) : (
          <Confirm game={game} verb="Guess" order={{ type: 'guess', turn: number, card, guessesMade }} />
        )}
        {turn.phase === 'guess' && (
          <CommandButton
            game={game}
            order={{ type: 'pass', turn: number, guessesMade }}
            disabled={guessesMade === 0}
            title={guessesMade === 0 ? 'Guess at least once first' : undefined}
          >
            End turn
          </CommandButton>
        )}
      </div>
      {givesClues(seat) && (
        <p className={styles.hint}>This is your key. The other side’s judges your guess.</p>
      )}
    </>
  );
}

export function CoverControls({ game, turn, card }: PickProps) {
  return (
    <div className={styles.pickRow}>
      {card === undefined ? (
        <Waiting>Tap the agent to cover</Waiting>
      ) : (
        <Confirm game={game} verb="Cover" order={{ type: 'cover-agent', turn: turn.number, card }} />
      )}
      {turn.cover?.optional && (
        <CommandButton game={game} order={{ type: 'decline-cover', turn: turn.number }}>
          Decline
        </CommandButton>
      )}
    </div>
  );
}
