import { quietUntil } from './quiet-hours';

const NIGHT = { from: '22:00', to: '08:00' };

test.each([
  [NIGHT, '2027-01-10T21:59+01:00', undefined],
  [NIGHT, '2027-01-10T22:00+01:00', '2027-01-11T08:00+01:00'],
  [NIGHT, '2027-01-11T07:59+01:00', '2027-01-11T08:00+01:00'],
  [NIGHT, '2027-01-11T08:00+01:00', undefined],
  [NIGHT, '2027-03-27T23:00+01:00', '2027-03-28T08:00+02:00'],
  [NIGHT, '2027-10-30T23:00+02:00', '2027-10-31T08:00+01:00'],
  [{ from: '09:00', to: '17:00' }, '2027-01-11T12:00+01:00', '2027-01-11T17:00+01:00'],
  [{ from: '09:00', to: '17:00' }, '2027-01-11T23:00+01:00', undefined],
  [{ from: '01:00', to: '02:30' }, '2027-10-31T02:10+01:00', '2027-10-31T02:30+01:00'],
])('quiet hours %j in Paris at %s end at %s', (hours, now, end) => {
  expect(quietUntil(hours, 'Europe/Paris', Date.parse(now))).toBe(end && Date.parse(end));
});
