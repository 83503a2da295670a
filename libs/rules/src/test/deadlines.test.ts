import { HOUR_SECONDS, LEAGUE_RULES } from '@tradecraft/contracts';
import { appealDeadline, gameAtVersion, playRecord, recordOf, replayOf, SYSTEM } from '..';
import { MODERATOR, range, SECOND_MODERATOR, started } from './match';

const league = (rules) => started({ rules: { ...LEAGUE_RULES, ...rules } });
const challenge = (match) => match.do('blue operative', 'challenge-clue', { rule: 'form' });
const outage = (match, seconds) => {
  match.now += seconds * 1000;
  return match.do(SYSTEM, 'credit-outage', { milliseconds: seconds * 1000 });
};

describe('a pause during a case', () => {
  const paused = () => challenge(league().clue().wait(20)).wait(30).do(MODERATOR, 'pause').wait(9999);

  test('stops its countdown, which goes on where it stood', () => {
    const match = paused();
    expect(match.view().case.remaining).toBe(150_000);
    expect(match.do(MODERATOR, 'resume').wait(149.999).turn).toMatchObject({
      phase: 'ruling',
      deadline: null,
    });
    expect(match.wait(0.001).secondsLeft).toBe(100);
  });

  test.each([
    ['valid', 100],
    ['invalid', 30],
  ])('still takes the ruling %s, and the next clock waits', (verdict, seconds) => {
    const match = paused().do(MODERATOR, 'rule-on-clue', { verdict }).wait(9999);
    expect(match.turn).toMatchObject({ deadline: null, remaining: seconds * 1000 });
    expect(match.do(MODERATOR, 'resume').secondsLeft).toBe(seconds);
  });
});

describe('the guess delay', () => {
  test.each([
    ['a pause', (match) => match.do(MODERATOR, 'pause').wait(50).do(MODERATOR, 'resume')],
    ['an absence', (match) => match.do(SYSTEM, 'pause-for-absence', { team: 'red' }).wait(120)],
    ['a case', (match) => challenge(match).wait(180)],
    ['an outage', (match) => outage(match, 50)],
  ])('is moved by %s, with or without a clock', (_name, interrupt) => {
    for (const clock of ['fixed', 'off']) {
      const match = interrupt(league({ clock, guessDelaySeconds: 10 }).clue().wait(4));
      expect(match.turn.guessFrom - match.now).toBe(6000);
      expect(match.wait(5.999).attempt('red operative', 'guess', { card: 0 })).toBe('too-early');
      expect(match.wait(0.001).guess(0).turn.guessesMade).toBe(1);
    }
  });

  test('stays where it was in a log from before it could move', () => {
    const match = league({ guessDelaySeconds: 10 }).clue();
    const { guessFrom } = match.turn;
    const { events, game } = outage(match, 5).do(MODERATOR, 'pause').wait(50).do(MODERATOR, 'resume');
    const older = events.map((event) => ({ ...event, delayStops: undefined }));
    expect(gameAtVersion(older, game.version).turn.guessFrom).toBe(guessFrom);
  });

  test('uses up none of the hourglass', () => {
    const match = league({ clock: 'hourglass', guessDelaySeconds: 30 }).clue();
    expect(match.do('blue operative', 'turn-hourglass').secondsLeft).toBe(90);
  });
});

describe('the time for an appeal', () => {
  const lost = () => league().clue().guess(24);

  test('ends at the moment shown, which an outage moves', () => {
    const match = lost();
    match.now = appealDeadline(match.game, 5000);
    expect(match.attempt('red operative', 'file-appeal', { lost: 5000 })).toBe('appeal-closed');
    match.now -= 1;
    expect(match.attempt('red operative', 'file-appeal', { lost: 5000 })).toBeUndefined();
  });

  test("is not used up by waiting for the other team's appeal", () => {
    const match = lost()
      .do('red operative', 'file-appeal')
      .wait(30 * HOUR_SECONDS);
    match.do(SECOND_MODERATOR, 'decide-appeal', { outcome: 'amend', winner: 'red' }).wait(23 * HOUR_SECONDS);
    expect(match.attempt('blue operative', 'file-appeal')).toBeUndefined();
  });
});

test('everyone is shown whose time ran out, and for what', () => {
  expect(league().wait(180).clue().wait(120).view().timeouts).toEqual([
    { turn: 1, team: 'red', phase: 'clue' },
    { turn: 2, team: 'blue', phase: 'guess' },
  ]);
});

test('a cover that is left to the clock is shown as a timeout, and one that is declined is not', () => {
  const penalised = () => challenge(league().clue()).do(MODERATOR, 'rule-on-clue', { verdict: 'invalid' });
  expect(penalised().wait(30).view().timeouts).toEqual([{ turn: 2, team: 'blue', phase: 'cover' }]);
  expect(penalised().do('blue spymaster', 'decline-cover').view().timeouts).toBeUndefined();
});

test('the credit for an outage is no step of a replay, but has its version and its place in the record', () => {
  const match = outage(league().clue(), 5);
  const { version, turn } = match.game;
  const { events, game, state } = match.do(MODERATOR, 'add-time', { seconds: 9 }).guess(24);
  expect(replayOf(events, game).map(({ move }) => move?.reason ?? move?.type)).toEqual([
    undefined,
    'give-clue',
    'moderator',
    'guess',
  ]);
  expect(gameAtVersion(events, version).turn).toEqual(turn);
  const record = { ...recordOf(events, state), seal: undefined };
  expect(record.moves).toContainEqual({ type: 'add-time', seconds: 5, reason: 'outage' });
  expect(playRecord(record, { id: 'copy', now: 0 })).toHaveProperty('events');
});

describe('sudden death', () => {
  function suddenDeath(...foundByB) {
    const match = started({ mode: 'duet', first: 'a', rules: { clock: 'fixed', timeoutsToAbandon: 20 } });
    match.clue().guess(...foundByB);
    while (match.turn.phase !== 'sudden-death') match.wait(180);
    return match;
  }

  test('asks only the side that can still guess', () => {
    expect(suddenDeath(...range(0, 8)).turn).toMatchObject({ team: 'a', actors: ['a player'] });
    const match = suddenDeath(...range(0, 7));
    expect(match.turn).toMatchObject({ team: null, actors: ['a player', 'b player'] });
    expect(match.do('b player', 'guess', { card: 8 }).turn.actors).toEqual(['a player']);
  });

  test("stops asking a side whose last agent was on its partner's key too", () => {
    expect(suddenDeath(...range(1, 8)).do('a player', 'guess', { card: 0 }).turn.actors).toEqual([
      'a player',
    ]);
  });

  test('says whether the clock or a miss ended it', () => {
    const result = { winner: null, reason: 'sudden-death' };
    expect(suddenDeath(0).wait(120).view().result).toEqual({ ...result, timedOut: true });
    expect(suddenDeath(0).do('a player', 'guess', { card: 14 }).view().result).toEqual(result);
  });
});
