import type { ModerationFact, Stamp } from './events';
import { otherTeam, seatOf, type Game } from './game';
import { withClue, withTurn } from './updates';

type Event<Type = ModerationFact['type']> = Extract<ModerationFact, { type: Type }> & Stamp;

/** Stopping a clock that is already stopped changes nothing. */
export function stopClock(game: Game, at: number): Partial<Game> {
  const { deadline = null, remaining = null, stoppedAt = at } = game.turn ?? {};
  return withTurn(game, {
    deadline: null,
    remaining: deadline === null ? remaining : deadline - at,
    stoppedAt,
  });
}

function restartClock(game: Game, deadline: number | null, at: number): Partial<Game> {
  const { guessFrom, delayStops, stoppedAt = at } = game.turn ?? {};
  const wasDelayed = delayStops && guessFrom !== undefined && guessFrom > stoppedAt;
  return withTurn(game, {
    deadline,
    remaining: null,
    stoppedAt: undefined,
    guessFrom: wasDelayed ? guessFrom + at - stoppedAt : guessFrom,
  });
}

function pause(game: Game, { pause, at, by }: Event<'game-paused'>): Partial<Game> {
  const { case: open, absences } = game;
  return {
    pause,
    pausedBy: by ?? undefined,
    absences: pause.team ? [...absences, pause.team] : absences,
    case: open && { ...open, remaining: open.deadline - at },
  };
}

function resume(game: Game, { deadline, at }: Event<'game-resumed'>): Partial<Game> {
  if (!game.case) return { ...restartClock(game, deadline, at), pause: undefined };
  const { remaining = 0, ...open } = game.case;
  return { case: { ...open, deadline: at + remaining }, pause: undefined };
}

/** Time goes to whichever clock is running, or to the stopped one during a pause with no end. */
function addTime(game: Game, { milliseconds, reason }: Event<'time-added'>): Partial<Game> {
  const { case: open, pause, turn } = game;
  const later = <Time extends number | null | undefined>(time: Time) =>
    (typeof time === 'number' ? time + milliseconds : time) as Time;
  if (pause?.deadline) return { pause: { ...pause, deadline: later(pause.deadline) } };
  if (open) return { case: { ...open, deadline: later(open.deadline), remaining: later(open.remaining) } };
  if (!turn) return {};
  // A moderator's extra time is for guessing in. An outage also took away the room for a challenge.
  const isDelayLost = reason === 'outage' && turn.delayStops && (turn.guessFrom ?? 0) > game.updatedAt;
  return withTurn(game, {
    deadline: later(turn.deadline),
    remaining: later(turn.remaining),
    guessFrom: isDelayLost ? later(turn.guessFrom) : turn.guessFrom,
  });
}

const withDecider = ({ ruledBy }: Game, person: string | null) => (person ? [...ruledBy, person] : ruledBy);

function closeCase(game: Game, event: Event<'clue-ruled'>): Partial<Game> {
  const { clue, ruling, deadline, failed, at, by } = event;
  const byModerator = ruling.how === 'moderator';
  const failedTeam = (failed ?? (byModerator && ruling.verdict === 'valid')) ? game.case?.team : null;
  const giver = game.clues.find(({ turn }) => turn === clue)?.team;
  return {
    ...restartClock(game, deadline, at),
    ...withClue(game, clue, () => ({ ruling })),
    case: undefined,
    coverOwedTo: giver && ruling.penalty === 'cover' ? otherTeam(giver) : game.coverOwedTo,
    failedChallenges: failedTeam ? [...game.failedChallenges, failedTeam] : game.failedChallenges,
    ruledBy: withDecider(game, byModerator ? by : null),
  };
}

export function evolveModeration(game: Game, event: Event): Partial<Game> {
  switch (event.type) {
    case 'clue-challenged': {
      const { clue, rule, team, deadline, at } = event;
      return {
        ...stopClock(game, at),
        ...withClue(game, clue, () => ({ challenge: rule })),
        case: { clue, rule, team, deadline, openedAt: at },
      };
    }
    case 'clue-ruled':
      return closeCase(game, event);
    case 'moderator-arrived':
      return { case: game.case && { ...game.case, attended: true } };
    case 'clue-reviewed':
      return {
        ...withClue(game, event.clue, () => ({ review: event.review })),
        reviewedBy: event.by ? [...(game.reviewedBy ?? []), event.by] : game.reviewedBy,
        decidedAt: event.outcome ? event.at : game.decidedAt,
      };
    case 'clue-hidden':
      return {
        hiddenClues: [...game.hiddenClues, event.clue],
        ...(seatOf(game, event.by) && { hiddenFromSeat: [...(game.hiddenFromSeat ?? []), event.clue] }),
      };
    case 'clue-restored': {
      const isOther = (turn: number) => turn !== event.clue;
      return {
        hiddenClues: game.hiddenClues.filter(isOther),
        hiddenFromSeat: game.hiddenFromSeat?.filter(isOther),
      };
    }
    case 'game-paused':
      return pause(game, event);
    case 'game-resumed':
      return resume(game, event);
    case 'time-added':
      return addTime(game, event);
    case 'game-adjudicated':
      return { ruledBy: withDecider(game, event.decidedBy ?? event.by) };
    case 'appeal-filed': {
      const { team, clue, at } = event;
      return { appeals: [...game.appeals, { team, filedAt: at, clue, against: game.result }] };
    }
    case 'appeal-decided':
      return {
        appeals: game.appeals.map((appeal) => ({ ...appeal, outcome: appeal.outcome ?? event.outcome })),
        ruledBy: withDecider(game, event.by),
        decidedAt: event.at,
      };
    case 'result-corrected':
      return {
        result: event.result,
        originalResult: game.originalResult ?? game.result,
        ruledBy: withDecider(game, event.decidedBy ?? event.by),
        decidedAt: event.at,
      };
  }
}
