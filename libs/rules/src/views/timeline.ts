import type { Move } from '@tradecraft/contracts';
import { isPublic, type GameEvent, type PublicEvent } from '../events';
import { evolveGame, NO_GAME } from '../evolve';
import type { Game } from '../game';

export interface Moment {
  at: number;
  move?: Move;
  by: string | null;
  /** The id of a note. */
  note?: string;
  /** After the move, with all that followed from it. */
  game: Game;
}

export function moveOf(event: PublicEvent, hidden: boolean): Move | undefined {
  switch (event.type) {
    case 'clue-given':
      return {
        type: 'give-clue',
        team: event.team,
        ...(hidden ? { word: '', hidden } : { word: event.word }),
        count: event.count,
      };
    case 'card-revealed':
    case 'bystander-marked':
      return { type: 'guess', team: event.team, card: event.card };
    case 'turn-passed':
      return { type: 'pass', team: event.team };
    case 'time-ran-out':
      return { type: 'timeout', team: event.team };
    case 'hourglass-turned':
      return { type: 'turn-hourglass' };
    case 'clue-challenged':
      return { type: 'challenge-clue', team: event.team, rule: event.rule };
    case 'clue-ruled':
      return { type: 'rule-on-clue', ...event.ruling };
    case 'agent-covered':
      return { type: 'cover-agent', team: event.team, card: event.card };
    case 'cover-declined':
      return { type: 'decline-cover', team: event.team };
    case 'team-resigned':
      return { type: 'resign', team: event.team };
    case 'game-paused':
      return { type: 'pause', reason: event.pause.reason, team: event.pause.team };
    case 'game-resumed':
      return { type: 'resume' };
    case 'time-added':
      return { type: 'add-time', seconds: event.milliseconds / 1000, reason: event.reason };
    case 'player-substituted':
      return { type: 'substitute', team: event.seat.team };
    case 'game-adjudicated':
      return { type: 'adjudicate', result: event.result };
    case 'clue-reviewed':
      return { type: 'review-clue', clue: event.clue, ...event.review };
    case 'appeal-filed':
      return { type: 'file-appeal', team: event.team };
    case 'appeal-decided':
      return { type: 'decide-appeal', outcome: event.outcome };
    case 'result-corrected':
      return { type: 'correct-result', result: event.result };
    default:
      return undefined;
  }
}

/** The deal, then one moment for each move. It reads public events only. */
export function timelineOf(events: readonly GameEvent[], { hiddenClues }: Game): Moment[] {
  const moments: Moment[] = [];
  let game = NO_GAME;
  for (const event of events.filter(isPublic)) {
    game = evolveGame(game, event);
    const move = moveOf(event, hiddenClues.includes(game.turn?.number ?? 0));
    const latest = moments.at(-1);
    if (move ?? event.type === 'game-started') {
      // A held clue is stamped with whoever released it, and who that was is private.
      const by = event.type === 'clue-given' ? event.giver : event.by;
      moments.push({ at: event.at, move, by, note: 'note' in event ? event.note : undefined, game });
    } else if (latest) {
      latest.game = game;
    }
  }
  return moments;
}

/** A timeline for people to step through. The credit for an outage is in a game's record, but is no move of anyone's. */
export function replayOf(events: readonly GameEvent[], game: Game): Moment[] {
  return timelineOf(events, game).filter(({ move }) => move?.type !== 'add-time' || move.reason !== 'outage');
}

export function gameAtVersion(events: readonly GameEvent[], version: number): Game {
  return events.filter(isPublic).slice(0, version).reduce(evolveGame, NO_GAME);
}
