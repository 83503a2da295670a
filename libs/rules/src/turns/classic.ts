import { COLOURS, type ClueCount, type Identity } from '@tradecraft/contracts';
import { accept, type GameDecision } from '../decision';
import type { PublicFact } from '../events';
import { after } from '../evolve';
import { agentOf, agentsLeft, isColour, keyOf, otherTeam, type Game } from '../game';
import { ended, isBeingGuessed, phaseStarted, turnStarted, type Table, type TurnRules } from './turn-rules';

const guessCap = (count: ClueCount) => (count === 0 || count === 'unlimited' ? null : count + 1);

/** A guess in any game with one key. `ending` tells whether covered agents have ended the game. */
export function guessOnOneKey(
  rules: TurnRules,
  table: Table,
  card: number,
  ending: (game: Game) => PublicFact | undefined,
): GameDecision {
  const { team } = table.game.turn;
  const identity = keyOf(table.key, team)[card] as Identity;
  const reveal: PublicFact = { type: 'card-revealed', team, card, identity };
  const game = after(table.game, reveal);

  if (identity === 'assassin') return accept(reveal, ended(rules.resultOfLoss(team, 'assassin')));
  const end = ending(game);
  if (end) return accept(reveal, end);

  const cap = guessCap(game.clues.at(-1)?.count ?? 0);
  const goesOn = identity === team && game.turn.guessesMade !== cap;
  return goesOn ? accept(reveal) : accept(reveal, ...rules.endTurn({ ...table, game }));
}

/** A team wins when its last agent is covered, whoever covered it. */
function victory(game: Game): PublicFact | undefined {
  const winner = COLOURS.find((team) => agentsLeft(game, team) === 0);
  return winner && ended({ winner, reason: 'all-agents' });
}

export const classicTurns: TurnRules = {
  opening: (game, first, now) => [turnStarted(game, first, now)],
  guessers: (turn) => turn.team,
  guessCap,
  guess: (table, _seat, card) => guessOnOneKey(classicTurns, table, card, victory),

  endTurn({ game, now }) {
    const team = otherTeam(game.turn.team);
    return [turnStarted(game, team, now, game.coverOwedTo === team ? 'cover' : 'clue')];
  },

  penaltyFor(game, clue) {
    const { penalty } = game.rules;
    return penalty === 'end-turn' && !isBeingGuessed(game, clue) ? 'warning' : penalty;
  },

  applyPenalty(table, penalty) {
    const { turn, coverOwedTo } = table.game;
    if (penalty === 'warning') return [];
    if (turn.phase === 'guess') return classicTurns.endTurn(table);
    return coverOwedTo === turn.team ? [phaseStarted(table, 'cover')] : [];
  },

  resultOfLoss: (loser, reason) => ({ winner: isColour(loser) ? otherTeam(loser) : null, reason }),

  cover: {
    optional: true,
    identity: (turn) => agentOf(turn.team),
    whatFollows: (table) => [victory(table.game) ?? phaseStarted(table, 'clue')],
  },
};
