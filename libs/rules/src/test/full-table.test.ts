import { LIMITS } from '@tradecraft/contracts';
import { started } from './match';

test('a full table still takes someone for an empty place, and nobody else', () => {
  const match = started().do('blue operative', 'leave-seat');
  const as = (team) => ({ team, role: 'operative' });
  while (match.game.seats.length < LIMITS.seatsPerGame)
    match.do(`guest ${match.game.version}`, 'take-seat', as('red'));

  expect(match.attempt('latecomer', 'take-seat', as('red'))).toBe('table-full');
  match.do('latecomer', 'take-seat', as('blue'));
  expect(match.attempt('another', 'take-seat', as('blue'))).toBe('table-full');
});
