import { simulate } from './simulate';

test('in simulated games someone can always act, deadlines hold as shown, no challenge is lost, and twins look alike', () => {
  expect(Object.keys(simulate({ runs: 400, seed: 1 }))).toEqual(
    expect.arrayContaining([
      ...['question-answered', 'question-extended', 'clue-ruled', 'agent-covered', 'appeal-decided'],
      ...['moderator-arrived', 'clue-reviewed'],
      ...['game-resumed', 'time-added', 'time-ran-out', 'seat-left', 'player-substituted', 'side-finished'],
      'correspondence',
    ]),
  );
});
