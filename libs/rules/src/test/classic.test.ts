import { Match, range, started } from './match';

test('the starting team has nine agents and the other eight', () => {
  const { teams, turn } = started().view();
  expect(teams.map(({ id, agentsLeft }) => [id, agentsLeft])).toEqual([
    ['red', 9],
    ['blue', 8],
  ]);
  expect(turn).toMatchObject({ number: 1, team: 'red', phase: 'clue', actors: ['red spymaster'] });
});

test('a team must guess once before it may pass', () => {
  const match = started().clue(2);
  expect(match.attempt('red operative', 'pass')).toBe('must-guess');
  expect(match.guess(0).pass().turn).toMatchObject({ number: 2, team: 'blue', phase: 'clue' });
});

test('a team may guess one more than the count, and then its turn is over', () => {
  const match = started().clue(2).guess(0, 1);
  expect(match.turn).toMatchObject({ team: 'red', guessesLeft: 1 });
  expect(match.guess(2).turn.team).toBe('blue');
});

test.each([0, 'unlimited'])('a count of %s lifts the cap and still needs one guess', (count) => {
  const match = started().clue(count);
  expect(match.attempt('red operative', 'pass')).toBe('must-guess');
  expect(match.guess(...range(0, 7)).turn).toMatchObject({ team: 'red', guessesLeft: null });
  expect(match.view().clues[0].count).toBe(count);
});

test.each([
  ['a bystander', 17, 'bystander'],
  ["the other team's agent", 9, 'blue'],
])('%s is covered and ends the turn', (_name, card, identity) => {
  const { cards, turn } = started().clue(3).guess(card).view();
  expect(cards[card]).toMatchObject({ revealed: true, identity });
  expect(turn.team).toBe('blue');
});

test('the team that finds the assassin loses', () => {
  expect(started().clue().guess(24).game.result).toEqual({ winner: 'blue', reason: 'assassin' });
});

test('the starting team needs its ninth agent to win', () => {
  const match = started()
    .clue(9)
    .guess(...range(0, 7));
  expect(match.game.status).toBe('playing');
  expect(match.guess(8).game.result).toEqual({ winner: 'red', reason: 'all-agents' });
});

test('a team wins when its opponent covers its last agent', () => {
  const match = started()
    .clue(9)
    .guess(...range(0, 7))
    .pass()
    .clue()
    .guess(8);
  expect(match.game.result).toEqual({ winner: 'red', reason: 'all-agents' });
});

test('a team may resign out of turn', () => {
  expect(started().do('blue operative', 'resign').game.result).toEqual({ winner: 'red', reason: 'resigned' });
});

test.each([
  ['red spymaster', 'guess', { card: 1 }, 'not-your-role'],
  ['red operative', 'give-clue', { word: 'sea', count: 1 }, 'not-your-role'],
  ['red spymaster', 'give-clue', { word: 'sea', count: 1 }, 'wrong-phase'],
  ['blue operative', 'guess', { card: 1 }, 'not-your-turn'],
  ['blue spymaster', 'give-clue', { word: 'sea', count: 1 }, 'not-your-turn'],
  ['onlooker', 'guess', { card: 1 }, 'not-seated'],
  ['red operative', 'guess', { card: 0 }, 'already-covered'],
  ['red operative', 'guess', { card: 25 }, 'no-such-card'],
  ['red operative', 'guess', { card: 1, turn: 2 }, 'stale-turn'],
  ['red operative', 'guess', { card: 1, guessesMade: 0 }, 'board-changed'],
  ['red operative', 'pass', { guessesMade: 0 }, 'board-changed'],
  ['red operative', 'void-game', {}, 'not-moderator'],
  ['red spymaster', 'start', {}, 'not-in-lobby'],
])('while red guesses, %s cannot %s %j', (who, type, fields, code) => {
  expect(started().clue(3).guess(0).attempt(who, type, fields)).toBe(code);
});

test('only spymasters see the key until the game ends, and then everyone does', () => {
  const match = started().clue().guess(0);
  const known = (who) => match.view(who).cards.filter(({ identity }) => identity).length;
  expect(['red spymaster', 'blue spymaster', 'red operative', 'onlooker'].map(known)).toEqual([25, 25, 1, 1]);
  match.guess(24);
  expect(known('onlooker')).toBe(25);
});

test("marked targets are their giver's alone until the game ends", () => {
  const match = started().do('red spymaster', 'give-clue', { word: 'sea', count: 2, targets: [0, 1] });
  const targets = (who) => match.view(who).clues[0].targets;
  expect(['red spymaster', 'blue spymaster', 'red operative'].map(targets)).toEqual([
    [0, 1],
    undefined,
    undefined,
  ]);
  match.guess(24);
  expect(targets('onlooker')).toEqual([0, 1]);
});

