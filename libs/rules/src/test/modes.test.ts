import { english } from '@tradecraft/contracts';
import { seededRandom } from '@tradecraft/words';
import { dealKey, dealProblem, rotateSpymasters } from '..';
import { CLASSIC, DUET, range, started } from './match';

const count = (key, identity) => key.filter((each) => each === identity).length;
const words = (size) => range(1, size).map((card) => `word${card}`);

test.each([
  ['classic', [9, 8, 7, 1]],
  ['shared-guesser', [9, 8, 7, 1]],
  ['pictures', [8, 7, 4, 1]],
  ['family', [6, 5, 5, 0]],
])('%s deals %j to the starting team, the other, bystanders and assassins', (mode, expected) => {
  const { key } = dealKey(mode, seededRandom(1), 'blue').key;
  expect(['blue', 'red', 'bystander', 'assassin'].map((identity) => count(key, identity))).toEqual(expected);
});

test.each([
  [{ words: words(24) }, 'needs 25 words'],
  [{ words: [...words(24), 'WORD1'] }, '“WORD1” is on the board twice'],
  [{ first: 'blue' }, 'needs 9 blue, and this one has 8'],
  [{ first: 'a' }, '"first" is red or blue'],
  [{ key: CLASSIC.key.slice(1) }, 'needs 25 identities'],
  [{ key: undefined, ...DUET }, 'takes "key"'],
])('a deal that does not fit is refused with the cause: %#', (change, cause) => {
  const problem = dealProblem('classic', { words: words(25), ...CLASSIC, first: 'red', ...change });
  expect(english.render(problem!)).toContain(cause);
});

describe('co-op', () => {
  const coOp = (rules) => started({ mode: 'co-op', rules });

  test("after each turn the spymaster covers one of the opponent's agents, and must", () => {
    const match = coOp().clue().guess(0).pass();
    expect(match.turn).toMatchObject({ phase: 'cover', cover: { identity: 'blue', optional: false } });
    expect(match.attempt('red spymaster', 'decline-cover')).toBe('must-cover');
    expect(match.attempt('red spymaster', 'cover-agent', { card: 1 })).toBe('bad-cover');
    expect(match.cover(9).turn).toMatchObject({ number: 2, team: 'red', phase: 'clue' });
  });

  test("a win scores the opponent's agents that are left", () => {
    const match = coOp()
      .clue()
      .guess(17)
      .cover(9)
      .clue(9)
      .guess(...range(0, 8));
    expect(match.game.result).toEqual({ winner: 'players', reason: 'all-agents', score: 7 });
  });

  test("the players lose when the opponent's last agent is covered", () => {
    const match = coOp();
    for (const card of [9, 11, 13, 15])
      match
        .clue()
        .guess(card)
        .cover(card + 1);
    expect(match.game.result).toEqual({ winner: null, reason: 'opponent-finished' });
  });

  test('the opponent moves by itself when the spymaster takes too long', () => {
    const match = coOp({ coverSeconds: 30 }).clue().guess(17).wait(30);
    expect(count(match.game.revealed, 'blue')).toBe(1);
    expect(match.turn.number).toBe(2);
  });

  test("calling one's own clue invalid ends the turn", () => {
    expect(coOp().clue().do('red operative', 'challenge-clue', { rule: 'form' }).turn.phase).toBe('cover');
  });
});

describe('shared guesser', () => {
  test('one operative guesses for both spymasters', () => {
    const match = started({ mode: 'shared-guesser' }).clue().guess(0).pass().clue();
    expect(match.turn).toMatchObject({ team: 'blue', actors: ['operative'] });
    expect(match.guess(24).game.result).toEqual({ winner: 'red', reason: 'assassin' });
  });

  test('a rematch moves all three round', () => {
    expect(rotateSpymasters(started({ mode: 'shared-guesser' }).game)).toEqual([
      { person: 'blue spymaster', team: 'red', role: 'spymaster' },
      { person: 'operative', team: 'blue', role: 'spymaster' },
      { person: 'red spymaster', team: null, role: 'operative' },
    ]);
  });
});

describe('duet', () => {
  const duet = (rules) => started({ mode: 'duet', rules });

  /** Nine turns that each end on a card which is a bystander on both keys. */
  function suddenDeath() {
    const match = duet();
    for (const card of [14, 14, 15, 15, 16, 16, 17, 17, 18]) match.clue().guess(card);
    return match;
  }

  test("the tests' own key has the shape of a Duet key", () => {
    expect(dealProblem('duet', { words: words(25), ...DUET, first: 'a' })).toBeUndefined();
  });

  test('each side sees its own key and never the other', () => {
    const match = duet();
    for (const side of ['a', 'b']) {
      const { cards } = match.view(`${side} player`);
      expect(cards.map(({ identity }) => identity)).toEqual(DUET.keys[side]);
      expect(cards.some(({ keys }) => keys)).toBe(false);
    }
  });

  test("only the giver's key judges a guess, and there is no cap", () => {
    const match = duet().clue(1).guess(8, 3, 4, 5);
    expect(match.turn).toMatchObject({ team: 'b', phase: 'guess', turnsLeft: 9 });
    expect(match.guess(22).game.result).toEqual({ winner: null, reason: 'assassin' });
  });

  test('a bystander is marked for one direction, and covered once marked from both', () => {
    const match = duet().clue().guess(9);
    expect(match.view().cards[9]).toMatchObject({ revealed: false, marks: ['b'] });
    match.clue().guess(14).clue();
    expect(match.attempt('b player', 'guess', { card: 9 })).toBe('already-covered');
    expect(match.guess(14).view().cards[14]).toMatchObject({ revealed: true, identity: 'bystander' });
    expect(match.clue().guess(9).view().cards[9]).toMatchObject({ revealed: true, identity: 'agent' });
  });

  test('when a key is finished the turn ends, and the other side gives all remaining clues', () => {
    const match = duet()
      .clue()
      .guess(...range(0, 8));
    expect(match.turn).toMatchObject({ team: 'b', phase: 'clue', turnsLeft: 8 });
    expect(match.clue().guess(9).pass().turn).toMatchObject({ team: 'b', phase: 'clue', turnsLeft: 7 });
    match.clue().guess(10, 11, 12, 13, 22);
    expect(match.game.result).toEqual({ winner: 'players', reason: 'all-agents', score: 6 });
  });

  test('in sudden death either side guesses, with no clue', () => {
    const match = suddenDeath();
    expect(match.turn).toMatchObject({ phase: 'sudden-death', team: null, turnsLeft: 0 });
    for (const card of [9, 10, 11, 12, 13, 22]) match.do('a player', 'guess', { card });
    for (const card of range(0, 8)) match.do('b player', 'guess', { card });
    expect(match.game.result).toEqual({ winner: 'players', reason: 'all-agents', score: 0 });
  });

  test('in sudden death any miss loses', () => {
    const { result } = suddenDeath().do('a player', 'guess', { card: 3 }).game;
    expect(result).toEqual({ winner: null, reason: 'sudden-death' });
  });

  test('an invalid clue costs one turn, and play goes on', () => {
    const match = duet({ duetTurns: 11 }).clue().do('a player', 'challenge-clue', { rule: 'form' });
    expect(match.turn).toMatchObject({ number: 1, phase: 'guess', turnsLeft: 10 });
  });

  test("the guessing side never gets the giver's findings", () => {
    const match = duet().clue(1, 'doubtful');
    expect(match.view('a player').clues[0].findings).toHaveLength(1);
    expect(match.view('b player').clues[0].findings).toBeUndefined();
  });
});
