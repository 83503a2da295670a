import type { Message } from '@tradecraft/contracts';

/** A file that can't be read. `reason` is for the person who brought it: the cause, and what to do. */
export class UnreadableFile extends Error {
  override name = 'UnreadableFile';

  constructor(
    readonly reason: Message,
    /** 0 for the file as a whole. */
    readonly row = 0,
  ) {
    super(reason.key);
  }
}
