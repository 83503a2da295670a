import type { CaseFile } from '@tradecraft/contracts';
import { Eye, EyeOff, History, KeyRound } from 'lucide-react';
import { useState } from 'react';
import { Board, Button, cardName, confirm, listOf, Row, useAction } from '../../../ui';
import { identityText } from '../../games/wording';
import { RepairsButton } from '../repairs/repairs-button';
import styles from './case.module.css';
import { sendFromDesk } from './send';

const KEY_WARNING = {
  title: 'Open the key?',
  body: 'Most rulings need only the words. Opening the key is recorded in the audit log, and you can never guess on this board.',
  action: 'Open the key',
};

/** The board as it stood at the clue, with a ring round each card that the referee named. */
export function CaseBoard({ file: { case: item, game, atClue, findings } }: { file: CaseFile }) {
  const hasKey = game.audience !== 'moderator';
  const [keyShown, setKeyShown] = useState(false);
  const openKey = useAction(async () => {
    if (!(await confirm(KEY_WARNING))) return;
    await sendFromDesk(game, { type: 'open-key' });
    setKeyShown(true);
  });
  const isGiven = item.kind === 'challenge' || item.kind === 'appeal';
  const guesses = (isGiven && game.clues.find(({ turn }) => turn === item.clue?.turn)?.guesses) || [];
  const label = item.clue ? 'The board at the clue' : 'The board at the end';

  return (
    <section className={styles.board}>
      <h3 className="stamp muted">{label}</h3>
      <Board
        game={atClue}
        label={label}
        hideKey={!keyShown}
        selected={findings.flatMap(({ card }) => card ?? [])}
        tag={(index) => (guesses.some(({ card }) => card === index) ? 'guessed' : undefined)}
      />
      {guesses.length > 0 && (
        <p className="muted">
          Guessed on this clue:{' '}
          {listOf(
            guesses.map(
              ({ card, identity }) => `${cardName(game.cards[card])} (${identityText(game, identity)})`,
            ),
          )}
          .
        </p>
      )}
      <Row>
        {hasKey ? (
          <Button size="small" icon={keyShown ? <EyeOff /> : <Eye />} onClick={() => setKeyShown(!keyShown)}>
            {keyShown ? 'Hide the key' : 'Show the key'}
          </Button>
        ) : (
          <Button size="small" icon={<KeyRound />} busy={openKey.busy} onClick={() => openKey.run()}>
            Open the key…
          </Button>
        )}
        <Button size="small" icon={<History />} href={`/games/${game.id}/replay`}>
          Replay
        </Button>
        <RepairsButton game={game.id} />
      </Row>
    </section>
  );
}
