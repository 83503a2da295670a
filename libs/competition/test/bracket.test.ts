import fc from 'fast-check';
import { foldRatings, hasBegun, nextStep, openGameOf, ratedGames, resultOf, statusOf, wipedBy } from '../src';
import { alphabet, Event, teamsNamed } from './event';

const knockout = (teams: string, thirdPlace = false) =>
  new Event({ stages: [{ format: 'single-elimination', thirdPlace }] }, teams).start();

test('the top seeds get the byes, and can meet only in the final', () => {
  const event = knockout('ABCDEF');
  expect(event.pairs(1)).toEqual(['-A', 'DE', '-B', 'CF']);
  expect(event.playStage(alphabet).pairs(3)).toEqual(['AB']);
});

test('a third-place match ranks its winner third', () => {
  const event = knockout('ABCD', true)
    .publishAll()
    .beat('A', 'D')
    .beat('B', 'C')
    .beat('D', 'C')
    .beat('B', 'A');
  expect(event.order()).toBe('B A D C');
});

test('when both teams miss a match both are out, the next opponent advances, and no rating moves', () => {
  const event = new Event({ stages: [{ format: 'single-elimination' }], graceMinutes: 10 }, 'ABCDEFGH')
    .start()
    .publishAll();
  event.now = 600_000;
  event.run({ type: 'expire', match: event.match('A', 'H').number, ready: [] });

  expect(event.result('A', 'H')).toMatchObject({ kind: 'double-forfeit', winner: null });
  expect(foldRatings(ratedGames([event.tournament])).size).toBe(0);
  expect(event.beat('D', 'E').pairs(3)).toEqual(['?D']);
});

describe("a quarter-final's winner is corrected", () => {
  const semiFinals = () => knockout('ABCDEFGH').publish().playOpenGames(alphabet).publishAll();

  test('with the semi-final unplayed, the team is swapped and gets a new game', () => {
    const event = semiFinals();
    const gameId = openGameOf(event.match('A', 'D'))!.id;
    event.run(event.flip('A', 'H'));

    expect(event.pairs(2)).toEqual(['DH', 'BC']);
    expect(event.log).toContainEqual({ type: 'game-cancelled', match: 5, gameId });
    expect(openGameOf(event.match('D', 'H'))).toMatchObject({ number: 1, first: 'H' });
  });

  test('with it played, the correction needs a choice, and a preview names the match', () => {
    const event = semiFinals().beat('A', 'D');
    expect(event.refusal(event.flip('A', 'H'))?.code).toBe('choice-needed');

    const preview = event.try(event.flip('A', 'H', 'replay'));
    expect(
      'events' in preview && wipedBy(event.tournament, preview.events).map(({ number }) => number),
    ).toEqual([5]);
  });

  test('keeping the semi-final leaves the bracket as it is', () => {
    const event = semiFinals().beat('A', 'D');
    event.run(event.flip('A', 'H', 'keep'));
    expect(event.result('A', 'H')?.winner).toBe('H');
    expect(event.beat('B', 'C').pairs(3)).toEqual(['AB']);
  });

  test('replaying it wipes the semi-final, its rating too', () => {
    const event = semiFinals().beat('A', 'D').beat('B', 'C');
    event.run(event.flip('A', 'H', 'replay'));
    expect([event.pairs(2), event.pairs(3)]).toEqual([['DH', 'BC'], ['?B']]);
    expect(ratedGames([event.tournament]).map(({ winner }) => winner.team)).toEqual([
      'H',
      'D',
      'B',
      'C',
      'B',
    ]);
  });

  test("by an appeal, it waits for the organiser's choice", () => {
    const event = semiFinals().beat('A', 'D');
    const outcome = { kind: 'won', winner: 'H', margin: 0, rated: true } as const;
    event.run({ type: 'record-game', gameId: event.match('A', 'H').games[0]!.id, outcome, at: 99 });
    expect(event.match('A', 'H').hold?.awaitsChoice).toBe(true);
    expect(event.pairs(2)).toEqual(['AD', 'BC']);

    expect(event.run({ type: 'choose', match: 1, choice: 'replay' }).pairs(2)).toEqual(['DH', 'BC']);
  });
});

test('the grand final is replayed only if the unbeaten team loses it', () => {
  const toTheFinal = () =>
    new Event({ stages: [{ format: 'double-elimination' }] }, 'ABC')
      .start()
      .publishAll()
      .beat('B', 'C')
      .beat('A', 'B')
      .beat('B', 'C');

  expect(statusOf(toTheFinal().beat('A', 'B').tournament)).toBe('finished');
  const event = toTheFinal().beat('B', 'A');
  expect(statusOf(event.tournament)).toBe('running');
  expect(event.beat('B', 'A').order()).toBe('B A C');
});

const format = fc.constantFrom('single-elimination' as const, 'double-elimination' as const);
const size = fc.integer({ min: 2, max: 40 });

test('every team but the champion goes out after exactly its last life', () => {
  fc.assert(
    fc.property(format, size, fc.nat(), (format, teams, seed) => {
      const event = new Event({ stages: [{ format }] }, teamsNamed(teams), seed).start().playStage();
      const lives = format === 'single-elimination' ? 1 : 2;
      const [champion, ...others] = event.table();

      expect(statusOf(event.tournament)).toBe('finished');
      expect(champion!.losses).toBeLessThan(lives);
      expect(others.map(({ losses }) => losses)).toEqual(Array(teams - 1).fill(lives));
      const seats = event
        .realMatches()
        .flatMap(({ round, home, away }) => [`${round} ${home}`, `${round} ${away}`]);
      expect(new Set(seats).size).toBe(seats.length);
    }),
    { seed: 5, numRuns: 60 },
  );
});

test('whatever is forfeited, withdrawn or corrected, a bracket finishes and no team is in two open matches', () => {
  fc.assert(
    fc.property(format, fc.integer({ min: 3, max: 12 }), fc.nat(), (format, teams, seed) => {
      const event = new Event({ stages: [{ format, bestOf: 3 }] }, teamsNamed(teams), seed)
        .start()
        .publishAll();
      const pick = <T>(items: readonly T[]) => items[event.random(items.length)];

      for (let match; (match = pick(event.tournament.matches.filter(openGameOf)));) {
        const sides = [match.home!, match.away!];
        const done = pick(
          event.realMatches().filter((one) => hasBegun(one) && !one.award && resultOf(event.tournament, one)),
        );
        const mishap = event.random(20);
        if (mishap === 0) event.run({ type: 'withdraw', team: pick(sides)! });
        else if (mishap === 1)
          event.run({
            type: 'set-result',
            match: match.number,
            ruling: { kind: 'forfeit', absent: sides },
            choice: 'keep',
          });
        else if (mishap === 2 && done) {
          const ruling = { kind: 'forfeit' as const, absent: [resultOf(event.tournament, done)!.winner!] };
          event.run({
            type: 'set-result',
            match: done.number,
            ruling,
            note: 'why',
            choice: pick(['keep', 'replay'] as const),
          });
        } else event.win(match, pick(sides)!);

        const playing = event.tournament.matches.filter(openGameOf).flatMap(({ home, away }) => [home, away]);
        expect(new Set(playing).size).toBe(playing.length);
      }
      expect(nextStep(event.tournament).step).toBe('none');
    }),
    { seed: 6, numRuns: 80 },
  );
});
