/** A file that can't be read. The message is for the person who brought it: the cause, and what to do. */
export class UnreadableFile extends Error {
  override name = 'UnreadableFile';
}
