import type { PublicFact } from '../events';
import { agentsLeft, type Game } from '../game';
import { classicTurns, guessOnOneKey } from './classic';
import { ended, isBeingGuessed, phaseStarted, turnStarted, type TurnRules } from './turn-rules';

const PLAYERS = 'red';
const OPPONENT = 'blue';

function ending(game: Game): PublicFact | undefined {
  const score = agentsLeft(game, OPPONENT);
  if (score === 0) return ended({ winner: null, reason: 'opponent-finished' });
  return agentsLeft(game, PLAYERS) === 0
    ? ended({ winner: 'players', reason: 'all-agents', score })
    : undefined;
}

/** Classic turns for the players. The opponent's whole turn is one cover, which their spymaster picks. */
export const coOpTurns: TurnRules = {
  ...classicTurns,
  guess: (table, _seat, card) => guessOnOneKey(coOpTurns, table, card, ending),
  endTurn: (table) => [phaseStarted(table, 'cover')],
  penaltyFor: (game, clue) => (isBeingGuessed(game, clue) ? 'end-turn' : 'warning'),
  applyPenalty: (table, penalty) => (penalty === 'end-turn' ? coOpTurns.endTurn(table) : []),
  resultOfLoss: (_loser, reason) => ({ winner: null, reason }),
  cover: {
    optional: false,
    identity: () => OPPONENT,
    whatFollows: ({ game, now }) => [ending(game) ?? turnStarted(game, PLAYERS, now)],
  },
};
