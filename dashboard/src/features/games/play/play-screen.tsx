import { type GameView } from '@tradecraft/contracts';
import { Eye, EyeOff } from 'lucide-react';
import { type CSSProperties, type MouseEvent, useEffect, useState } from 'react';
import { t } from '../../../i18n';
import { Board, Button, DocumentTitle, Link } from '../../../ui';
import { useMySeat } from '../seats';
import { useGameSlots } from '../slots';
import type { Presence } from '../use-presence';
import { gameName, resultHeadline } from '../wording';
import { AfterGame } from './after-game';
import { Announcer } from './announcer';
import { Controls } from './controls';
import { GameMenu } from './game-menu';
import styles from './play-screen.module.css';
import { Score } from './score';
import { SidePanels } from './side-panels';
import { StatusBand } from './status-band';
import { useBoardFocus } from './use-board-focus';
import { usePicks } from './use-picks';
import { useTurnSignal } from './use-turn-signal';
import { useViewport } from './use-viewport';

/** Marking a card must not take the focus from the clue, or a phone would close its keyboard. */
function keepTyping(event: MouseEvent) {
  if (document.activeElement?.matches('input')) event.preventDefault();
}

export function PlayScreen({ game, presence }: { game: GameView; presence: Presence | null }) {
  const { StaffTools } = useGameSlots();
  const seat = useMySeat(game);
  const picks = usePicks(game, seat);
  const { height, wide, cramped } = useViewport();
  const [keyHidden, setKeyHidden] = useState(false);
  const { board, onControlFocus } = useBoardFocus();
  const { turn, result, question } = game;

  const holdsKey = game.cards.some((card) => !card.revealed && (card.identity ?? card.keys));
  const hideKey = holdsKey && keyHidden;
  const typing = cramped && picks.task === 'clue';
  const mustAnswer = seat && question && question.team !== seat.team;
  const call = (picks.task && `${picks.task} ${turn?.number}`) ?? (mustAnswer ? question.word : undefined);
  const isCalled = useTurnSignal(call);

  // The lobby may have been scrolled, and iOS scrolls the page when its keyboard opens.
  useEffect(() => {
    scrollTo(0, 0);
  }, [typing]);

  const name = gameName(game);
  return (
    <div
      className={styles.screen}
      data-chrome="compact"
      style={{ '--visible-height': `${height}px` } as CSSProperties}
    >
      <DocumentTitle>
        {call ? t('play.yourTurnTitle') : result ? resultHeadline(game, result) : name}
      </DocumentTitle>
      <h1 className="visually-hidden">{name}</h1>
      {isCalled && <div key={call} className={styles.beacon} data-beacon />}
      <Announcer game={game} seat={seat} />
      <div
        className={styles.stage}
        data-cramped={cramped || undefined}
        data-typing={typing || undefined}
        data-pictures={game.cards.some((card) => card.picture) || undefined}
      >
        <div className={styles.bar}>
          <Link href="/" className={styles.home}>
            <img src="/icon.svg" alt={t('play.home')} width={28} height={28} />
          </Link>
          <Score game={game} />
          <div className={styles.barButtons}>
            {holdsKey && (
              <Button
                variant="quiet"
                icon={hideKey ? <EyeOff /> : <Eye />}
                aria-label={t('play.hideKey')}
                aria-pressed={hideKey}
                onClick={() => setKeyHidden(!keyHidden)}
              />
            )}
            <GameMenu game={game} seat={seat} />
          </div>
        </div>
        <StatusBand game={game} seat={seat} />
        {game.cards.length > 0 && (
          <div ref={board} className={styles.boardRoom} onMouseDown={keepTyping}>
            <div>
              <Board
                game={game}
                fill
                hideKey={hideKey}
                onPick={picks.pick}
                canPick={(_, index) => picks.canPick(index)}
                selected={hideKey && picks.task !== 'guess' ? [] : picks.picked}
                tag={picks.pointedAtBy}
              />
            </div>
          </div>
        )}
        <div className={styles.controls} onFocus={onControlFocus}>
          {turn && !result ? (
            <Controls game={game} turn={turn} seat={seat} picks={picks} />
          ) : (
            <AfterGame game={game} seat={seat} />
          )}
          <StaffTools game={game} />
        </div>
      </div>
      <SidePanels game={game} presence={presence} hideKey={hideKey} wide={wide} />
    </div>
  );
}
