import type { GameView } from '@tradecraft/contracts';
import type { Table } from '@tradecraft/testing';
import { cardsOf } from '../leagues/club';

/** Wins a co-op game after letting the opponent find so many agents, which scores 8 less that number. */
export async function winCoOp(table: Table, wasted = 0): Promise<GameView> {
  const [own, theirs] = [await cardsOf(table, 'red'), await cardsOf(table, 'blue')];
  for (const card of theirs.slice(0, wasted)) {
    await table.play('one', 1, ...own.splice(0, 1));
    await table.send('red operative', { type: 'pass' });
    await table.send('red spymaster', { type: 'cover-agent', card });
  }
  return table.play('everything', 9, ...own);
}

/** Wins Duet in two turns. */
export async function winDuet(table: Table): Promise<GameView> {
  while (table.latest.status === 'playing') {
    const [giver, guesser] =
      table.latest.turn?.team === 'a' ? ['a player', 'b player'] : ['b player', 'a player'];
    const { cards } = await table.send(giver, { type: 'give-clue', word: 'everything', count: 9 });
    for (const [card, { identity, revealed }] of cards.entries())
      if (identity === 'agent' && !revealed) await table.send(guesser, { type: 'guess', card });
  }
  return table.latest;
}
