import type { ClueView, GameView } from '@tradecraft/contracts';
import { listOf, rich, t } from '../../i18n';
import { Button, cardName, Row } from '../../ui';
import { ClueTitle, Guesses, Line } from './clue-review';
import styles from './panels.module.css';
import { agentsAmong, type Guess, type Round } from './rounds';
import type { GuessAlong } from './use-guess-along';

interface GuessAlongProps {
  view: GameView;
  guessing: GuessAlong;
  /** Those that the viewer has reached. */
  rounds: readonly Round[];
  round?: Round;
  onSettle: () => void;
  /** Absent at the end of the game. */
  onNext?: () => void;
}

function verdictOf({ team, guesses }: ClueView, own: Guess[]): string {
  if (own.at(-1)?.identity === 'assassin') return t('replay.guess.assassin');
  const [yours, theirs] = [agentsAmong(team, own), agentsAmong(team, guesses)];
  if (yours === theirs) return t('replay.guess.level', { count: yours });
  return yours > theirs
    ? t('replay.guess.ahead', { yours, theirs })
    : t('replay.guess.behind', { yours, theirs });
}

function Tally({ rounds, guessing }: Pick<GuessAlongProps, 'rounds' | 'guessing'>) {
  let [yours, theirs] = [0, 0];
  for (const { first, clue } of rounds) {
    const own = guessing.tries.get(first);
    if (!own) continue;
    yours += agentsAmong(clue.team, own);
    theirs += agentsAmong(clue.team, clue.guesses);
  }
  return (
    guessing.tries.size > 0 && <p className={styles.tally}>{rich('replay.guess.tally', { yours, theirs })}</p>
  );
}

export function GuessAlongPanel({ view, guessing, rounds, round, onSettle, onNext }: GuessAlongProps) {
  const { clue, picks, most, tries } = guessing;
  const own = round && tries.get(round.first);
  // One button in one place, so that the focus and the thumb can stay on it.
  const [label, act] = clue
    ? [
        picks.length > 0 ? t('replay.guess.submit', { count: picks.length }) : t('replay.guess.pass'),
        onSettle,
      ]
    : [round ? t('replay.guess.next') : t('replay.guess.first'), onNext];
  return (
    <section className={styles.now} aria-label={t('replay.watching.guess')}>
      <div role="status" className={styles.lines}>
        {clue && (
          <p>
            <b>{t('replay.guess.yourGuess')}</b>{' '}
            {picks.length > 0
              ? listOf(picks.map((card) => cardName(view.cards[card]).toUpperCase()))
              : most === Infinity
                ? t('replay.guess.pickAny')
                : t('replay.guess.pickUpTo', { count: most })}
          </p>
        )}
        {!clue && !own && <p>{onNext ? t('replay.guess.intro') : t('replay.guess.end')}</p>}
        {round && own && (
          <>
            <p className={styles.verdict}>
              <ClueTitle clue={round.clue} /> {verdictOf(round.clue, own)}
            </p>
            <dl className={styles.lines}>
              <Line label={t('replay.guess.you')}>
                <Guesses view={view} guesses={own} targets={round.clue.targets} />
              </Line>
              <Line label={t('replay.guess.they')}>
                <Guesses view={view} guesses={round.clue.guesses} targets={round.clue.targets} />
              </Line>
            </dl>
          </>
        )}
      </div>
      <Row spread>
        {act && (
          <Button variant={clue && picks.length === 0 ? 'secondary' : 'primary'} onClick={act}>
            {label}
          </Button>
        )}
        <Tally rounds={rounds} guessing={guessing} />
      </Row>
    </section>
  );
}
