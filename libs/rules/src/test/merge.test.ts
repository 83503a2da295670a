import { mergeClash, SYSTEM } from '..';
import { Match, started } from './match';

const merge = (match, from, into) => match.do(SYSTEM, 'merge-people', { from, into });
const clash = (match, from, into) => mergeClash(match.state, { from, into });
const seatsOf = ({ game }, person) => game.seats.filter((seat) => seat.person === person);
const STAFF = { id: 'judge', authority: 'moderator' };

test("a seat, its key and the host's rights pass on, and merging again adds no event", () => {
  const match = merge(merge(started(), 'red spymaster', 'ada'), 'creator', 'ada');
  expect(match.view('ada').cards[24].identity).toBe('assassin');
  expect(match.view('red spymaster').cards[24].identity).toBeFalsy();
  match
    .do('ada', 'give-clue', { word: 'ocean', count: 1 })
    .do('ada', 'remove-player', { person: 'blue operative' });

  const { length } = match.events;
  expect(merge(match, 'red spymaster', 'ada').events).toHaveLength(length);
});

test('whoever held the key under another name still cannot guess', () => {
  const match = merge(started().do('red spymaster', 'leave-seat'), 'red spymaster', 'ada');
  expect(match.attempt('ada', 'take-seat', { team: 'red', role: 'operative' })).toBe('saw-key');
});

test('having opened the key passes on too, and an operative cannot tell', () => {
  const match = started().do(STAFF, 'open-key');
  const before = match.view('red operative');
  expect(merge(match, 'judge', 'ada').view('red operative')).toEqual(before);
  expect(match.attempt('ada', 'take-seat', { team: 'red', role: 'operative' })).toBe('saw-key');
});

test('two people clash while a game needs them apart, either way round', () => {
  const match = started().do(STAFF, 'open-key');
  match
    .do('second', 'take-seat', { team: 'red', role: 'operative' })
    .do('umpire', 'take-seat', { role: 'moderator' });
  for (const [one, other, expected] of [
    ['red operative', 'blue operative', 'rivals'],
    ['red operative', 'red spymaster', 'key'],
    ['red spymaster', 'judge', 'moderator'],
    ['red operative', 'umpire', 'moderator'],
    ['red operative', 'second', undefined],
    ['red spymaster', 'stranger', undefined],
  ]) {
    expect([clash(match, one, other), clash(match, other, one)]).toEqual([expected, expected]);
  }
  expect(clash(match.do('red spymaster', 'resign'), 'red operative', 'blue operative')).toBeUndefined();
});

test('two seats become one, and it is never a guessing seat for someone who knows the key', () => {
  expect(seatsOf(merge(new Match(), 'red operative', 'blue operative'), 'blue operative')).toHaveLength(1);
  expect(seatsOf(merge(started(), 'red spymaster', 'red operative'), 'red operative')).toMatchObject([
    { role: 'spymaster' },
  ]);
  expect(seatsOf(merge(started().do(STAFF, 'open-key'), 'judge', 'red operative'), 'red operative')).toEqual(
    [],
  );
});
