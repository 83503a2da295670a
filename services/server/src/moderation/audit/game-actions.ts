import { CLUE_RULE_TEXTS, type Result } from '@tradecraft/contracts';
import { teamName, tookPart, type Game, type GameEvent } from '@tradecraft/rules';

export const STAFF_EVENTS: GameEvent['type'][] = [
  'clue-challenged',
  'clue-ruled',
  'question-answered',
  'case-claimed',
  'case-released',
  'key-opened',
  'clue-hidden',
  'game-paused',
  'game-resumed',
  'time-added',
  'player-substituted',
  'game-adjudicated',
  'appeal-decided',
];

const REMEDIES: Partial<Record<string, string>> = {
  void: ', and voided the game',
  award: ', and awarded the game',
};

const winnerOf = (game: Game, result: Result | undefined) =>
  result?.winner === 'red' || result?.winner === 'blue' ? teamName(game, result.winner) : undefined;

/** What a moderator did, given the game after it. It quotes no clue, since one may have to be hidden later. */
export function describeAction(event: GameEvent, game: Game): string | undefined {
  if (event.by === null || tookPart(game, event.by)) return undefined;
  switch (event.type) {
    case 'clue-challenged':
      return `Challenged the clue of turn ${event.clue}`;
    case 'clue-ruled': {
      const { verdict, rule, penalty = '' } = event.ruling;
      const title = CLUE_RULE_TEXTS[rule].title.toLowerCase();
      return `Ruled the clue of turn ${event.clue} ${verdict} (${title})${REMEDIES[penalty] ?? ''}`;
    }
    case 'question-answered':
      return `${event.allowed ? 'Allowed' : 'Turned down'} a clue before it was given`;
    case 'case-claimed':
      return 'Claimed a case';
    case 'case-released':
      return 'Released a case';
    case 'key-opened':
      return 'Opened the key';
    case 'clue-hidden':
      return `Hid the clue of turn ${event.clue}`;
    case 'game-paused':
      return 'Paused the game';
    case 'game-resumed':
      return 'Resumed the game';
    case 'time-added':
      return `Added ${event.milliseconds / 1000} seconds`;
    case 'player-substituted':
      return `Brought in a substitute ${event.seat.role}`;
    case 'game-adjudicated': {
      const winner = winnerOf(game, event.result);
      return winner ? `Awarded the game to ${winner}` : 'Voided the game';
    }
    case 'appeal-decided':
      return {
        uphold: 'Upheld the result on appeal',
        amend: `Amended the result on appeal, to a win for ${winnerOf(game, game.result)}`,
        void: 'Voided the result on appeal',
      }[event.outcome];
    default:
      return undefined;
  }
}
