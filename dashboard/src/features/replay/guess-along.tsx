import type { ClueView, GameView } from '@tradecraft/contracts';
import { Button, cardName, listOf, plural, Row } from '../../ui';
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
  if (own.at(-1)?.identity === 'assassin') return 'You met the assassin.';
  const [yours, theirs] = [agentsAmong(team, own), agentsAmong(team, guesses)];
  if (yours === theirs) return `${plural(yours, 'agent')}, as many as they found.`;
  return yours > theirs ? `You beat them, ${yours} to ${theirs}.` : `They beat you, ${theirs} to ${yours}.`;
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
    guessing.tries.size > 0 && (
      <p className={styles.tally}>
        Agents in all: you <b>{yours}</b>, the players <b>{theirs}</b>
      </p>
    )
  );
}

export function GuessAlongPanel({ view, guessing, rounds, round, onSettle, onNext }: GuessAlongProps) {
  const { clue, picks, most, tries } = guessing;
  const own = round && tries.get(round.first);
  // One button in one place, so that the focus and the thumb can stay on it.
  const [label, act] = clue
    ? [picks.length > 0 ? `Guess ${plural(picks.length, 'card')}` : 'Pass', onSettle]
    : [round ? 'Next clue' : 'First clue', onNext];
  return (
    <section className={styles.now} aria-label="Guess along">
      <div role="status" className={styles.lines}>
        {clue && (
          <p>
            <b>Your guess. </b>
            {picks.length > 0
              ? listOf(picks.map((card) => cardName(view.cards[card]).toUpperCase()))
              : `Tap ${most === Infinity ? 'cards' : `up to ${plural(most, 'card')}`}, your surest first.`}
          </p>
        )}
        {!clue && !own && (
          <p>{onNext ? 'Try each clue before you see what the players did.' : 'That was the last move.'}</p>
        )}
        {round && own && (
          <>
            <p className={styles.verdict}>
              <ClueTitle clue={round.clue} /> {verdictOf(round.clue, own)}
            </p>
            <dl className={styles.lines}>
              <Line label="You">
                <Guesses view={view} guesses={own} targets={round.clue.targets} />
              </Line>
              <Line label="They">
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
