import fc from 'fast-check';
import { foldRatings, ratedGames, ratingPoints, UNRATED } from '../src';
import { Event, teamsNamed } from './event';

const side = (team: string, operatives: number) => ({
  team,
  lineUp: { spymaster: `${team}-s`, operatives: teamsNamed(operatives).map((name) => `${team}-${name}`) },
});

test('a win raises the team and each player in their own role, and a loss lowers them', () => {
  const ratings = foldRatings([{ winner: side('A', 1), loser: side('B', 1) }]);
  expect([...ratings].map(([key, { mu }]) => [...key.split(':'), Math.sign(mu - UNRATED.mu)])).toEqual([
    ['team', 'A', 1],
    ['spymaster', 'A-s', 1],
    ['operative', 'A-T1', 1],
    ['team', 'B', -1],
    ['spymaster', 'B-s', -1],
    ['operative', 'B-T1', -1],
  ]);
  expect(ratingPoints(UNRATED)).toEqual({ rating: 1500, deviation: 333 });
});

test('more operatives do not make a side the favourite', () => {
  const gain = (operatives: number) =>
    foldRatings([{ winner: side('A', operatives), loser: side('B', 1) }]).get('spymaster:A-s')!.mu;
  expect(gain(5)).toBeCloseTo(gain(1), 10);
});

test('after a correction, ratings equal those of a history that was right from the start', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { minLength: 15, maxLength: 15 }), fc.nat(14), (homeWins, wrong) => {
      const season = (wins: boolean[]) =>
        new Event({ stages: [{ format: 'round-robin' }] }, 'ABCDEF')
          .start()
          .playStage(({ number, home, away }) => (wins[number - 1] ? home : away));
      const corrected = season(homeWins.with(wrong, !homeWins[wrong]));
      const ratings = (event: Event) => foldRatings(ratedGames([event.tournament]));
      expect(ratings(corrected)).not.toEqual(ratings(season(homeWins)));

      const { home, away } = corrected.tournament.matches[wrong]!;
      expect(ratings(corrected.run(corrected.flip(home!, away!)))).toEqual(ratings(season(homeWins)));
    }),
    { seed: 8, numRuns: 25 },
  );
});
