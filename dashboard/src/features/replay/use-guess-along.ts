import type { CardView, ClueView, ReplayStep } from '@tradecraft/contracts';
import { useState } from 'react';
import { type Guess, isAgentOf, type Round } from './rounds';

/** As at the table, the first miss ends the turn, and later picks stay unknown. */
function outcomeOf({ view }: ReplayStep, { team }: ClueView, picks: number[]): Guess[] {
  const guesses = picks.map((card) => {
    const { keys, identity = 'bystander' } = view.cards[card] ?? {};
    return { card, identity: keys && (team === 'a' || team === 'b') ? keys[team] : identity };
  });
  const miss = guesses.findIndex(({ identity }) => !isAgentOf(team, identity));
  return miss < 0 ? guesses : guesses.slice(0, miss + 1);
}

/** The viewer's own tries, by the move of the clue. `round` is the one on show, while guessing along. */
export function useGuessAlong(step: ReplayStep, current: number, round?: Round) {
  const [tries, setTries] = useState<ReadonlyMap<number, Guess[]>>(new Map());
  const [draft, setDraft] = useState({ move: 0, cards: [] as number[] });

  const clue = round?.first === current && !tries.has(current) && !round.clue.hidden ? round.clue : undefined;
  const picks = clue && draft.move === current ? draft.cards : [];
  const most = step.view.turn?.guessesLeft ?? Infinity;
  const guesser = step.view.turn?.team;

  return {
    tries,
    /** The clue that waits for the viewer's try. */
    clue,
    picks,
    most,
    canPick: ({ revealed, marks = [] }: CardView, card: number) =>
      !revealed && !marks.some((side) => side === guesser) && (picks.length < most || picks.includes(card)),
    pick: (card: number) => {
      const cards = picks.includes(card) ? picks.filter((other) => other !== card) : [...picks, card];
      setDraft({ move: current, cards });
    },
    settle() {
      if (clue) setTries(new Map(tries).set(current, outcomeOf(step, clue, picks)));
    },
  };
}

export type GuessAlong = ReturnType<typeof useGuessAlong>;
