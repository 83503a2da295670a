import { delayHistory } from '../../views/audience';
import { randomGame } from './random-game';

test('with a delay of 120 s, a guess at T is reached at T + 120 s and not a millisecond sooner', () => {
  const { events, state } = randomGame('classic', 1);
  const game = { ...state.game, rules: { ...state.game.rules, spectatorDelaySeconds: 120 } };
  const guess = events.find(({ type }) => type === 'card-revealed');
  const at = guess?.at ?? NaN;

  expect(delayHistory(events, game, at + 119_999).events).not.toContain(guess);
  expect(delayHistory(events, game, at + 120_000).events).toContain(guess);
});
