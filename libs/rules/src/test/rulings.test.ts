import { LEAGUE_RULES, message } from '@tradecraft/contracts';
import { SYSTEM } from '..';
import { Match, MODERATOR, ORGANISER, range, SECOND_MODERATOR, started } from './match';

const challenge = (match, who = 'blue operative') => match.do(who, 'challenge-clue', { rule: 'form' });
const rule = (match, verdict, fields) => match.do(MODERATOR, 'rule-on-clue', { verdict, ...fields });
const league = (rules) => started({ rules: { ...LEAGUE_RULES, ...rules } });

describe('a challenge', () => {
  test('stops play and the clock, which goes on where it stood if the clue is valid', () => {
    const match = challenge(league().clue().wait(20)).wait(170);
    expect(match.turn).toMatchObject({ phase: 'ruling', deadline: null, remaining: 100_000, actors: [] });
    expect(match.attempt('red operative', 'guess', { card: 0 })).toBe('under-review');
    expect(rule(match, 'valid').secondsLeft).toBe(100);
  });

  test('that is upheld ends the turn, keeps revealed cards, and offers the opponent a cover', () => {
    const match = rule(challenge(league().clue(2).guess(0)), 'invalid');
    expect(match.turn).toMatchObject({ number: 2, team: 'blue', phase: 'cover' });
    expect(match.attempt('blue spymaster', 'cover-agent', { card: 1 })).toBe('bad-cover');
    expect(match.cover(9).turn).toMatchObject({ number: 2, phase: 'clue' });
    expect(match.view().teams.map(({ agentsLeft }) => agentsLeft)).toEqual([8, 7]);
  });

  test("leaves only the cover when the clue's turn is already over", () => {
    const match = rule(challenge(league().clue().guess(17)), 'invalid');
    expect(match.turn).toMatchObject({ number: 2, team: 'blue', phase: 'cover' });
    expect(match.wait(30).turn).toMatchObject({ number: 2, team: 'blue', phase: 'clue' });
  });

  test('keeps the cover for later when the challengers have lost their turn on time', () => {
    const match = rule(challenge(league().clue().guess(17).wait(120)), 'invalid');
    expect(match.turn).toMatchObject({ team: 'red', phase: 'clue' });
    expect(match.clue().guess(18).turn).toMatchObject({ team: 'blue', phase: 'cover' });
  });

  test('can win the game by its cover', () => {
    const match = league()
      .clue()
      .guess(17)
      .clue(7)
      .guess(...range(9, 15))
      .pass()
      .clue();
    expect(rule(challenge(match), 'invalid').cover(16).game.result).toEqual({
      winner: 'blue',
      reason: 'all-agents',
    });
  });

  test.each([
    ['end-turn', { team: 'blue', phase: 'clue' }],
    ['warning', { team: 'red', phase: 'guess' }],
  ])('brings the penalty %s if the rules say so', (penalty, turn) => {
    expect(rule(challenge(league({ penalty }).clue()), 'invalid').turn).toMatchObject(turn);
  });

  test('is refused after two have failed, and one that nobody ruled on has not failed', () => {
    const match = league();
    const nextRedClue = (bystander) =>
      match
        .guess(bystander)
        .clue()
        .guess(bystander + 1)
        .clue();
    challenge(match.clue()).wait(180);
    expect(match.view().clues[0].ruling).toMatchObject({ verdict: 'valid', how: 'deadline' });
    rule(challenge(nextRedClue(17)), 'valid');
    rule(challenge(nextRedClue(19)), 'valid');
    expect(nextRedClue(21).attempt('blue operative', 'challenge-clue', { rule: 'form' })).toBe(
      'no-challenges-left',
    );
  });

  test('is open until the next clue, to the other team only, and once', () => {
    const match = league().clue();
    const attempt = (who, fields) => match.attempt(who, 'challenge-clue', { rule: 'form', ...fields });
    expect([attempt('red operative'), attempt('onlooker')]).toEqual(['own-clue', 'not-seated']);
    rule(challenge(match), 'valid');
    expect(attempt('blue spymaster')).toBe('challenge-closed');
    match.guess(17).clue();
    expect(attempt(MODERATOR, { turn: 1 })).toBe('challenge-closed');
  });

  test('with no moderator, the giver concedes or the clue stands', () => {
    expect(challenge(started().clue()).do('red spymaster', 'concede-clue').turn.phase).toBe('cover');
    expect(challenge(started().clue()).do('red spymaster', 'stand-by-clue').turn.phase).toBe('guess');
  });
});

