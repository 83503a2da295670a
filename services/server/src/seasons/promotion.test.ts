import fc from 'fast-check';
import { promote } from './promotion';

const ladder = (text: string) => text.split(' ').map((division) => division.split(''));
const next = (last: string, promoted: number, leavers = '') =>
  promote(ladder(last), promoted, (team) => !leavers.includes(team))
    .map((division) => division.join(''))
    .join(' ');

test.each([
  ['two go up and two go down', 'ABCD EFGH IJKL', 2, '', 'ABEF CDIJ GHKL'],
  ['a leaver saves the best relegated team', 'ABCD EFGH', 2, 'A', 'BEFC DGH'],
  ['a relegated team that leaves saves nobody', 'ABCD EFGH', 2, 'D', 'ABEF CGH'],
  ['the next best goes up in place of a winner who leaves', 'ABCD EFGH', 1, 'E', 'ABCF DGH'],
  [
    'with nobody left to save, more go up, and the gap passes down',
    'ABCD EFGH IJKL',
    1,
    'AB',
    'CEDF GIHJ KL',
  ],
  ['never more than half of a division moves', 'ABCD EF', 3, '', 'ABCE DF'],
  ['without promotion, nobody moves', 'ABC DEF', 0, '', 'ABC DEF'],
])('%s', (_, last, promoted, leavers, expected) => {
  expect(next(last, promoted, leavers)).toBe(expected);
});

test('every team that returns has one place, at most one division away, and never below one that it beat', () => {
  const divisions = fc.array(fc.array(fc.boolean(), { minLength: 2, maxLength: 9 }), {
    minLength: 1,
    maxLength: 5,
  });
  fc.assert(
    fc.property(divisions, fc.nat(8), (stays, promoted) => {
      const last = stays.map((teams, level) => teams.map((returns, place) => `${level} ${place} ${returns}`));
      const returns = (team: string) => team.endsWith('true');
      const after = promote(last, promoted, returns);
      const levelOf = (team: string) => after.findIndex((division) => division.includes(team));

      expect(after.flat().sort()).toEqual(last.flat().filter(returns).sort());
      for (const [level, division] of last.entries()) {
        const levels = division.filter(returns).map(levelOf);
        expect(levels).toEqual(levels.toSorted());
        expect(levels.every((now) => Math.abs(now - level) <= 1)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
