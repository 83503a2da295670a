import type { GameView, SeatView } from '@tradecraft/contracts';
import { hasAgentsToFind } from './board';

export interface Duty {
  task: 'clue' | 'guess' | 'cover' | 'answer-question' | 'answer-challenge';
  /** Milliseconds after the game's last public event, so that people can follow the play. */
  pause: number;
  /** It is waiting for someone else to go first, so the pause holds at any pace. */
  yields?: true;
}

const PAUSES = { clue: 2500, firstGuess: 2000, move: 1400, forPartner: 4000, forPeople: 30_000 };

function guessing(view: GameView, seat: SeatView, isBot: (seat: SeatView) => boolean): Duty | undefined {
  const { actors = [], phase, guessesMade } = view.turn ?? {};
  const people = view.seats.filter((other) => actors.includes(other.person) && !isBot(other));
  if (phase === 'sudden-death' && !hasAgentsToFind(view)) {
    // The partner can find all that are left. Two bots both get here only when those are on both keys.
    const partnerIsPerson = people.some(({ team }) => team !== seat.team);
    return partnerIsPerson ? undefined : { task: 'guess', pause: PAUSES.forPartner, yields: true };
  }
  if (people.some(({ team }) => team === seat.team))
    return { task: 'guess', pause: PAUSES.forPeople, yields: true };
  return { task: 'guess', pause: guessesMade === 0 ? PAUSES.firstGuess : PAUSES.move };
}

/** What a game is waiting for from a seat, given that seat's view. It is cheap, and needs no vectors. */
export function dutyOf(view: GameView, person: string, isBot: (seat: SeatView) => boolean): Duty | undefined {
  const { turn, question, seats } = view;
  const seat = seats.find((each) => each.person === person);
  if (!seat || !turn || view.pause) return undefined;

  if (view.case) {
    const gaveClue = seat.role === 'spymaster' && seat.team === view.clues.at(-1)?.team;
    const isModerated = view.fixture ?? (!view.case.team || seats.some(({ role }) => role === 'moderator'));
    return gaveClue && !isModerated ? { task: 'answer-challenge', pause: PAUSES.clue } : undefined;
  }
  if (question) {
    const opposes = seat.role === 'spymaster' && seat.team !== question.team;
    return opposes ? { task: 'answer-question', pause: 0 } : undefined;
  }
  if (!turn.actors.includes(person)) return undefined;
  if (turn.phase === 'cover') return { task: 'cover', pause: PAUSES.move };
  if (turn.phase !== 'clue') return guessing(view, seat, isBot);

  // A Duet side can seat several people.
  const withPeople = seats.some((other) => turn.actors.includes(other.person) && !isBot(other));
  return withPeople
    ? { task: 'clue', pause: 2 * PAUSES.forPeople, yields: true }
    : { task: 'clue', pause: PAUSES.clue };
}
