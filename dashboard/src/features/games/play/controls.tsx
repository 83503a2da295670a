import { type GameView, MODE_INFO, type SeatView, type TurnView } from '@tradecraft/contracts';
import { Hourglass } from 'lucide-react';
import { t } from '../../../i18n';
import { CommandButton } from '../command-button';
import { givesClues, hasRoom, MODERATOR_PLACE } from '../seats';
import { placeName } from '../wording';
import { CaseNotice } from './case-notice';
import { Challenge } from './challenge';
import { ClueForm } from './clue-form';
import styles from './controls.module.css';
import { CoverControls, GuessControls } from './pick-controls';
import { QuestionNotice } from './question-notice';
import type { Picks } from './use-picks';

interface ControlsProps {
  game: GameView;
  turn: TurnView;
  seat?: SeatView;
  picks: Picks;
}

function Spectating({ game }: { game: GameView }) {
  const open = MODE_INFO[game.mode].places.filter((place) => hasRoom(game, place));
  return (
    <div className={styles.tools}>
      <p className={styles.hint}>
        {game.delayed
          ? t('play.controls.watchingDelayed', { seconds: game.rules.spectatorDelaySeconds })
          : t('play.controls.watching')}
      </p>
      {open.map((place) => (
        <CommandButton
          key={placeName(game, place)}
          game={game}
          order={{ type: 'take-seat', ...place }}
          size="small"
        >
          {t('play.controls.playAs', { place: placeName(game, place) })}
        </CommandButton>
      ))}
      {game.audience.startsWith('moderator') && <Challenge game={game} seat={MODERATOR_PLACE} />}
    </div>
  );
}

/** The hourglass is for hurrying others, and never one's own guessers: that would be a signal. */
function mayTurnHourglass({ game, turn, seat, picks }: ControlsProps) {
  if (game.rules.clock !== 'hourglass' || turn.deadline !== null || turn.actors.length === 0 || picks.task)
    return false;
  return turn.phase !== 'guess' || seat?.team !== turn.team;
}

function idleHint({ turn, seat }: ControlsProps) {
  if (seat?.role === 'moderator') return t('play.controls.moderating');
  const guessingMyClue = turn.phase === 'guess' && seat?.role === 'spymaster' && seat.team === turn.team;
  return guessingMyClue ? t('play.controls.straightFace') : t('play.controls.idle');
}

/** All that the viewer can do in a running game. */
export function Controls(props: ControlsProps) {
  const { game, turn, seat, picks } = props;
  const [card] = picks.picked;
  return (
    <>
      {seat && givesClues(seat) && (
        <ClueForm
          key={game.clues.length}
          game={game}
          turn={turn.number}
          targets={picks.picked}
          due={picks.task === 'clue'}
        />
      )}
      {picks.task === 'guess' && seat && <GuessControls game={game} turn={turn} card={card} seat={seat} />}
      {picks.task === 'cover' && <CoverControls game={game} turn={turn} card={card} />}
      <QuestionNotice game={game} turn={turn.number} seat={seat} />
      {seat && !picks.task && !game.question && !game.case && (
        <p className={styles.idle}>{idleHint(props)}</p>
      )}
      <CaseNotice game={game} seat={seat} />
      {seat ? (
        <div className={`${styles.tools} ${styles.optional}`}>
          {mayTurnHourglass(props) && (
            <CommandButton
              game={game}
              order={{ type: 'turn-hourglass', turn: turn.number }}
              size="small"
              variant="quiet"
              icon={<Hourglass />}
            >
              {t('play.controls.hourglass')}
            </CommandButton>
          )}
          <Challenge game={game} seat={seat} />
        </div>
      ) : (
        <Spectating game={game} />
      )}
    </>
  );
}
