import { english, TIE_BREAKS } from '@tradecraft/contracts';
import fc from 'fast-check';
import { explainPlace } from '../src';
import { alphabet, Event, teamsNamed } from './event';

const league = (teams: string | string[], stage = {}) =>
  new Event({ stages: [{ format: 'round-robin', ...stage }] }, teams).start().publishAll();

test('a three-way tie goes by agent margin, for any order of input', () => {
  const results = [
    ['A', 'B', 2],
    ['B', 'C', 2],
    ['C', 'A', 1],
    ['A', 'D', 2],
    ['B', 'D', 2],
    ['C', 'D', 1],
  ] as const;
  const anyOrder = <T>(items: readonly T[]) => fc.shuffledSubarray([...items], { minLength: items.length });
  fc.assert(
    fc.property(anyOrder([...'ABCD']), anyOrder(results), (teams, games) => {
      const event = league(teams);
      for (const [winner, loser, margin] of games) event.beat(winner, loser, margin);

      expect(event.order()).toBe('A B C D');
      expect(explainPlace(event.table(), 1, String).map(english.render).join(' ')).toBe(
        'Behind A on agent margin, 2 to 3. Ahead of C on agent margin, 2 to 0.',
      );
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('a forfeit counts in head-to-head', () => {
  const event = league('BACD')
    .beat('B', 'C', 7)
    .beat('B', 'D', 7)
    .beat('A', 'C')
    .beat('D', 'A')
    .beat('C', 'D');
  event.run({
    type: 'set-result',
    match: event.match('A', 'B').number,
    ruling: { kind: 'forfeit', absent: ['B'] },
  });

  expect(event.table()[0]).toMatchObject({
    entrant: 'A',
    points: 2,
    lead: { by: 'head-to-head', own: 1, other: 0 },
  });
});

test('teams that a mini-league leaves level play a smaller one', () => {
  // A to D are level on 3 points. Among them A and B have 2, C and D 1; B beat A, and D beat C.
  const event = league('ABCDEF');
  for (const [winner, loser] of [
    'BA',
    'AC',
    'AD',
    'BD',
    'CB',
    'DC',
    'AE',
    'FA',
    'BF',
    'EB',
    'CE',
    'CF',
    'DE',
    'DF',
    'EF',
  ]) {
    event.beat(winner!, loser!);
  }
  expect(event.order()).toBe('B A D C E F');
});

test("a bye is listed among the terms of a team's Buchholz, which add up", () => {
  const event = new Event({ stages: [{ format: 'swiss', rounds: 2 }] }, 'ABC').start();
  event.publish(['AB', 'C-']).beat('A', 'B').publish(['CA', 'B-']).beat('A', 'C');

  expect(event.table().find(({ entrant }) => entrant === 'C')?.figures[0]).toMatchObject({
    tieBreak: 'buchholz',
    value: 3,
    terms: [
      { round: 1, opponent: null, outcome: 'bye', value: 1 },
      { round: 2, opponent: 'A', value: 2 },
    ],
  });
});

test('points follow the scoring, and a best of 2 can be drawn', () => {
  const event = league('ABC', { bestOf: 2, scoring: { win: 3, draw: 1, bye: 0, forfeit: -1 } });
  event.beat('A', 'B').beat('B', 'A').beat('A', 'C').beat('A', 'C');
  event.run({
    type: 'set-result',
    match: event.match('B', 'C').number,
    ruling: { kind: 'forfeit', absent: ['B', 'C'] },
  });

  expect(event.table().map(({ entrant, points }) => [entrant, points])).toEqual([
    ['A', 4],
    ['B', 0],
    ['C', -1],
  ]);
});

test('a result is provisional while it is under appeal', () => {
  const event = league('ABC').playOpenGames(alphabet);
  const gameId = event.match('A', 'B').games[0]!.id;
  const marks = (open: boolean) =>
    event
      .run({ type: 'note-appeal', gameId, open })
      .table()
      .map((row) => row.provisional);
  expect([marks(true), marks(false)]).toEqual([
    [true, true, false],
    [false, false, false],
  ]);
});

test('each row leads the next by the first criterion on which they differ, and its terms add up', () => {
  const format = fc.constantFrom({ format: 'swiss', rounds: 4 } as const, { format: 'round-robin' } as const);
  fc.assert(
    fc.property(
      format,
      fc.shuffledSubarray([...TIE_BREAKS]),
      fc.integer({ min: 5, max: 11 }),
      fc.nat(),
      (stage, tieBreaks, teams, seed) => {
        const rows = new Event({ stages: [{ ...stage, tieBreaks, bestOf: 2 }] }, teamsNamed(teams), seed)
          .start()
          .playStage()
          .table();

        expect(rows.map(({ rank }) => rank)).toEqual(teamsNamed(teams).map((_, index) => index + 1));
        for (const { value, terms } of rows.flatMap(({ figures }) => figures)) {
          expect(terms.reduce((total, term) => total + term.value, 0)).toBe(value ?? 0);
        }
        rows.slice(1).forEach((below, index) => {
          const above = rows[index]!;
          const criteria = ['points', ...tieBreaks, 'seed'];
          const values = ({ points, figures, entrant }: typeof above) => [
            points,
            ...figures.map(({ value }) => value),
            -Number(entrant.slice(1)),
          ];
          const deciding = criteria.indexOf(above.lead!.by);
          criteria.slice(0, deciding).forEach((_, at) => expect(values(above)[at]).toBe(values(below)[at]));
          if (above.lead!.by === 'head-to-head') expect(above.lead!.own).toBeGreaterThan(above.lead!.other);
          else expect(values(above)[deciding]).toBeGreaterThan(values(below)[deciding]!);
        });
      },
    ),
    { seed: 7, numRuns: 50 },
  );
});
