import { once } from 'node:events';
import { Receiver } from 'ws';
import { frameOf } from './frames';

test.each([2, 125, 126, 127, 65_535, 65_536, 200_000])('ws reads back a frame of %i bytes', async (bytes) => {
  const text = 'é'.padEnd(bytes - 1, 'x');
  const receiver = new Receiver();
  const received = once(receiver, 'message');
  receiver.write(frameOf(text));

  const [payload, isBinary] = await received;
  expect([payload.length, payload.toString() === text, isBinary]).toEqual([bytes, true, false]);
});