describe('clocks', () => {
  const fixed = { rules: { clock: 'fixed', firstClueSeconds: 90, clueSeconds: 60, guessSeconds: 30 } };

  test('with no clock, nothing expires', () => {
    expect(started().wait(86_400).turn).toMatchObject({ number: 1, deadline: null });
  });

  test('fixed times give extra for the first clue only', () => {
    const match = started(fixed);
    expect([match.secondsLeft, match.clue().secondsLeft, match.guess(17).secondsLeft]).toEqual([90, 30, 60]);
  });

  test('the turn passes once for each deadline, however often the sweep comes', () => {
    const match = started(fixed).wait(89);
    expect(match.turn.number).toBe(1);
    expect(match.wait(1).wait(0).wait(0).turn).toMatchObject({ number: 2, team: 'blue' });
  });

  test('a late move is refused even if no sweep has come', () => {
    const match = started(fixed).clue();
    match.now += 30_000;
    expect(match.attempt('red operative', 'guess', { card: 0 })).toBe('time-up');
  });

  test('four timeouts in a row abandon the game, and a move starts the count again', () => {
    const match = started(fixed).wait(90).wait(60).wait(60).clue().wait(30).wait(60).wait(60);
    expect(match.game.status).toBe('playing');
    expect(match.wait(60).game.result).toEqual({ winner: null, reason: 'abandoned' });
  });

  test('the hourglass runs once it is turned, and only for the one who is thinking', () => {
    const match = started({ rules: { clock: 'hourglass' } }).wait(500);
    expect(match.do('blue operative', 'turn-hourglass').secondsLeft).toBe(60);
    expect(match.attempt('blue operative', 'turn-hourglass')).toBe('no-hourglass');
    expect(match.clue().turn.deadline).toBeNull();
    expect(match.attempt('red spymaster', 'turn-hourglass')).toBe('not-your-role');
    expect(match.do('blue spymaster', 'turn-hourglass').wait(60).turn.team).toBe('blue');
  });

  test('a guess delay leaves room for a challenge and costs no guessing time', () => {
    const match = started({ rules: { ...fixed.rules, guessDelaySeconds: 5 } }).clue();
    expect(match.attempt('red operative', 'guess', { card: 0 })).toBe('too-early');
    expect(match.wait(5).guess(0).secondsLeft).toBe(30);
  });
});

describe('seats', () => {
  test('a game starts only when every place is filled', () => {
    const match = new Match().do('blue operative', 'leave-seat');
    expect(match.attempt('red spymaster', 'start')).toBe('seats-empty');
  });

  test('any seated player can start, with the creator gone', () => {
    expect(new Match().do('blue operative', 'start').game.status).toBe('playing');
  });

  test('a team has one spymaster', () => {
    expect(new Match().attempt('late', 'take-seat', { team: 'red', role: 'spymaster' })).toBe('seat-taken');
  });

  test('a latecomer joins as an operative, or takes a vacant seat', () => {
    const match = started().do('late', 'take-seat', { team: 'red', role: 'operative' });
    match.do('red spymaster', 'leave-seat').do('later', 'take-seat', { team: 'red', role: 'spymaster' });
    expect(match.clue().turn.actors).toEqual(['red operative', 'late']);
  });

  test('whoever saw the key cannot guess on that board, even after leaving', () => {
    const match = started();
    expect(match.attempt('red spymaster', 'take-seat', { team: 'red', role: 'operative' })).toBe('saw-key');
    match.do('red spymaster', 'leave-seat');
    expect(match.attempt('red spymaster', 'take-seat', { team: 'blue', role: 'operative' })).toBe('saw-key');
  });

  test('shuffling keeps everyone and leaves even teams that can start', () => {
    const match = new Match();
    for (const person of ['fifth', 'sixth'])
      match.do(person, 'take-seat', { team: 'red', role: 'operative' });
    const { seats } = match.do('fifth', 'shuffle-teams').start().game;
    expect(new Set(seats.map(({ person }) => person)).size).toBe(6);
    expect(seats.filter(({ team }) => team === 'red')).toHaveLength(3);
  });

  test('a change of mode finds everyone a seat in the new one', () => {
    const match = new Match();
    const { rules, pack } = match.game;
    match.do('red operative', 'change-settings', { settings: { mode: 'duet', rules, pack } });
    expect(match.game.seats.map(({ team }) => team)).toEqual(['a', 'b', 'a', 'b']);
  });
});
