import { jest } from '@jest/globals';
import { Sweeps } from '../../src/platform/sweeps';
import { Timers } from '../../src/platform/timers';
import { Traffic } from '../../src/platform/traffic';

let sweeps: Sweeps;
let traffic: Traffic;
let looks: number[];
let answer: () => number | void;

/** The seconds, counted from this call, at which the sweep looks. */
async function looksIn(seconds: number): Promise<number[]> {
  const from = Date.now();
  looks = [];
  await jest.advanceTimersByTimeAsync(seconds * 1000);
  return looks.map((at) => (at - from) / 1000);
}

beforeEach(async () => {
  jest.useFakeTimers();
  [traffic, looks, answer] = [new Traffic(), [], () => {}];
  sweeps = new Sweeps(new Timers(), traffic);
  sweeps.onModuleInit();
  sweeps.add('Looking', { awake: 1000 }, () => Promise.resolve(looks.push(Date.now())).then(() => answer()));
  await looksIn(10);
});
afterEach(() => jest.useRealTimers());

test('asleep, a sweep looks once a minute', async () => {
  expect(await looksIn(180)).toHaveLength(3);
});

test('news wakes it for a moment, and a socket for as long as it is open', async () => {
  sweeps.stir();
  expect(await looksIn(30)).toEqual([0.5, 1.5, 2.5]);
  traffic.sockets = 1;
  expect(await looksIn(30)).toHaveLength(30);
});

test('it wakes at the time that it asked for', async () => {
  const due = Date.now() + 20_000;
  answer = () => (Date.now() < due ? due : undefined);
  sweeps.stir();
  expect(await looksIn(40)).toEqual([0.5, 1.5, 2.5, 20]);
});

test('one that fails does not sleep, and does not spin', async () => {
  answer = () => {
    throw Object.assign(new Error('away'), { code: 'ECONNREFUSED' });
  };
  sweeps.stir();
  expect(await looksIn(30)).toHaveLength(30);
});
