import type { ModerationFact, Stamp } from './events';
import { otherTeam, type Game } from './game';
import { withClue, withTurn } from './updates';

type Event<Type = ModerationFact['type']> = Extract<ModerationFact, { type: Type }> & Stamp;

function stopClock(game: Game, at: number): Partial<Game> {
  const deadline = game.turn?.deadline ?? null;
  return withTurn(game, { deadline: null, remaining: deadline === null ? null : deadline - at });
}

const restartClock = (game: Game, deadline: number | null) => withTurn(game, { deadline, remaining: null });

/** Time goes to whichever clock is running, or to the stopped one during a pause with no end. */
function addTime(game: Game, milliseconds: number): Partial<Game> {
  if (game.case) return { case: { ...game.case, deadline: game.case.deadline + milliseconds } };
  if (game.pause?.deadline) return { pause: { ...game.pause, deadline: game.pause.deadline + milliseconds } };
  const later = (time: number | null = null) => (time === null ? null : time + milliseconds);
  return withTurn(game, { deadline: later(game.turn?.deadline), remaining: later(game.turn?.remaining) });
}

function closeCase(game: Game, { clue, ruling, deadline, by }: Event<'clue-ruled'>): Partial<Game> {
  const byModerator = ruling.how === 'moderator';
  const failedTeam = byModerator && ruling.verdict === 'valid' ? game.case?.team : null;
  const giver = game.clues.find(({ turn }) => turn === clue)?.team;
  return {
    ...restartClock(game, deadline),
    ...withClue(game, clue, () => ({ ruling })),
    case: undefined,
    coverOwedTo: giver && ruling.penalty === 'cover' ? otherTeam(giver) : game.coverOwedTo,
    failedChallenges: failedTeam ? [...game.failedChallenges, failedTeam] : game.failedChallenges,
    ruledBy: byModerator && by ? [...game.ruledBy, by] : game.ruledBy,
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
    case 'clue-hidden':
      return { hiddenClues: [...game.hiddenClues, event.clue] };
    case 'game-paused': {
      const { pause } = event;
      const absences = pause.team ? [...game.absences, pause.team] : game.absences;
      return { ...(game.pause ? {} : stopClock(game, event.at)), pause, absences };
    }
    case 'game-resumed':
      return { ...restartClock(game, event.deadline), pause: undefined };
    case 'time-added':
      return addTime(game, event.milliseconds);
    case 'game-adjudicated':
      return { ruledBy: event.by ? [...game.ruledBy, event.by] : game.ruledBy };
    case 'appeal-filed':
      return { appeals: [...game.appeals, { team: event.team, filedAt: event.at, clue: event.clue }] };
    case 'appeal-decided':
      return {
        appeals: game.appeals.map((appeal) => ({ ...appeal, outcome: appeal.outcome ?? event.outcome })),
      };
    case 'result-corrected':
      return { result: event.result, originalResult: game.originalResult ?? game.result };
  }
}
