import { bracketOrder } from '../src/pairing/bracket';
import { keepGroupsApart } from '../src/pairing/groups-apart';
import { seededRandom, shuffle } from '@tradecraft/words';
import { evolve, qualifiersOf, stageOf, UNPLANNED } from '../src';
import { alphabet, Event } from './event';

const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

test('every part of a bracket holds as few teams of one group as it can', () => {
  const random = seededRandom(4);
  for (const groups of [2, 3, 4, 5, 6, 7, 8, 12]) {
    for (let advance = 1; advance <= 8; advance++) {
      const byPlace = upTo(advance).flatMap((place) =>
        shuffle(upTo(groups), random).map((group) => ({ group, place })),
      );
      const seeds = keepGroupsApart(byPlace);
      expect(seeds.map(({ place }) => place)).toEqual(byPlace.map(({ place }) => place));
      expect(seeds.slice(0, groups)).toEqual(byPlace.slice(0, groups));
      expect(new Set(seeds).size).toBe(byPlace.length);

      const lines = bracketOrder(seeds.length).map((seed) => seeds[seed - 1]);
      for (let size = 2; size < lines.length; size *= 2) {
        const fullest = upTo(lines.length / size).flatMap((part) =>
          upTo(groups).map(
            (group) =>
              lines.slice(part * size, (part + 1) * size).filter((one) => one?.group === group).length,
          ),
        );
        expect(Math.max(...fullest)).toBe(Math.ceil(advance / (lines.length / size)));
      }
    }
  }
});

test('a group that is short of qualifiers leaves nobody out', () => {
  const byPlace = [3, 3, 2, 1].flatMap((groups, place) => upTo(groups).map((group) => ({ group, place })));
  expect(new Set(keepGroupsApart(byPlace))).toEqual(new Set(byPlace));
});

test('a stored bracket is corrected by the rule that it was drawn with', () => {
  const stages = [
    { format: 'round-robin', groups: 4, advance: 2 },
    { format: 'single-elimination' },
  ] as const;
  const event = new Event({ stages: [...stages] }, 'ABCDEFGH').start().playStage(alphabet).start();
  const stored = event.log
    .map((one) => (one.type === 'stage-drawn' ? { ...one, groupsApart: undefined } : one))
    .reduce(evolve, UNPLANNED);
  expect(qualifiersOf(stored, 1).join('')).toBe('ABCDHGFE');
  expect(qualifiersOf(stored, 1)).not.toEqual(stageOf(event.tournament, 2).seeds);
});
