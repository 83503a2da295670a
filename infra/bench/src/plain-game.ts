// Classic Codenames with no extras, for the peer and the floor: no clocks, referee, rulings or names.
import { builtInPack, drawCards } from '@tradecraft/packs';
import { dealKey } from '@tradecraft/rules';
import { randomInt } from 'node:crypto';
import { SEATS, type ScriptedMove } from './contender';

export interface PlainGame {
  words: string[];
  key: string[];
  revealed: boolean[];
  clues: { team: string; word: string; count: number; guesses: number[] }[];
  turn: { number: number; team: string; phase: 'clue' | 'guess' };
  winner: string | null;
}

const other = (team: string) => (team === 'red' ? 'blue' : 'red');

export function newGame(): PlainGame {
  const words = drawCards({ cards: builtInPack('english')?.cards ?? [], count: 25, random: randomInt });
  const { key, first } = dealKey('classic', randomInt);
  return {
    words: words.map(({ word }) => word),
    key: key.key ?? [],
    revealed: words.map(() => false),
    clues: [],
    turn: { number: 1, team: first, phase: 'clue' },
    winner: null,
  };
}

/** Changes the game in place, and says whether the move was legal. */
export function applyMove(game: PlainGame, seat: number, move: ScriptedMove): boolean {
  const { turn } = game;
  const role = move.type === 'give-clue' ? 'spymaster' : 'operative';
  const isOnTurn = SEATS[seat]?.team === turn.team && SEATS[seat].role === role && move.turn === turn.number;
  if (game.winner || !isOnTurn || (turn.phase === 'clue') !== (role === 'spymaster')) return false;

  if (move.type === 'give-clue') {
    game.clues.push({ team: turn.team, word: move.word, count: move.count, guesses: [] });
    turn.phase = 'guess';
    return true;
  }
  const clue = game.clues.at(-1);
  if (!clue || (move.type === 'pass' ? clue.guesses.length === 0 : game.revealed[move.card])) return false;
  if (move.type === 'guess') {
    const identity = game.key[move.card];
    game.revealed[move.card] = true;
    clue.guesses.push(move.card);
    const hasWon = (team: string) => game.key.every((each, card) => each !== team || game.revealed[card]);
    game.winner = identity === 'assassin' ? other(turn.team) : (['red', 'blue'].find(hasWon) ?? null);
    if (identity === turn.team && clue.guesses.length <= clue.count) return true;
  }
  game.turn = { number: turn.number + 1, team: other(turn.team), phase: 'clue' };
  return true;
}

export function plainView({ words, key, revealed, clues, turn, winner }: PlainGame, seesKey: boolean) {
  const cards = words.map((word, card) => ({
    word,
    revealed: revealed[card],
    identity: seesKey || revealed[card] ? key[card] : undefined,
  }));
  return { status: winner ? 'finished' : 'playing', cards, clues, turn, winner };
}

export type PlainView = ReturnType<typeof plainView>;
