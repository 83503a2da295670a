import { LEAGUE_RULES, MODE_INFO, MODES } from '@tradecraft/contracts';
import { seededRandom, shuffle } from '@tradecraft/words';
import fc from 'fast-check';
import { dealKey, dealProblem, fold, isPublic, recordOf, sharedAudience, viewOf, ViewWriter } from '..';
import { evolveGame, NO_GAME } from '../evolve';
import { Match, MODERATOR } from './match';

const games = fc.record({
  seed: fc.nat(),
  rules: fc.record({
    referee: fc.constantFrom('advise', 'strict'),
    penalty: fc.constantFrom('cover', 'end-turn', 'warning'),
    clock: fc.constantFrom('off', 'hourglass', 'fixed'),
  }),
});

function randomMatch(mode, { seed, rules }) {
  const { key, first } = dealKey(mode, seededRandom(seed));
  return new Match({ mode, key, first, seed, rules: { ...LEAGUE_RULES, ...rules } }).start();
}

/** Anything that anyone might send, mostly from whoever is on turn. */
function randomAct(match, random) {
  const pick = (items) => items[random(items.length)];
  const anyone = pick(match.game.seats).person;
  const who = random(5) > 0 ? (pick(match.turn.actors) ?? anyone) : anyone;
  const guess = [who, 'guess', { card: random(25) }];
  return pick([
    guess,
    guess,
    guess,
    [
      who,
      'give-clue',
      {
        word: pick(['sea', 'doubtful', 'invalid']),
        count: pick([0, 1, 2, 'unlimited']),
        targets: pick([[0], [], []]),
      },
    ],
    [who, 'pass'],
    [who, 'cover-agent', { card: random(25) }],
    [who, pick(['decline-cover', 'turn-hourglass', 'concede-clue', 'withdraw-question'])],
    [who, 'ask-first', { word: 'doubtful' }],
    [anyone, 'answer-question', { allow: random(2) > 0 }],
    [anyone, 'challenge-clue', { rule: 'form' }],
    [MODERATOR, 'rule-on-clue', { verdict: pick(['valid', 'invalid']) }],
    [MODERATOR, pick(['pause', 'resume', 'resume', 'resume', 'open-key', 'claim-case'])],
  ]);
}

function playOut(match, seed, afterEach) {
  const random = seededRandom(seed);
  for (let acts = 0; match.game.status === 'playing' && acts < 5000; acts++) {
    const before = match.state;
    if (random(12) === 0) match.wait(random(100));
    else match.attempt(...randomAct(match, random));
    if (match.state !== before) afterEach?.(before.game);
  }
  return match;
}

/** The same deal, with the identities of the cards that stayed hidden moved around. */
function twinKey({ deal, game }, random) {
  const untouched = game.revealed.flatMap((identity, card) =>
    identity || game.duet?.marks[card].length ? [] : [card],
  );
  const moved = shuffle(untouched, random);
  const move = (key) => key.map((identity, card) => key[moved[untouched.indexOf(card)]] ?? identity);
  return deal.key.keys
    ? { keys: { a: move(deal.key.keys.a), b: move(deal.key.keys.b) } }
    : { key: move(deal.key.key) };
}

describe.each(MODES)('%s', (mode) => {
  const check = (property, numRuns = 15) => fc.assert(fc.property(games, property), { seed: 7, numRuns });

  test('every deal has the shape that the mode asks for', () => {
    check((setup) => {
      const { cards, key, first } = randomMatch(mode, setup).deal;
      expect(dealProblem(mode, { words: cards.map(({ word }) => word), ...key, first })).toBeUndefined();
    });
  });

  test('whatever is sent, cards stay covered, someone can move, and the game ends', () => {
    check((setup) => {
      const match = randomMatch(mode, setup);
      playOut(match, setup.seed, (before) => {
        const { game, turn } = match;
        expect(before.revealed.every((identity, card) => !identity || game.revealed[card] === identity)).toBe(
          true,
        );
        if (!turn) return;
        expect(turn.guessesLeft ?? 1).toBeGreaterThan(0);
        expect(turn.actors.length > 0).toBe(!game.case && !game.pause);
        expect(match.view().teams.every(({ agentsLeft }) => agentsLeft > 0)).toBe(true);
      });
      const { result, teams } = match.view();
      const winners = teams.filter(
        ({ id }) => id === (MODE_INFO[mode].competitive ? result.winner : teams[0].id),
      );
      if (result.reason === 'all-agents') expect(winners.map(({ agentsLeft }) => agentsLeft)).toEqual([0]);
      expect(recordOf(match.events, match.state).deal).toMatchObject(match.deal.key);
    });
  });

  test('the public game comes from public events alone, which hold no key before the end', () => {
    check((setup) => {
      const { events, game } = playOut(randomMatch(mode, setup), setup.seed);
      expect(events.filter(isPublic).reduce(evolveGame, NO_GAME)).toEqual(game);
      const beforeEnd = events.slice(
        0,
        events.findIndex(({ type }) => type === 'game-ended'),
      );
      expect(JSON.stringify(fold(beforeEnd).game)).not.toMatch(/"keys?"|"salt"|"targets"|"findings"/);
    });
  });

  test('a view written from the one before, or shared with another audience, is the same view', () => {
    const audiences = ['public', 'moderator', 'moderator-with-key', ...MODE_INFO[mode].teams];
    const nameOf = (person) => `"${person}" ü`;
    check((setup) => {
      const [match, writer] = [randomMatch(mode, setup), new ViewWriter()];
      playOut(match, setup.seed, () => {
        const { state } = match;
        for (const audience of audiences) {
          const written = JSON.parse(writer.write(state, sharedAudience(state, audience), nameOf));
          const afresh = viewOf(state, audience, nameOf);
          expect(Object.keys(written).sort()).toEqual(Object.keys(JSON.parse(JSON.stringify(afresh))).sort());
          expect(JSON.stringify({ ...afresh, ...written })).toBe(JSON.stringify(afresh));
        }
      });
    }, 6);
  });

  test('twin games with different hidden cards look the same to those without a key', () => {
    check((setup) => {
      const match = playOut(randomMatch(mode, setup), setup.seed);
      const history = match.events.slice(
        0,
        match.events.findIndex(({ type }) => type === 'game-ended'),
      );
      const key = twinKey(match, seededRandom(setup.seed));
      const twin = history.flatMap((event) =>
        event.type === 'key-dealt' ? { ...event, key } : isPublic(event) ? event : [],
      );

      const guessers = match.game.seats
        .filter(({ role }) => role === 'operative')
        .map(({ person }) => person);
      const seenIn = (events) => {
        match.state = fold(events);
        return JSON.stringify(['onlooker', ...guessers].map((who) => match.view(who)));
      };
      expect(seenIn(twin)).toBe(seenIn(history));
    });
  });
});
