import { HOUR_SECONDS, message, type Message, type Result } from '@tradecraft/contracts';
import { teamLabel, tookPart, type Game, type GameEvent } from '@tradecraft/rules';

const timeAdded = (seconds: number) =>
  seconds > HOUR_SECONDS
    ? message('audit.hoursAdded', { hours: seconds / HOUR_SECONDS })
    : message('audit.timeAdded', { seconds });

export const STAFF_EVENTS: GameEvent['type'][] = [
  'clue-challenged',
  'clue-ruled',
  'clue-reviewed',
  'question-answered',
  'case-claimed',
  'case-released',
  'key-opened',
  'clue-hidden',
  'clue-restored',
  'game-paused',
  'game-resumed',
  'time-added',
  'player-substituted',
  'game-adjudicated',
  'appeal-decided',
];

const winnerOf = (game: Game, result: Result | undefined) =>
  result?.winner === 'red' || result?.winner === 'blue' ? teamLabel(game, result.winner) : undefined;

/** What a moderator did, given the game after it. It quotes no clue, since one may have to be hidden later. */
export function describeAction(event: GameEvent, game: Game): Message | undefined {
  if (event.by === null || tookPart(game, event.by)) return undefined;
  switch (event.type) {
    case 'clue-challenged':
      return message('audit.clueChallenged', { turn: event.clue });
    case 'clue-ruled': {
      const { verdict, rule, penalty = '' } = event.ruling;
      return message('audit.clueRuled', {
        turn: event.clue,
        verdict,
        rule: message(`term.clueRule.${rule}.title`),
        penalty,
      });
    }
    case 'clue-reviewed': {
      const { clue: turn, review, outcome = '' } = event;
      return message('audit.clueReviewed', { turn, verdict: review.verdict, outcome });
    }
    case 'question-answered':
      return event.allowed ? message('audit.clueAllowed') : message('audit.clueTurnedDown');
    case 'case-claimed':
      return message('audit.caseClaimed');
    case 'case-released':
      return message('audit.caseReleased');
    case 'key-opened':
      return message('audit.keyOpened');
    case 'clue-hidden':
      return message('audit.clueHidden', { turn: event.clue });
    case 'clue-restored':
      return message('audit.clueRestored', { turn: event.clue });
    case 'game-paused':
      return message('audit.gamePaused');
    case 'game-resumed':
      return message('audit.gameResumed');
    case 'time-added':
      return timeAdded(event.milliseconds / 1000);
    case 'player-substituted':
      return message('audit.substituted', { role: event.seat.role });
    case 'game-adjudicated': {
      const winner = winnerOf(game, event.result);
      return winner ? message('audit.gameAwarded', { team: winner }) : message('audit.gameVoided');
    }
    case 'appeal-decided':
      return {
        uphold: message('audit.resultKept'),
        amend: message('audit.resultAmended', {
          team: winnerOf(game, game.result) ?? message('audit.unknownTeam'),
        }),
        void: message('audit.resultVoided'),
      }[event.outcome];
    default:
      return undefined;
  }
}
