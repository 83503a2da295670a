import type { Duty } from '@tradecraft/contracts';
import { hasOwnModerator } from './authority';
import { liveQuestion } from './clock';
import { holdsKey, isPlaying, otherTeam, type Playing, type Seat } from './game';
import type { GameState } from './state';
import { isGuessing, mayMove } from './turns/whose-move';

export interface Wait {
  duty: Duty;
  /** Any one of them can end it. Bots are left out. */
  people: string[];
  deadline: number | null;
  /** How long the rules allow for it. */
  seconds: number;
}

function turnWait(game: Playing): Pick<Wait, 'duty' | 'seconds'> {
  const { turn, rules } = game;
  if (isGuessing(game)) return { duty: 'guess', seconds: rules.guessSeconds };
  if (turn.phase === 'cover') return { duty: 'cover', seconds: rules.coverSeconds ?? 0 };
  return { duty: 'clue', seconds: turn.number === 1 ? rules.firstClueSeconds : rules.clueSeconds };
}

/** Whom a game is waiting for. Only those who are named for a `question` may know of it. */
export function waitsIn(state: GameState): Wait[] {
  const { game } = state;
  if (!isPlaying(game) || game.pause) return [];
  const seconds = game.rules.caseSeconds;
  const seated = (fits: (seat: Seat) => boolean) =>
    game.seats.filter((seat) => !seat.bot && fits(seat)).map(({ person }) => person);

  if (game.case) {
    const giver = game.clues.at(-1)?.team;
    const people = seated((seat) =>
      hasOwnModerator(game) ? seat.role === 'moderator' : holdsKey(seat) && seat.team === giver,
    );
    return [{ duty: 'challenge', people, deadline: game.case.deadline, seconds }];
  }
  const move = {
    ...turnWait(game),
    people: seated((seat) => mayMove(game, seat)),
    deadline: game.turn.deadline,
  };
  const question = liveQuestion(state);
  if (!question) return [move];
  const people = seated(
    ({ role, team }) => role === 'moderator' || (role === 'spymaster' && team === otherTeam(game.turn.team)),
  );
  return [move, { duty: 'question', people, deadline: question.deadline, seconds }];
}
