import type { GameView, Mode } from '@tradecraft/contracts';
import { readFileSync, statSync } from 'node:fs';
import { BotTable, referee } from '../../scripts/self-play';
import { Associations } from '../associations';
import { Bot, nextBotTurn, seatView, type Situation } from '../index';

const bot = new Bot(referee);
const move = (situation: Situation) => bot.move(situation);

const WORDS = `anchor barrel candle dragon engine falcon garden hammer island jacket kettle lantern mouse
  needle orchard pepper quilt rocket saddle tunnel umbrella violin walnut yacht zebra`.split(/\s+/);

function atTable(mode: Mode = 'classic', words = WORDS) {
  const table = new BotTable({ mode, seed: 1, words });
  const team = table.state.game.turn?.team as 'red' | 'blue';
  const rival = team === 'red' ? 'blue' : 'red';
  const clue = (word: string, count: number | 'unlimited' = 1) =>
    table.send(`${team} spymaster`, { type: 'give-clue', turn: 1, word, count });
  const nextMove = () => move(table.next() as Situation);
  return { table, team, rival, clue, nextMove };
}

describe('bots among themselves', () => {
  test.each<Mode>(['classic', 'family', 'shared-guesser', 'co-op', 'duet'])(
    'finish %s within two minutes of their pauses, on clues that are valid and never repeated',
    (mode) => {
      for (const seed of [1, 2]) {
        const table = new BotTable({ mode, seed }).play(move);
        const { game, secrets } = table.state;
        expect(game.status).toBe('finished');
        expect(table.elapsed).toBeLessThan(120_000);
        expect(new Set(game.clues.map(({ word }) => word)).size).toBe(game.clues.length);
        for (const { turn, count } of game.clues) {
          expect(secrets.annotations[turn]?.findings).toBeUndefined();
          expect(secrets.annotations[turn]?.targets).toHaveLength(Number(count));
        }
      }
    },
  );

  test.each<Mode>(['classic', 'duet'])('finish %s on cards that they have never heard of', (mode) => {
    const words = WORDS.map((_, at) => (at % 2 ? `qzx${at}vv` : `字${at}`));
    expect(new BotTable({ mode, seed: 3, words }).play(move).state.game.status).toBe('finished');
  });

  test("play out Duet's sudden death", () => {
    const phases = new Set<string | undefined>();
    const oneAgentATurn = (situation: Situation) => {
      phases.add(situation.view.turn?.phase);
      const order = move(situation);
      const { number: turn = 0, phase, guessesMade } = situation.view.turn ?? {};
      return phase === 'guess' && guessesMade ? ({ type: 'pass', turn } as const) : order;
    };
    for (const seed of [1, 2, 3])
      expect(new BotTable({ mode: 'duet', seed }).play(oneAgentATurn).state.game.status).toBe('finished');
    expect(phases).toContain('sudden-death');
  });
});

describe('an operative', () => {
  test.each([
    ['orchestra', 'violin'],
    ['SAILING', 'yacht'],
    ['sewing machine', 'needle'],
    ['astronuat', 'rocket'],
    ['Rodents', 'mouse'],
  ])('hears %s and guesses %s', (word, card) => {
    const { table, team } = atTable();
    const view = seatView(table.state, `${team} operative`);
    const heard = {
      ...view,
      clues: [{ turn: 1, team, word, count: 1, guesses: [] }],
      turn: { ...view.turn, phase: 'guess' },
    } as GameView;
    const order = move({ view: heard, person: `${team} operative`, task: 'guess' });
    expect(order).toMatchObject({ type: 'guess', card: WORDS.indexOf(card) });
  });

  test('is given no identity that is still hidden', () => {
    const { table, clue } = atTable();
    clue('music');
    expect(table.next()?.view.cards.filter(({ identity }) => identity)).toEqual([]);
  });

  test('keeps away from a clue with a count of zero', () => {
    const { clue, nextMove } = atTable();
    clue('orchestra', 0);
    expect(nextMove()).toMatchObject({ type: 'guess', card: expect.any(Number) });
    expect(nextMove()).not.toMatchObject({ card: WORDS.indexOf('violin') });
  });

  test('leaves a teammate half a minute at any pace, but moves before the clock runs out', () => {
    const { table, team, clue } = atTable();
    clue('music');
    const { game, secrets } = table.state;
    const seats = [...game.seats, { person: 'a person', team, role: 'operative' as const }];
    const dueWith = (deadline: number | null) =>
      nextBotTurn(
        { game: { ...game, seats, turn: game.turn && { ...game.turn, deadline } }, secrets },
        { hurry: true },
      )?.dueAt;
    expect([dueWith(null), dueWith(20_000)]).toEqual([30_000, 17_000]);
  });
});

describe('a spymaster', () => {
  test('finds another clue when its first is turned down', () => {
    const situation = atTable().table.next() as Situation;
    const { word } = move(situation) as { word: string };
    expect(move(situation)).toMatchObject({ word });
    expect(move({ ...situation, avoid: [word] })).toMatchObject({
      word: expect.not.stringMatching(`^${word}$`),
    });
  });

  test('stands by a fair clue', () => {
    const { table, rival, nextMove } = atTable();
    table
      .play(move, { moves: 1 })
      .send(`${rival} spymaster`, { type: 'challenge-clue', turn: 1, rule: 'form' });
    expect(nextMove()).toEqual({ type: 'stand-by-clue', turn: 1 });
  });

  test('concedes an invalid clue that it has inherited, and its rival takes the cover', () => {
    const { table, rival, nextMove } = atTable();
    table.state = {
      ...table.state,
      game: { ...table.state.game, rules: { ...table.state.game.rules, referee: 'off' } },
    };
    table.send((table.next() as Situation).person, { type: 'give-clue', turn: 1, word: 'anchors', count: 1 });
    table.send(`${rival} spymaster`, { type: 'challenge-clue', turn: 1, rule: 'form' });
    expect(nextMove()).toEqual({ type: 'concede-clue', turn: 1 });
    expect(table.play(move, { moves: 2 }).state.game.revealed.filter(Boolean)).toEqual([rival]);
  });

  test.each([
    ['music', true],
    ['anchors', false],
  ])('when asked about %s, allows it: %s', (word, allow) => {
    const { table, team, nextMove } = atTable();
    table.send(`${team} spymaster`, { type: 'ask-first', turn: 1, word });
    expect(nextMove()).toEqual({ type: 'answer-question', turn: 1, word, allow });
  });
});

describe('the data', () => {
  test('is at most 10 MB', () => {
    expect(statSync(new URL('../../data/bot-vectors.bin', import.meta.url)).size).toBeLessThan(10_000_000);
  });

  test('has a vector for every clue word, and no coarse word among them', () => {
    const words = readFileSync(new URL('../../data/bot-clue-words.txt', import.meta.url), 'utf8')
      .trim()
      .split('\n');
    expect(new Associations().ofClue('word', words)).not.toContain(undefined);
    expect(words.filter((word) => /^(shit|bitch|rape|whore|slave|nazi|retard|sex)$/.test(word))).toEqual([]);
  });
});
