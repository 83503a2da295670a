import { CASUAL_RULES, type Result, type Team, type Timeout } from '@tradecraft/contracts';
import type { PublicEvent, PublicFact } from './events';
import { evolveModeration, stopClock } from './evolve-moderation';
import type { Game, Seat, Turn } from './game';
import { admitting, evolveHosting } from './hosting';
import { mergedGame } from './merger';
import { evolveDuet } from './turns/duet-tokens';
import { countGuess, withTurn } from './updates';

/** The state of a stream with no events. Its version is 0. */
export const NO_GAME: Game = {
  id: '',
  mode: 'classic',
  rules: CASUAL_RULES,
  pack: { ids: [], name: '', language: 'en' },
  version: 0,
  status: 'lobby',
  creator: null,
  createdAt: 0,
  updatedAt: 0,
  seats: [],
  formerSeats: [],
  ready: [],
  cards: [],
  revealed: [],
  agents: {},
  clues: [],
  hiddenClues: [],
  timeoutsInARow: 0,
  failedChallenges: [],
  absences: [],
  ruledBy: [],
  appeals: [],
};

export function evolveGame(game: Game, event: PublicEvent): Game {
  const next = { ...game, ...changesFrom(game, event), version: game.version + 1, updatedAt: event.at };
  // A ruling is taken during a pause, and whatever clock it starts waits for the pause to end.
  return next.pause ? { ...next, ...stopClock(next, event.at) } : next;
}

/** The game as it will stand after a fact that is still being decided. */
export function after<G extends Game>(game: G, fact: PublicFact): G {
  return evolveGame(game, Object.assign({}, fact, { at: game.updatedAt, by: null })) as G;
}

function reseat(game: Game, leaver: string, ...taken: Seat[]): Partial<Game> {
  const left = game.seats.filter(({ person }) => person === leaver);
  return {
    seats: [...game.seats.filter(({ person }) => person !== leaver), ...taken],
    formerSeats: game.status === 'lobby' ? game.formerSeats : [...game.formerSeats, ...left],
  };
}

function withTimeout({ turn, timeouts = [] }: Game, team: Timeout['team']): Timeout[] {
  return turn ? [...timeouts, { turn: turn.number, team, phase: turn.phase }] : timeouts;
}

const coverSettled = (game: Game, { team, timedOut }: { team: Team; timedOut?: true }): Partial<Game> => ({
  coverOwedTo: undefined,
  timeouts: timedOut ? withTimeout(game, team) : game.timeouts,
});

/** Sudden death is lost by a miss or by the clock. */
const withCause = ({ timeouts }: Game, result: Result): Result =>
  result.reason === 'sudden-death' && timeouts?.at(-1)?.phase === 'sudden-death'
    ? { ...result, timedOut: true }
    : result;

function changesFrom(game: Game, event: PublicEvent): Partial<Game> {
  switch (event.type) {
    case 'game-created':
      return { ...event.setup, seats: event.seats, creator: event.by, createdAt: event.at };
    case 'settings-changed':
      return { teamNames: undefined, ...event.settings };
    case 'seat-taken':
      return reseat(game, event.seat.person, event.seat);
    case 'seat-left':
      return { ...reseat(game, event.person), ...admitting(game, event.person) };
    case 'host-changed':
    case 'door-set':
    case 'player-removed':
    case 'player-readmitted':
      return evolveHosting(game, event);
    case 'player-substituted':
      return reseat(game, event.out, event.seat);
    case 'seats-arranged':
      return { seats: event.seats };
    case 'fixture-changed':
      return { fixture: event.fixture };
    case 'people-merged':
      return mergedGame(game, event);
    case 'team-readied':
      return {
        ready: [...game.ready.filter((team) => team !== event.team), ...(event.ready ? [event.team] : [])],
      };
    case 'game-started': {
      const { cards, first, agents, commitment } = event;
      return { status: 'playing', cards, first, agents, commitment, revealed: cards.map(() => null) };
    }

    case 'turn-started': {
      const { number, team, phase, deadline } = event;
      return {
        turn: {
          number,
          team,
          phase,
          deadline,
          guessesMade: 0,
          remaining: null,
          guessFrom: undefined,
          delayStops: undefined,
        } satisfies Turn,
      };
    }
    case 'phase-started':
      return withTurn(game, { phase: event.phase, deadline: event.deadline, remaining: null });
    case 'clue-given': {
      const { team, word, count, deadline, guessFrom, delayStops } = event;
      return {
        clues: [...game.clues, { turn: game.turn?.number ?? 0, team, word, count, guesses: [] }],
        timeoutsInARow: 0,
        ...withTurn(game, { phase: 'guess', deadline, guessFrom, delayStops }),
      };
    }
    case 'card-revealed':
      return {
        revealed: game.revealed.with(event.card, event.identity),
        ...countGuess(game, event.card, event.identity),
      };
    case 'hourglass-turned':
      return withTurn(game, { deadline: event.deadline });
    case 'time-ran-out':
      return { timeoutsInARow: game.timeoutsInARow + 1, timeouts: withTimeout(game, event.team) };
    case 'agent-covered':
      return { revealed: game.revealed.with(event.card, event.identity), ...coverSettled(game, event) };
    case 'cover-declined':
      return coverSettled(game, event);
    case 'turn-passed':
    case 'team-resigned':
      return {};

    case 'game-ended': {
      const interruptions = { turn: undefined, case: undefined, pause: undefined };
      const result = withCause(game, event.result);
      return { ...interruptions, status: 'finished', result, endedAt: event.at, decidedAt: event.at };
    }
    case 'key-published':
      return { published: { key: event.key, salt: event.salt } };
    case 'rematch-offered':
      return { rematch: event.game };

    case 'turn-tokens-laid':
    case 'turn-token-spent':
    case 'side-finished':
    case 'bystander-marked':
      return evolveDuet(game, event);
    default:
      return evolveModeration(game, event);
  }
}
