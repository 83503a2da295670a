import { LEAGUE_RULES } from '@tradecraft/contracts';
import { nextDeadline, SYSTEM, uncreditedSince } from '..';
import { MODERATOR, started } from './match';

const league = (rules) => started({ rules: { ...LEAGUE_RULES, referee: 'strict', ...rules } });
const ask = (match, word = 'doubtful') => match.do(match.turn.actors[0], 'ask-first', { word });
const answer = (match, allow) => match.do(MODERATOR, 'answer-question', { allow });
const give = (match, word) => match.attempt(match.turn.actors[0], 'give-clue', { word, count: 1 });
const challenge = (match, who = 'blue operative') => match.do(who, 'challenge-clue', { rule: 'form' });
const questionIn = (match) => match.view(MODERATOR).question;

/** As shown, which must also be when the server acts. */
function secondsToAnswer(match) {
  const { deadline } = questionIn(match);
  expect(nextDeadline(match.state)).toBe(deadline);
  return (deadline - match.now) / 1000;
}

describe("a question's deadline", () => {
  test('is its own, or 15 s before the clue clock ends if that is sooner', () => {
    expect(secondsToAnswer(ask(league({ caseSeconds: 40 })))).toBe(40);
    expect(secondsToAnswer(ask(league().wait(20)))).toBe(145);
    expect(secondsToAnswer(league().wait(20).clue(1, 'doubtful'))).toBe(145);
  });

  test('lets a held clue through then and no earlier, and the clue can still be challenged', () => {
    const match = league().clue(1, 'doubtful').wait(164.999);
    expect(match.game.clues).toEqual([]);
    expect(challenge(match.wait(0.001)).turn.phase).toBe('ruling');
  });

  test('is enforced before the sweep comes by', () => {
    const match = ask(league());
    match.now += 165_000;
    expect(match.attempt(MODERATOR, 'answer-question', { allow: false })).toBe('time-up');
  });

  test('has passed in the last 15 s: nobody can ask, and a doubtful clue is given unapproved', () => {
    const match = league().wait(166);
    expect(match.attempt('red spymaster', 'ask-first', { word: 'sea' })).toBe('too-late-to-ask');
    expect(challenge(match.clue(1, 'doubtful')).turn.phase).toBe('ruling');
  });

  test('gives way to an hourglass that is turned later', () => {
    const match = ask(league({ clock: 'hourglass' })).do('blue operative', 'turn-hourglass');
    expect(secondsToAnswer(match)).toBe(45);
  });

  test('stops for a pause, and takes the time that is added meanwhile', () => {
    const match = league().clue(1, 'doubtful').wait(65).do(MODERATOR, 'pause').wait(9999);
    expect(questionIn(match).remaining).toBe(100_000);
    match.do(MODERATOR, 'add-time', { seconds: 20 }).do(MODERATOR, 'resume');
    expect(secondsToAnswer(match.wait(0))).toBe(120);
  });

  test('stops for a case on the clue before, and for the cover that follows', () => {
    const match = challenge(ask(league({ caseSeconds: 50 }).clue().guess(17)).wait(10));
    match.wait(45).do(MODERATOR, 'rule-on-clue', { verdict: 'invalid' }).wait(29).cover(9);
    expect(secondsToAnswer(match)).toBe(40);
  });

  test('with no clock, takes an outage and added time where no operative can tell', () => {
    const match = ask(started());
    const before = match.view('red operative');
    expect(uncreditedSince(match.state)).toBe(match.now);
    match.now += 100_000;
    match.do(SYSTEM, 'credit-outage', { milliseconds: 90_000 }).do(MODERATOR, 'add-time', { seconds: 5 });
    expect([secondsToAnswer(match), uncreditedSince(match.state)]).toEqual([55, match.now]);
    expect(match.view('red operative')).toEqual(before);
  });
});

describe('an answer', () => {
  test('is taken during a pause, and the held clue is given with a whole clock when play goes on', () => {
    const match = league().clue(2, 'doubtful').do(MODERATOR, 'pause');
    const before = match.view('red operative');
    expect(answer(match, true).wait(500).view('red operative')).toEqual(before);
    expect(match.view('red spymaster').clearedClue).toEqual({ word: 'doubtful', count: 2 });
    expect(match.do(MODERATOR, 'resume').secondsLeft).toBe(120);
    expect(match.view(MODERATOR).clues).toMatchObject([{ word: 'doubtful', allowed: true }]);
  });

  test('from the other spymaster makes any clue valid', () => {
    const match = ask(started(), 'invalid').do('blue spymaster', 'answer-question', { allow: true });
    expect(give(match, 'invalid')).toBeUndefined();
  });

  test('that never comes allows a doubtful clue, open to challenge, and never an invalid one', () => {
    const match = ask(league({ caseSeconds: 10 }), 'invalid');
    expect(questionIn(match).allowedBySilence).toBe(false);
    expect(give(match.wait(10), 'invalid')).toBe('invalid-clue');
    expect(challenge(ask(match).wait(10).clue(1, 'doubtful')).turn.phase).toBe('ruling');
  });

  test.each([
    ['café', 'CAFÉ'],
    ['café', 'cafe'],
    ['Straße', 'STRASSE'],
    ['sea', 'S-e-a!'],
  ])('that turns down %s also bars %s, whatever the referee thinks', (asked, given) => {
    for (const referee of ['advise', 'strict', 'off']) {
      expect(give(answer(ask(league({ referee }), asked), false), given)).toBe('invalid-clue');
    }
  });

  test('that turns a clue down is undone by a yes, and not by asking again until nobody answers', () => {
    const match = ask(answer(ask(started(), 'sea'), false), 'sea').wait(60);
    expect(give(match, 'sea')).toBe('invalid-clue');
    expect(give(answer(ask(match, 'sea'), true), 'sea')).toBeUndefined();
  });

  test("that turns a clue down holds in the team's later turns, until the card at issue is covered", () => {
    const match = answer(ask(started()), false).clue().guess(17).clue().guess(18);
    expect(give(match, 'doubtful')).toBe('invalid-clue');
    expect(give(match.clue().guess(0).pass().clue().guess(19), 'doubtful')).toBeUndefined();
  });
});
