import { HOUR_MS, HOUR_SECONDS, LEAGUE_RULES, missedClues, provisionalUntil } from '@tradecraft/contracts';
import { MODERATOR, SECOND_MODERATOR, started } from './match';

const league = (rules) => started({ rules: { ...LEAGUE_RULES, ...rules } });
const challenge = (match, fields) =>
  match.do('blue operative', 'challenge-clue', { rule: 'form', ...fields });
const protested = (rules) => challenge(league(rules).clue(), { protest: true });
const redWins = (match) => match.do('blue operative', 'resign');
const missed = (match) => missedClues(match.view()).map(({ turn }) => turn);
const AMEND = { clue: 1, verdict: 'invalid', outcome: 'amend' };

describe('a protest', () => {
  test('stops nothing, costs no challenge, and is among the missed cases', () => {
    const match = challenge(league().clue().wait(20), { protest: true });
    expect([match.turn.phase, match.secondsLeft]).toEqual(['guess', 100]);
    expect(match.view().teams[1].challengesLeft).toBe(2);
    expect(missed(match)).toEqual([1]);
  });

  test('ends the wait of the team that challenged, until a moderator has come', () => {
    const waiting = () => challenge(league().clue()).wait(60);
    expect(waiting().attempt('red spymaster', 'play-on')).toBe('not-your-role');
    expect(waiting().do('blue spymaster', 'play-on').secondsLeft).toBe(120);
    // An operative can't find out about a claim by trying.
    expect(waiting().do(MODERATOR, 'claim-case').attempt('blue operative', 'play-on')).toBeUndefined();

    const attended = waiting().do(MODERATOR, 'attend-case');
    expect(attended.view('blue operative').case.attended).toBe(true);
    expect(attended.attempt('blue operative', 'play-on')).toBe('moderator-decides');
  });
});

test('a challenge that runs out of time, or that the end cuts off, is missed too', () => {
  expect(missed(challenge(league().clue()))).toEqual([]);
  expect(missed(challenge(league().clue()).wait(180))).toEqual([1]);
  expect(missed(redWins(challenge(league().clue())))).toEqual([1]);
});

describe('a review', () => {
  test('waits for the end, is for moderators, and is made once', () => {
    const match = protested();
    const review = (who) => match.attempt(who, 'review-clue', { clue: 1, verdict: 'invalid' });
    expect(review(MODERATOR)).toBe('not-finished');
    redWins(match);
    expect(review({ id: 'blue operative', authority: 'organiser' })).toBe('not-moderator');
    expect(provisionalUntil(match.game)).toBe(match.now + 72 * HOUR_MS);
    expect([review(MODERATOR), review(SECOND_MODERATOR)]).toEqual([undefined, 'already-reviewed']);
    expect(match.view()).toMatchObject({
      clues: [{ review: { verdict: 'invalid', rule: 'form' } }],
      result: { winner: 'red' },
    });
    expect(provisionalUntil(match.game)).toBeNull();
  });

  test('changes the result for 72 hours, and that can be appealed to someone else', () => {
    const match = redWins(protested())
      .wait(71 * HOUR_SECONDS)
      .do(MODERATOR, 'review-clue', AMEND);
    expect(match.view().result).toEqual({ winner: 'blue', reason: 'amended' });
    match.do('red operative', 'file-appeal');
    expect(match.attempt(MODERATOR, 'decide-appeal', { outcome: 'uphold' })).toBe('already-ruled');
  });

  test.each([
    ['after 72 hours', 'appeal-closed', () => redWins(protested()).wait(72 * HOUR_SECONDS)],
    [
      'of an unchallenged clue, after the time for appeals',
      'appeal-closed',
      () => redWins(league().clue()).wait(24 * HOUR_SECONDS),
    ],
    ['where the rules allow no appeals', 'appeal-closed', () => redWins(protested({ appealHours: null }))],
    [
      'while an appeal is open',
      'appeal-closed',
      () => redWins(protested()).do('blue operative', 'file-appeal'),
    ],
    [
      'by whoever awarded the game',
      'already-ruled',
      () => protested().do(MODERATOR, 'award-game', { winner: 'red' }),
    ],
    ['that the wronged team has won', 'same-result', () => protested().do('red operative', 'resign')],
  ])('%s gives a verdict, but leaves the result', (_when, refusal, play) => {
    const match = play();
    expect(match.attempt(MODERATOR, 'review-clue', AMEND)).toBe(refusal);
    expect(match.attempt(MODERATOR, 'review-clue', { clue: 1, verdict: 'invalid' })).toBeUndefined();
  });

  test('of one protest leaves its moderator free to change the result on the next', () => {
    const match = challenge(protested().guess(17).clue().guess(18).clue(), { protest: true });
    redWins(match).do(MODERATOR, 'review-clue', { clue: 1, verdict: 'valid' });
    expect(match.attempt(MODERATOR, 'review-clue', { ...AMEND, clue: 3, verdict: 'valid' })).toBe(
      'bad-remedy',
    );
    expect(match.do(MODERATOR, 'review-clue', { ...AMEND, clue: 3 }).view().result.winner).toBe('blue');
  });
});
