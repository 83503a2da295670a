import { type Availability, HOUR_MS } from '@tradecraft/contracts';
import { suggestTimes } from '../src';

const free = (timeZone: string, days: number[], from: string, until: string): Availability => ({
  timeZone,
  weekly: days.map((day) => ({ day, from, until })),
  away: [],
});

function suggested(monday: string, teams: Availability[][], busy: string[] = []): string[] {
  const from = Date.parse(`${monday}T00:00Z`);
  const others = busy.map((time) => ({ from: Date.parse(time), until: Date.parse(time) + HOUR_MS }));
  return suggestTimes({
    from,
    until: from + 168 * HOUR_MS,
    length: HOUR_MS,
    teams,
    busy: others,
    timeZone: 'UTC',
  }).map(({ startsAt }) => new Date(startsAt).toISOString().slice(5, 16));
}

const berlin = free('Europe/Berlin', [2, 4], '19:00', '20:00');
const newYork = free('America/New_York', [2, 4], '13:00', '15:00');

test("each player's times follow their own clocks, which change in different weeks", () => {
  expect(suggested('2027-03-08', [[berlin], [newYork]])).toEqual(['03-09T18:00', '03-11T18:00']);
  expect(suggested('2027-03-15', [[berlin], [newYork]])).toEqual(['03-16T18:00', '03-18T18:00']);
  expect(suggested('2027-03-29', [[berlin], [newYork]])).toEqual(['03-30T17:00', '04-01T17:00']);
});

test('a team needs two players who are neither away nor in another match', () => {
  const away = { ...berlin, away: [{ from: '2027-03-08', until: '2027-03-09' }] };
  expect(suggested('2027-03-08', [[berlin, away], []])).toEqual(['03-11T18:00']);
  expect(suggested('2027-03-08', [[berlin, berlin, away], []], ['2027-03-11T18:30Z'])).toEqual([
    '03-09T18:00',
  ]);
});

test('an evening may run past midnight, and teams with no time in common get none', () => {
  const late = free('UTC', [5], '23:30', '00:30');
  expect(suggested('2027-03-08', [[late], [late]])).toEqual(['03-12T23:30']);
  expect(suggested('2027-03-08', [[late], [berlin]])).toEqual([]);
});

test("while nobody has said anything, the league's evenings stand in", () => {
  expect(suggested('2027-03-08', [[], []])).toEqual(
    [8, 9, 10, 11, 12].map((day) => `03-${String(day).padStart(2, '0')}T19:00`),
  );
});
