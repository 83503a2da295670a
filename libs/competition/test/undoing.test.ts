import { TEAM_FORMATS } from '@tradecraft/contracts';
import { nextStep, ratedGames, type Ruling, standingsOf } from '../src';
import { alphabet, Event } from './event';

const rule = (event: Event, ruling: Ruling) =>
  event.run({ type: 'set-result', match: 1, ruling, note: 'why' });
const ratedWinners = ({ tournament }: Event) =>
  ratedGames([tournament])
    .map(({ winner }) => winner.team)
    .join('');
const duel = (bestOf = 1) =>
  new Event({ stages: [{ format: 'round-robin', bestOf }], graceMinutes: 1 }, 'AB').start().publish();

describe('ratings', () => {
  test.each<Ruling>([
    { kind: 'forfeit', absent: ['A'] },
    { kind: 'entered', games: [{ winner: 'B', margin: 0 }] },
  ])('drop a win that is overruled by $kind, and take it back with the match', (ruling) => {
    const event = rule(duel().beat('A', 'B'), ruling);
    expect(ratedWinners(event)).toBe('');
    expect(ratedWinners(rule(event, { kind: 'reopen' }))).toBe('A');
  });

  test("drop a game that a corrected series wouldn't have needed", () => {
    const event = duel(3).beat('B', 'A').beat('A', 'B').beat('B', 'A');
    expect(ratedWinners(event.run(event.flip('A', 'B')))).toBe('AA');
    expect(ratedWinners(event.run(event.flip('A', 'B')))).toBe('BAB');
  });

  test('keep a game that was played before a no-show', () => {
    expect(
      ratedWinners(
        duel(3)
          .beat('A', 'B')
          .at(5)
          .run({ type: 'expire', match: 1, ready: ['B'] }),
      ),
    ).toBe('A');
  });
});

test('a correction that is undone gives back the agent margin', () => {
  const event = duel().beat('A', 'B', 5);
  const table = event.table();
  expect(event.run(event.flip('A', 'B')).run(event.flip('A', 'B')).table()).toEqual(table);
});

describe('a withdrawal', () => {
  const underWay = (format: (typeof TEAM_FORMATS)[number]) =>
    new Event({ stages: [format === 'swiss' ? { format, rounds: 3 } : { format }] }, 'ABCDEF')
      .start()
      .publish()
      .playOpenGames(alphabet)
      .publish();
  const finalTable = (event: Event) =>
    standingsOf(event.playStage(alphabet).tournament, 1)[0]!.map(({ entrant, wins, losses, forfeits }) => ({
      entrant,
      wins,
      losses,
      forfeits,
    }));

  test.each(TEAM_FORMATS)('from a %s is undone with its forfeits', (format) => {
    const event = underWay(format)
      .run({ type: 'withdraw', team: 'A' })
      .run({ type: 'enter-teams', teams: ['A'] });
    expect(event.tournament.matches.filter(({ award }) => award)).toEqual([]);
    expect(finalTable(event)).toEqual(expect.arrayContaining(finalTable(underWay(format))));
  });

  test('that ended the tournament is undone too', () => {
    const event = duel().run({ type: 'withdraw', team: 'A' });
    expect(nextStep(event.run({ type: 'enter-teams', teams: ['A'] }).tournament).step).toBe('await-results');
  });

  test('asks what to do with a later match that has been played', () => {
    const event = new Event({ stages: [{ format: 'single-elimination' }] }, 'ABCD').start().publishAll();
    event
      .run({ type: 'withdraw', team: 'A' })
      .playOpenGames(alphabet)
      .run({ type: 'enter-teams', teams: ['A'] });
    expect(event.match('A', 'D').hold?.awaitsChoice).toBe(true);
    expect(event.run({ type: 'choose', match: 1, choice: 'replay' }).beat('A', 'D').pairs(2)).toEqual(['AB']);
  });

  test("leaves the forfeits of another team that left, and doesn't win those to come", () => {
    const event = new Event({ stages: [{ format: 'round-robin' }] }, 'ABCD').start();
    event.run({ type: 'withdraw', team: 'A' }).run({ type: 'withdraw', team: 'B' });
    expect(event.result('A', 'B')?.kind).toBe('double-forfeit');
    expect(event.run({ type: 'enter-teams', teams: ['A'] }).result('A', 'B')?.winner).toBe('A');
  });

  test("can't be reopened match by match, or undone once the next stage is drawn", () => {
    const left = duel().run({ type: 'withdraw', team: 'A' });
    expect(
      left.refusal({ type: 'set-result', match: 1, ruling: { kind: 'reopen' }, note: 'why' })?.detail,
    ).toContain('Bring that team back');

    const event = new Event(
      { stages: [{ format: 'round-robin', advance: 2 }, { format: 'single-elimination' }] },
      'ABC',
    );
    event.start().run({ type: 'withdraw', team: 'A' }).playStage().start();
    expect(event.refusal({ type: 'enter-teams', teams: ['A'] })?.code).toBe('already-started');
  });
});

test('a ruling that already stands succeeds, and records no correction', () => {
  const ruling: Ruling = { kind: 'forfeit', absent: ['A'] };
  expect(rule(duel(), ruling).try({ type: 'set-result', match: 1, ruling, note: 'again' })).toEqual({
    events: [],
  });
});

test('a command that asks for what is so already records nothing', () => {
  const move = { type: 'move-match', match: 1, startsAt: 5000 } as const;
  const event = duel().run(move);
  expect([event.try(move), event.try(event.planning({}))]).toEqual([{ events: [] }, { events: [] }]);
});

test('a forfeit goes when an appeal shows that the series was over before the missed game', () => {
  const event = duel(3)
    .beat('B', 'A')
    .beat('A', 'B')
    .at(5)
    .run({ type: 'expire', match: 1, ready: ['B'] });
  const outcome = { kind: 'won', winner: 'A', margin: 0, rated: true } as const;
  event.run({ type: 'record-game', gameId: 'g1', outcome, at: event.now, onAppeal: true });
  expect(event.result('A', 'B')).toMatchObject({ kind: 'played', winner: 'A', homeGames: 2 });
});

describe('a group match that is reopened once the play-offs are drawn', () => {
  function reopened() {
    const event = new Event(
      { stages: [{ format: 'round-robin', advance: 2 }, { format: 'single-elimination' }] },
      'AB',
    ).start();
    return rule(rule(event, { kind: 'forfeit', absent: ['B'] }).start(), { kind: 'reopen' });
  }

  test('is dealt, though its round was never published', () => {
    expect(reopened().tournament.matches[0]?.games).toHaveLength(1);
  });

  test('reseeds them when a withdrawal decides it', () => {
    expect(reopened().run({ type: 'withdraw', team: 'A' }).tournament.stages[1]?.seeds).toEqual(['B', 'A']);
  });
});

test('an appeal against a forfeit that overruled a win gives the win back as it was played', () => {
  const event = duel().beat('A', 'B', 5);
  const table = event.table();
  rule(event, { kind: 'game', gameId: 'g1', winner: null });
  rule(rule(event, { kind: 'game', gameId: 'g1', winner: 'A' }), { kind: 'forfeit', absent: ['A'] });
  const outcome = { kind: 'won', winner: 'A', margin: 0, rated: false } as const;
  event.run({ type: 'record-game', gameId: 'g2', outcome, at: event.now, onAppeal: true });
  expect([event.table(), ratedWinners(event)]).toEqual([table, 'A']);
});
