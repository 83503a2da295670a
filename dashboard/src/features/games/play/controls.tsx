import { type GameView, MODE_INFO, type SeatView, type TurnView } from '@tradecraft/contracts';
import { Hourglass } from 'lucide-react';
import { plural } from '../../../ui';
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
        You are watching
        {game.delayed && `, ${plural(game.rules.spectatorDelaySeconds, 'second')} behind the table`}.
      </p>
      {open.map((place) => (
        <CommandButton
          key={placeName(game, place)}
          game={game}
          order={{ type: 'take-seat', ...place }}
          size="small"
        >
          Play as {placeName(game, place)}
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
  if (seat?.role === 'moderator') return 'You rule on any clue that is challenged.';
  const guessingMyClue = turn.phase === 'guess' && seat?.role === 'spymaster' && seat.team === turn.team;
  return guessingMyClue ? 'They are guessing. Keep a straight face.' : 'Nothing for you to do just now.';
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
      {game.question && !game.case && (
        <QuestionNotice game={game} question={game.question} turn={turn.number} seat={seat} />
      )}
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
              Turn the hourglass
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