describe('a ruling', () => {
  test('is made once, by whoever claimed the case', () => {
    const match = challenge(league().clue()).do(MODERATOR, 'claim-case');
    expect(match.attempt(SECOND_MODERATOR, 'claim-case')).toBe('case-claimed');
    expect(match.attempt(SECOND_MODERATOR, 'rule-on-clue', { verdict: 'valid' })).toBe('case-claimed');
    expect(rule(match, 'valid').attempt(MODERATOR, 'rule-on-clue', { verdict: 'invalid' })).toBe('no-case');
  });

  test('never comes from staff who play, and they see only what their seat sees', () => {
    const match = challenge(league().clue(1, 'doubtful'));
    const playingAdmin = { id: 'blue operative', authority: 'organiser' };
    expect(match.attempt(playingAdmin, 'rule-on-clue', { verdict: 'invalid' })).toBe('not-moderator');
    expect(match.attempt(playingAdmin, 'open-key')).toBe('not-moderator');
    expect(match.view(playingAdmin)).toEqual(match.view('onlooker'));
  });

  test('may award the game only when the clue has won cards', () => {
    const early = challenge(league().clue());
    expect(early.attempt(MODERATOR, 'rule-on-clue', { verdict: 'invalid', remedy: 'award' })).toBe(
      'bad-remedy',
    );
    const { result } = rule(challenge(league().clue(2).guess(0)), 'invalid', { remedy: 'award' }).game;
    expect(result).toEqual({ winner: 'blue', reason: 'awarded' });
  });

  test("a casual game's seated moderator rules without the key", () => {
    const match = challenge(new Match().do('umpire', 'take-seat', { role: 'moderator' }).start().clue());
    expect(match.attempt('umpire', 'open-key')).toBe('keyless-seat');
    expect(match.attempt('red spymaster', 'stand-by-clue')).toBe('moderator-decides');
    expect(match.view('umpire').cards.some(({ identity }) => identity)).toBe(false);
    expect(match.do('umpire', 'rule-on-clue', { verdict: 'invalid' }).turn.phase).toBe('cover');
  });
});

describe('the referee', () => {
  test('advising, it refuses an invalid clue at no cost, and marks a doubtful one for the rival and staff', () => {
    const match = started();
    expect(match.attempt('red spymaster', 'give-clue', { word: 'invalid', count: 1 })).toBe('invalid-clue');
    match.clue(1, 'doubtful');
    const isMarked = (who) => match.view(who).clues[0].findings !== undefined;
    expect(['blue spymaster', MODERATOR, 'red operative'].map(isMarked)).toEqual([true, true, false]);
  });

  test('switched off, it takes anything', () => {
    expect(started({ rules: { referee: 'off' } }).clue(1, 'invalid').turn.phase).toBe('guess');
  });

  test('strict, it holds a doubtful clue where no operative can tell, until it is allowed', () => {
    const match = league({ referee: 'strict' });
    const before = match.view('red operative');
    expect(match.clue(2, 'doubtful').view('red operative')).toEqual(before);
    expect(match.view('blue spymaster').question).toMatchObject({ word: 'doubtful', held: true });
    match.do('blue spymaster', 'answer-question', { allow: true });
    expect(match.view('red operative').clues).toMatchObject([{ word: 'doubtful', count: 2 }]);
    expect(match.attempt('blue operative', 'challenge-clue', { rule: 'form' })).toBe('clue-was-allowed');
  });

  test('a held clue that is turned down cannot be slipped through by offering it again', () => {
    const match = league({ referee: 'strict' })
      .clue(1, 'doubtful')
      .do(MODERATOR, 'answer-question', { allow: false });
    expect(match.attempt('red spymaster', 'give-clue', { word: 'doubtful', count: 1 })).toBe('invalid-clue');
  });
});

