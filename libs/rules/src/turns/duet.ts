import { message, type Identity, type Result, type Team } from '@tradecraft/contracts';
import { accept, refuse, type GameDecision } from '../decision';
import type { PublicFact } from '../events';
import { after } from '../evolve';
import { agentsLeft, keyOf, otherTeam, uncoveredCards, type Game, type Seat } from '../game';
import { ended, turnStarted, type Table, type TurnRules } from './turn-rules';

const SPEND_TOKEN: PublicFact = { type: 'turn-token-spent' };

const turnsLeft = (game: Game) => game.duet?.turnsLeft ?? 0;
const lost = (reason: Result['reason']): Result => ({ winner: null, reason });

function hasAgentsToGive({ game, key }: Table, side: Team): boolean {
  const identities = keyOf(key, side);
  return uncoveredCards(game).some((card) => identities[card] === 'agent');
}

/** Partners tell each other when a key is finished. In sudden death that leaves one side to guess. */
function finishedSide(table: Table): PublicFact[] {
  const { team, lastGuessers } = table.game.turn;
  const giver = [team, otherTeam(team)].find((side) => !hasAgentsToGive(table, side));
  return giver && !lastGuessers ? [{ type: 'side-finished', team: otherTeam(giver) }] : [];
}

function suddenDeath(table: Table): PublicFact[] {
  const { game, now } = table;
  return [SPEND_TOKEN, turnStarted(game, game.turn.team, now, 'sudden-death'), ...finishedSide(table)];
}

function endTurn(table: Table): PublicFact[] {
  const { game, now } = table;
  if (game.turn.phase === 'sudden-death') return [ended(lost('sudden-death'))];
  if (turnsLeft(game) <= 1) return suddenDeath(table);
  const partner = otherTeam(game.turn.team);
  return [SPEND_TOKEN, turnStarted(game, hasAgentsToGive(table, partner) ? partner : game.turn.team, now)];
}

function guess(table: Table, seat: Seat, card: number): GameDecision {
  const team = seat.team as Team;
  const giver = otherTeam(team);
  if (table.game.duet?.marks[card]?.includes(team)) {
    return refuse('already-covered', message('refusal.games.bystanderMet'));
  }
  // For a stored game whose log doesn't say that a side has finished.
  if (!hasAgentsToGive(table, giver)) return refuse('not-your-turn', message('refusal.games.sideFinished'));

  const identity = keyOf(table.key, giver)[card] as Identity;
  if (identity === 'bystander') return accept({ type: 'bystander-marked', team, card }, ...endTurn(table));

  const reveal: PublicFact = { type: 'card-revealed', team, card, identity };
  if (identity === 'assassin') return accept(reveal, ended(lost('assassin')));

  const game = after(table.game, reveal);
  if (agentsLeft(game, team) === 0) {
    const score = turnsLeft(after(game, SPEND_TOKEN));
    return accept(reveal, SPEND_TOKEN, ended({ winner: 'players', reason: 'all-agents', score }));
  }
  if (game.turn.phase === 'sudden-death') return accept(reveal, ...finishedSide({ ...table, game }));
  const goesOn = hasAgentsToGive({ ...table, game }, giver);
  return goesOn ? accept(reveal) : accept(reveal, ...endTurn({ ...table, game }));
}

export const duetTurns: TurnRules = {
  opening: (game, first, now) => [
    { type: 'turn-tokens-laid', turns: game.rules.duetTurns },
    turnStarted(game, first, now),
  ],
  guessers: (turn) => (turn.phase === 'sudden-death' ? (turn.lastGuessers ?? null) : otherTeam(turn.team)),
  guessCap: () => null,
  guess,
  endTurn,
  penaltyFor: () => 'lose-turn',
  applyPenalty(table) {
    const losesLastClue = table.game.turn.phase === 'clue' && turnsLeft(table.game) <= 1;
    return losesLastClue ? suddenDeath(table) : [SPEND_TOKEN];
  },
  resultOfLoss: (_loser, reason) => lost(reason),
};
