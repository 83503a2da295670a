import { type GameView, MODE_INFO, type SeatView, type TurnView } from '@tradecraft/contracts';
import { Hourglass } from 'lucide-react';
import { t } from '../../../i18n';
import { CommandButton } from '../command-button';
import { JoinButton, useMayJoin } from '../join-button';
import { emptyPlaces, givesClues, MODERATOR_PLACE, seatsAt } from '../seats';
import { useTable } from '../use-table';
import { placeName } from '../wording';
import { CaseNotice } from './case-notice';
import { Challenge } from './challenge';
import { ClueForm } from './clue-form';
import styles from './controls.module.css';
import { CoverControls, GuessControls } from './pick-controls';
import { QuestionNotice } from './question-notice';
import type { Picks } from './use-picks';
import { Vacancies } from './vacancies';

interface ControlsProps {
  game: GameView;
  turn: TurnView;
  seat?: SeatView;
  picks: Picks;
}

function Spectating({ game }: { game: GameView }) {
  const mayJoin = useMayJoin(game);
  const { barred } = useTable();
  // An empty place has a notice of its own.
  const open = MODE_INFO[game.mode].places.filter(
    (place) => mayJoin(place) && seatsAt(game, place).length > 0,
  );
  const watching = barred && !game.fixture ? t(`games.door.barred.${barred}`) : t('play.controls.watching');
  return (
    <div className={styles.tools}>
      <p className={styles.hint}>
        {game.delayed
          ? t('play.controls.watchingDelayed', { seconds: game.rules.spectatorDelaySeconds })
          : watching}
      </p>
      {open.map((place) => (
        <JoinButton key={placeName(game, place)} game={game} place={place}>
          {t('play.controls.playAs', { place: placeName(game, place) })}
        </JoinButton>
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
      {seat && !picks.task && !game.question && !game.case && emptyPlaces(game).length === 0 && (
        <p className={styles.idle}>{idleHint(props)}</p>
      )}
      <Vacancies game={game} />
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
