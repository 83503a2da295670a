import { LEAGUE_RULES } from '@tradecraft/contracts';
import { SYSTEM } from '..';
import { Match, MODERATOR, ORGANISER, SECOND_MODERATOR, started } from './match';

const league = (rules) => started({ rules: { ...LEAGUE_RULES, ...rules } });
const challenge = (match, who = 'blue operative') => match.do(who, 'challenge-clue', { rule: 'form' });
const lose = (match) => match.do('red operative', 'resign');
const AMENDED = { winner: 'red', reason: 'amended' };

describe('an appeal', () => {
  const DECISIONS = {
    ruled: (who) => lose(challenge(league().clue()).do(who, 'rule-on-clue', { verdict: 'valid' })),
    answered: (who) =>
      lose(
        league()
          .do('red spymaster', 'ask-first', { word: 'sea' })
          .do(who, 'answer-question', { allow: true }),
      ),
    awarded: (who) => league().do(who, 'award-game', { winner: 'red' }),
    voided: (who) => league().do(who, 'void-game'),
    amended: (who) =>
      lose(league())
        .do('red operative', 'file-appeal')
        .do(who, 'decide-appeal', { outcome: 'amend', winner: 'red' }),
    upheld: (who) =>
      lose(league()).do('red operative', 'file-appeal').do(who, 'decide-appeal', { outcome: 'uphold' }),
    'corrected it in the tournament': ({ id }) =>
      lose(league()).do(SYSTEM, 'correct-result', { result: AMENDED, decidedBy: id }),
    'ended it in the tournament': ({ id }) =>
      league().do(SYSTEM, 'adjudicate', { result: AMENDED, decidedBy: id }),
  };

  test.each(Object.keys(DECISIONS))('is not heard by whoever %s', (decision) => {
    for (const who of [MODERATOR, ORGANISER]) {
      const match = DECISIONS[decision](who).do('blue operative', 'file-appeal');
      expect(match.attempt(who, 'claim-case')).toBe('already-ruled');
      expect(match.attempt(who, 'decide-appeal', { outcome: 'uphold' })).toBe('already-ruled');
      expect(match.attempt(SECOND_MODERATOR, 'decide-appeal', { outcome: 'uphold' })).toBeUndefined();
    }
  });

  test('goes to the organiser all the same when nobody else is left', () => {
    const match = DECISIONS.ruled(ORGANISER).do('red operative', 'file-appeal');
    expect(
      match.attempt({ ...ORGANISER, isLastResort: true }, 'decide-appeal', { outcome: 'uphold' }),
    ).toBeUndefined();
  });

  test('keeps the result that it was filed against', () => {
    const { appeals } = DECISIONS.amended(MODERATOR).do('blue operative', 'file-appeal').view();
    expect(appeals.map(({ against }) => against)).toEqual([{ winner: 'blue', reason: 'resigned' }, AMENDED]);
  });

  test('cannot change a result to what it is already', () => {
    const appealed = (match) => match.do('red operative', 'file-appeal');
    const decide = (match, decision) => appealed(match).attempt(SECOND_MODERATOR, 'decide-appeal', decision);
    expect(decide(lose(league()), { outcome: 'amend', winner: 'blue' })).toBe('same-result');
    expect(decide(DECISIONS.voided(MODERATOR), { outcome: 'void' })).toBe('same-result');
  });
});

describe('a case', () => {
  test.each([
    ['end-turn-and-cover', () => league().clue()],
    ['cover', () => league().clue().guess(17)],
    ['end-turn', () => league({ penalty: 'end-turn' }).clue()],
    ['warning', () => league({ penalty: 'end-turn' }).clue().guess(17)],
    ['warning', () => started({ mode: 'co-op' }).clue().guess(17)],
    ['lose-turn', () => started({ mode: 'duet' }).clue()],
  ])('says that an invalid clue would now bring %s', (effect, play) => {
    expect(challenge(play(), MODERATOR).view().case.ifInvalid).toBe(effect);
  });

  test('cannot award a game that has no other team', () => {
    const match = challenge(started({ mode: 'co-op' }).clue(2).guess(0), MODERATOR);
    expect(match.attempt(MODERATOR, 'rule-on-clue', { verdict: 'invalid', remedy: 'award' })).toBe(
      'bad-winner',
    );
  });

  test('that the giver stands by counts against the limit', () => {
    const match = started();
    for (const [bystander, left] of [
      [17, 1],
      [19, 0],
    ]) {
      challenge(match.clue())
        .do('red spymaster', 'stand-by-clue')
        .guess(bystander)
        .clue()
        .guess(bystander + 1);
      expect(match.view().teams[1].challengesLeft).toBe(left);
    }
    expect(match.clue().attempt('blue operative', 'challenge-clue', { rule: 'form' })).toBe(
      'no-challenges-left',
    );
  });
});

describe('a moderator who steps down', () => {
  test('leaves no claim and no pause behind in the seat', () => {
    const match = challenge(new Match().do('umpire', 'take-seat', { role: 'moderator' }).start().clue());
    match.do('umpire', 'claim-case').do('umpire', 'pause').do('umpire', 'leave-seat');
    expect(match.do('red spymaster', 'stand-by-clue').turn.actors).toEqual(['red operative']);
  });

  test('loses the claim by coming in to play', () => {
    const match = challenge(league().clue()).do(MODERATOR, 'claim-case');
    match.do(ORGANISER, 'substitute', { out: 'red operative', in: MODERATOR.id });
    expect(match.attempt(SECOND_MODERATOR, 'rule-on-clue', { verdict: 'valid' })).toBeUndefined();
  });
});
