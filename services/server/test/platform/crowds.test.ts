import { jest } from '@jest/globals';
import { eventually } from '@tradecraft/testing';
import express, { type NextFunction, type Request, type Response } from 'express';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import type { Connection } from '../../src/games/live/connection';
import { Rounds } from '../../src/games/live/rounds';
import { readLane } from '../../src/platform/read-lane';
import { ProblemFilter } from '../../src/platform/refusal';
import { SharedReads } from '../../src/platform/shared-reads';
import { Timers } from '../../src/platform/timers';
import { Traffic } from '../../src/platform/traffic';

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test('those who ask during a read share the next, and so see what was written before they asked', async () => {
  let stored = 1;
  const finishers: ((failure?: Error) => void)[] = [];
  const reads = new SharedReads(() => {
    const value = stored;
    return new Promise((resolve, reject) =>
      finishers.push((failure) => (failure ? reject(failure) : resolve(value))),
    );
  });

  const first = reads.get('key');
  stored = 2;
  const crowd = Array.from({ length: 50 }, () => reads.get('key'));
  finishers[0]!(new Error('lost'));
  await expect(first).rejects.toThrow('lost');
  await eventually(() => finishers[1]!());
  expect(new Set(await Promise.all(crowd))).toEqual(new Set([2]));
  expect(finishers).toHaveLength(2);

  stored = 3;
  const later = reads.get('key');
  finishers[2]!();
  expect(await later).toBe(3);
});

test('a crowd is told a few at a time, once for a burst, and holds up no other topic', async () => {
  jest.useFakeTimers();
  const page = (topic: string) => ({ topics: new Set([topic]), send: jest.fn() });
  const crowd = Array.from({ length: 4000 }, () => page('tournament'));
  const player = page('chat');
  const told = () => crowd.filter(({ send }) => send.mock.calls.length > 0).length;
  const rounds = new Rounds(new Timers(), new Traffic());

  for (let change = 0; change < 10; change++) rounds.add('tournament', crowd as unknown as Connection[]);
  rounds.add('chat', [player as unknown as Connection]);
  await jest.advanceTimersByTimeAsync(30);
  expect(player.send).toHaveBeenCalledTimes(1);
  expect(told()).toBeLessThan(100);

  await jest.advanceTimersByTimeAsync(5100);
  expect(told()).toBe(4000);
  expect(crowd.at(-1)!.send).toHaveBeenCalledTimes(1);
  expect(Math.max(...crowd.map(({ send }) => send.mock.calls.length))).toBe(2);
});

test('while reads are queuing, a crowd is told at a trickle, and at full pace again afterwards', async () => {
  jest.useFakeTimers();
  const send = jest.fn();
  const crowd = Array.from({ length: 200 }, () => ({ topics: new Set(['tournament']), send }));
  const traffic = Object.assign(new Traffic(), { waitingReads: 100 });
  new Rounds(new Timers(), traffic).add('tournament', crowd as unknown as Connection[]);

  await jest.advanceTimersByTimeAsync(990);
  expect(send).toHaveBeenCalledTimes(10);
  traffic.waitingReads = 0;
  await jest.advanceTimersByTimeAsync(1300);
  expect(send).toHaveBeenCalledTimes(200);
});

test('reads wait their turn and are refused when that is hopeless, while moves and probes go straight through', async () => {
  let [arrived, isStuck] = [0, true];
  const stuck: Response[] = [];
  const traffic = new Traffic();
  const server = express()
    .use((_request, _response, next) => next(void arrived++))
    .use(readLane(traffic))
    .get('/table', (_request, response) => (isStuck ? stuck.push(response) : response.end()))
    .use((_request: Request, response: Response) => response.end())
    .use((error: unknown, _request: Request, response: Response, _next: NextFunction) =>
      new ProblemFilter().catch(error, { switchToHttp: () => ({ getResponse: () => response }) } as never),
    )
    .listen(0, '127.0.0.1');
  await once(server, 'listening');
  const ask = (path: string, method = 'GET') =>
    fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, { method });

  const now = jest.spyOn(performance, 'now').mockReturnValue(0);
  const crowd = Array.from({ length: 300 }, () => ask('/table'));
  await eventually(() => expect(arrived).toBe(300));
  expect(stuck.length).toBeLessThan(200);
  expect(traffic.waitingReads).toBeGreaterThan(100);

  now.mockReturnValue(4000);
  const refused = await ask('/table');
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '1']);
  for (const urgent of [ask('/games/1/commands', 'POST'), ask('/games/1'), ask('/health')])
    expect((await urgent).status).toBe(200);

  isStuck = false;
  for (const response of stuck) response.end();
  expect(new Set((await Promise.all(crowd)).map(({ status }) => status))).toEqual(new Set([200]));
  server.closeAllConnections();
  server.close();
});
