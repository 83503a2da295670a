import type { CaseFile } from '@tradecraft/contracts';
import { Eye, EyeOff, History, KeyRound } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../../i18n';
import { Board, Button, cardName, confirm, Row, useAction } from '../../../ui';
import { identityText } from '../../games/wording';
import { RepairsButton } from '../repairs/repairs-button';
import styles from './case.module.css';
import { sendFromDesk } from './send';

const keyWarning = () => ({
  title: t('desk.board.openTitle'),
  body: t('desk.board.openWarning'),
  action: t('desk.board.open'),
});

/** The board as it stood at the clue, with a ring round each card that the referee named. */
export function CaseBoard({ file: { case: item, game, atClue, findings } }: { file: CaseFile }) {
  const hasKey = game.audience !== 'moderator';
  const [keyShown, setKeyShown] = useState(false);
  const openKey = useAction(async () => {
    if (!(await confirm(keyWarning()))) return;
    await sendFromDesk(game, { type: 'open-key' });
    setKeyShown(true);
  });
  const isGiven = ['challenge', 'appeal', 'review'].includes(item.kind);
  const guesses = (isGiven && game.clues.find(({ turn }) => turn === item.clue?.turn)?.guesses) || [];
  const label = item.clue ? t('desk.board.atClue') : t('desk.board.atEnd');

  return (
    <section className={styles.board}>
      <h3 className="stamp muted">{label}</h3>
      <Board
        game={atClue}
        label={label}
        hideKey={!keyShown}
        selected={findings.flatMap(({ card }) => card ?? [])}
        tag={(index) => (guesses.some(({ card }) => card === index) ? t('desk.board.guessed') : undefined)}
      />
      {guesses.length > 0 && (
        <p className="muted">
          {t('desk.board.guesses', {
            cards: guesses.map(({ card, identity }) =>
              t('desk.board.guess', {
                card: cardName(game.cards[card]),
                identity: identityText(game, identity),
              }),
            ),
          })}
        </p>
      )}
      <Row>
        {hasKey ? (
          <Button size="small" icon={keyShown ? <EyeOff /> : <Eye />} onClick={() => setKeyShown(!keyShown)}>
            {keyShown ? t('desk.board.hide') : t('desk.board.show')}
          </Button>
        ) : (
          <Button size="small" icon={<KeyRound />} busy={openKey.busy} onClick={() => openKey.run()}>
            {t('desk.board.askToOpen')}
          </Button>
        )}
        <Button size="small" icon={<History />} href={`/games/${game.id}/replay`}>
          {t('desk.board.replay')}
        </Button>
        <RepairsButton game={game.id} />
      </Row>
    </section>
  );
}
