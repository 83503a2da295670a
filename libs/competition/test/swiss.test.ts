import fc from 'fast-check';
import { draftWarnings, matchesOf, nextStep, NOBODY, statusOf, pairingField } from '../src';
import { alphabet, Event, teamsNamed } from './event';

const swiss = (teams: string | string[], rounds: number, seed?: number) =>
  new Event({ stages: [{ format: 'swiss', rounds }] }, teams, seed).start();

test('after A-B, C-D and A-C, B-D, round 3 is A-D, B-C', () => {
  const event = swiss('ABCD', 3).publish(['AB', 'CD']).playOpenGames().publish(['AC', 'BD']).playOpenGames();
  expect(event.publish().pairs(3).sort()).toEqual(['AD', 'BC']);
});

test('pairing 24 teams twice gives 12 matches, and publishing twice 12 games', () => {
  const event = swiss(teamsNamed(24), 5);
  const pairing = event.pairing(1);
  const publishing = { type: 'publish-round', stage: 1, round: 1 } as const;
  event.run(pairing).run(pairing).run(publishing).run(publishing);

  expect(event.refusal(pairing)?.code).toBe('results-missing');
  expect(event.tournament.matches).toHaveLength(12);
  expect(event.log.filter(({ type }) => type === 'game-ordered')).toHaveLength(12);
});

test('when every team withdraws there are no pairings, and the organiser is told', () => {
  const event = swiss('ABCD', 3).publish().playOpenGames();
  for (const team of 'ABCD') event.run({ type: 'withdraw', team });

  expect(nextStep(event.tournament).step).toBe('too-few-teams');
  expect(event.refusal(event.pairing(2))).toEqual({
    code: 'too-few-teams',
    detail: expect.stringContaining('nothing to pair'),
  });
});

test('a team that withdraws during its match loses by forfeit, and the round can close', () => {
  const event = swiss('ABCD', 2).publish(['AB', 'CD']).beat('C', 'D');
  const gameId = event.match('A', 'B').games[0]!.id;
  event.run({ type: 'note-start', gameId }).run({ type: 'withdraw', team: 'B' });

  expect(event.result('A', 'B')).toMatchObject({ kind: 'forfeit', winner: 'A' });
  expect(event.log).toContainEqual({ type: 'game-cancelled', match: 1, gameId });
  expect(event.publish().pairs(2)).toEqual(['AC', '-D']);
});

test('the top half meets the bottom half, and the last seed has the bye', () => {
  expect(swiss('ABCDEFGHI', 3).publish().pairs(1)).toEqual(['AE', 'BF', 'CG', 'DH', '-I']);
});

test('winners meet winners', () => {
  const event = swiss('ABCDEFGH', 3).publish().playOpenGames(alphabet).publish();
  const winners = event.pairs(2).filter((pair) => /^[A-D]{2}$/.test(pair));
  expect(winners).toHaveLength(2);
});

test('a forbidden pair is kept apart, and a swap that joins it gives a warning', () => {
  const event = swiss('ABCD', 1);
  event.run({
    type: 'plan',
    plan: {
      ...event.tournament.plan,
      forbiddenPairs: [
        ['A', 'C'],
        ['B', 'A'],
      ],
    },
    timeZone: 'UTC',
  });
  event.run(event.pairing(1));
  expect(event.pairs(1)).toEqual(['AD', 'BC']);
  expect(draftWarnings(event.tournament)).toEqual([]);

  event.run({ type: 'swap-teams', teams: ['C', 'D'] });
  expect(draftWarnings(event.tournament)).toEqual([{ match: 1, kind: 'forbidden-pair' }]);
});

test('a late entry discards the draft, and joins the next round on no points', () => {
  const event = swiss('ABCDE', 3).publish().playOpenGames();
  const stale = event.pairing(2);
  event.run(stale).run({ type: 'enter-teams', teams: ['F'] });

  expect(event.pairs(2)).toEqual([]);
  expect(event.refusal(stale)?.detail).toMatch('changed during pairing');
  expect(event.publish().pairs(2).join('')).toMatch(/^[A-F]{6}$/);
  expect(event.table().find(({ entrant }) => entrant === 'F')?.points).toBe(0);
});

test('a corrected result changes the table, and played rounds stand', () => {
  const event = swiss('ABCD', 3)
    .publish(['AB', 'CD'])
    .playOpenGames(alphabet)
    .publish()
    .playOpenGames(alphabet);
  const paired = event.pairs(2);
  event.run(event.flip('A', 'B'));

  expect(event.pairs(2)).toEqual(paired);
  expect(event.table()[0]).toMatchObject({ entrant: 'B', points: 2 });
});

test('an organiser can end a Swiss early, but not before its published rounds', () => {
  const event = swiss('ABCDEF', 5).publish().playOpenGames().publish().playOpenGames();
  const shortened = (rounds: number) => {
    const { plan } = event.tournament;
    return {
      type: 'plan',
      plan: { ...plan, stages: [{ ...plan.stages[0]!, rounds }] },
      timeZone: 'UTC',
    } as const;
  };
  expect(event.refusal(shortened(1))?.code).toBe('impossible-format');
  expect(statusOf(event.run(shortened(2)).tournament)).toBe('finished');
});

function expectSoundRounds(teams: number, rounds: number, seed: number) {
  const event = swiss(teamsNamed(teams), rounds, seed);
  for (let round = 1; round <= rounds; round++) {
    event.publish().playOpenGames();
    const seated = matchesOf(event.tournament, 1, round).flatMap(({ home, away }) => [home, away]);
    expect(seated.filter((team) => team !== NOBODY).sort()).toEqual(teamsNamed(teams).sort());
    for (const { met, startBalance } of pairingField(event.tournament)!.teams) {
      expect(new Set(met).size).toBe(round);
      expect(Math.abs(startBalance)).toBeLessThanOrEqual(2);
    }
  }
}

test('every team plays once a round, with no rematch, no second bye and balanced starts', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 12, max: 45 }),
      fc.integer({ min: 1, max: 8 }),
      fc.nat(),
      expectSoundRounds,
    ),
    { seed: 4, numRuns: 40 },
  );
});

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('%i teams can play on until all have met', (teams) => {
  for (let seed = 0; seed < 12; seed++) expectSoundRounds(teams, teams - 1 + (teams % 2), seed);
});
