import { message, type Message } from '@tradecraft/contracts';
import { type Caps, OverCap, runCapped } from './capped-work';

/** The seconds are the clock's, so they leave room for the largest fair file on a busy machine. */
export const FILE_CAPS: Caps = { seconds: 20, megabytes: 192 };

/** Reads a user's file with `runCapped`, or says which cap it passed. */
export async function readCapped<Work extends (input: never) => unknown>(
  entry: URL,
  input: Parameters<Work>[0],
  caps = FILE_CAPS,
): Promise<Awaited<ReturnType<Work>> | { unreadable: Message }> {
  try {
    return await runCapped<Work>(entry, input, caps);
  } catch (error) {
    if (!(error instanceof OverCap)) throw error;
    if (error.cap === 'time')
      return { unreadable: message('file.unreadable.tooSlow', { seconds: caps.seconds }) };
    return {
      unreadable: message(error.cap === 'memory' ? 'file.unreadable.tooHeavy' : 'file.unreadable.busy'),
    };
  }
}