describe('an appeal', () => {
  const lost = () => rule(challenge(league().clue()), 'valid').guess(24);

  test('goes to another moderator, and both results stay on record', () => {
    const match = lost().do('red operative', 'file-appeal');
    expect(match.attempt(MODERATOR, 'decide-appeal', { outcome: 'uphold' })).toBe('already-ruled');
    expect(
      match.do(SECOND_MODERATOR, 'decide-appeal', { outcome: 'amend', winner: 'red' }).view(),
    ).toMatchObject({
      status: 'finished',
      result: { winner: 'red', reason: 'amended' },
      originalResult: { winner: 'blue', reason: 'assassin' },
    });
    expect(match.attempt(ORGANISER, 'decide-appeal', { outcome: 'void' })).toBe('no-appeal');
  });

  test('must be filed in time', () => {
    expect(
      lost()
        .wait(24 * 3600 + 1)
        .attempt('red operative', 'file-appeal'),
    ).toBe('appeal-closed');
  });
});

describe('repairs', () => {
  test('a pause keeps what is on the clock, and time can be added to it', () => {
    const match = league()
      .wait(80)
      .do(MODERATOR, 'pause')
      .wait(9999)
      .do(MODERATOR, 'add-time', { seconds: 15 });
    expect(match.attempt('red spymaster', 'give-clue', { word: 'sea', count: 1 })).toBe('paused');
    expect(match.do(MODERATOR, 'resume').secondsLeft).toBe(115);
  });

  test('an absence pauses once for each team, and ends by itself', () => {
    const match = league().do(SYSTEM, 'pause-for-absence', { team: 'red' });
    expect(match.view().pause).toMatchObject({ reason: 'absence', team: 'red' });
    expect(match.wait(120).secondsLeft).toBe(180);
    expect(match.do(SYSTEM, 'pause-for-absence', { team: 'red' }).view().pause).toBeUndefined();
  });

  test('nobody who saw the key is substituted in as a guesser', () => {
    const match = league()
      .do(MODERATOR, 'open-key')
      .do(ORGANISER, 'substitute', { out: 'red spymaster', in: 'new' });
    const guessAs = (person) => match.attempt(ORGANISER, 'substitute', { out: 'red operative', in: person });
    expect(['red spymaster', 'moderator', 'fresh'].map(guessAs)).toEqual(['saw-key', 'saw-key', undefined]);
  });
});

describe('a league game', () => {
  const squad = (team) => ({
    id: team,
    name: team,
    members: [`${team} 1`, `${team} 2`],
    captains: [`${team} 1`],
  });
  const lobby = () =>
    new Match({
      seated: false,
      fixture: {
        title: message('competition.title.final'),
        squads: { red: squad('red'), blue: squad('blue') },
      },
    });
  const lineUp = (team) => ({
    team,
    seats: [
      { person: `${team} 1`, role: 'spymaster' },
      { person: `${team} 2`, role: 'operative' },
    ],
  });

  test('is seated by its captains, and dealt only when both teams are ready', () => {
    const match = lobby();
    expect(match.attempt('stranger', 'take-seat', { team: 'red', role: 'operative' })).toBe('not-in-squad');
    expect(match.attempt('red 2', 'set-line-up', lineUp('red'))).toBe('not-captain');
    for (const team of ['red', 'blue']) match.do(`${team} 1`, 'set-line-up', lineUp(team));
    expect(match.do('red 1', 'ready', { ready: true }).state.secrets.key).toEqual({});
    expect(match.do('blue 1', 'ready', { ready: true }).game.status).toBe('playing');
  });

  test('gives a player no new board, but a moderator can void it and the log stays', () => {
    const match = lobby();
    for (const team of ['red', 'blue']) {
      match.do(`${team} 1`, 'set-line-up', lineUp(team)).do(`${team} 1`, 'ready', { ready: true });
    }
    match.clue().guess(17).clue().guess(18).clue().guess(19);
    expect(match.attempt('red 1', 'void-game', { redeal: true })).toBe('not-moderator');
    expect(match.attempt('red 1', 'rematch')).toBe('league-game');
    const view = match.do(MODERATOR, 'void-game').view();
    expect(view.result).toEqual({ winner: null, reason: 'void' });
    expect(view.clues).toHaveLength(3);
  });
});
