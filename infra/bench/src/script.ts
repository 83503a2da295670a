import { builtInPack } from '@tradecraft/packs';
import { createReferee } from '@tradecraft/referee';
import { randomInt } from 'node:crypto';
import type { Step } from './contender';

export interface Board {
  cards: { word: string; identity?: string }[];
  turn?: { team: string | null };
}

const VOCABULARY = ['english', 'children']
  .flatMap((id) => builtInPack(id)?.cards ?? [])
  .map(({ word }) => word);
const referee = createReferee();

function clueFor(board: string[]): string {
  for (;;) {
    const clue = VOCABULARY[randomInt(VOCABULARY.length)] as string;
    if (referee.check({ clue, board }).verdict !== 'invalid') return clue;
  }
}

/**
 * A whole game from a spymaster's first view. Turns take it in turn to be a clue, two agents and a pass,
 * or a clue, an agent and a bystander.
 */
export function scriptFor({ cards, turn: opening }: Board): Step[] {
  const words = cards.map(({ word }) => word);
  const pile = (identity: string) =>
    cards.flatMap((card, index) => (card.identity === identity ? [index] : []));
  const agents = { red: pile('red'), blue: pile('blue') };
  const bystanders = pile('bystander');

  const steps: Step[] = [];
  let team: 'red' | 'blue' = opening?.team === 'red' ? 'red' : 'blue';
  for (let turn = 1; ; turn++, team = team === 'red' ? 'blue' : 'red') {
    const seat = team === 'red' ? 0 : 2;
    const misses = turn % 4 >= 2;
    const guesses = agents[team].splice(0, misses ? 1 : 2);
    const wins = agents[team].length === 0;
    if (misses && !wins) guesses.push(...bystanders.splice(0, 1));

    steps.push({ seat, move: { type: 'give-clue', turn, word: clueFor(words), count: 2 } });
    guesses.forEach((card, guessesMade) =>
      steps.push({ seat: seat + 1, move: { type: 'guess', turn, card, guessesMade } }),
    );
    if (wins) return steps;
    if (!misses) steps.push({ seat: seat + 1, move: { type: 'pass', turn, guessesMade: guesses.length } });
  }
}
