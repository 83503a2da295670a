import type { Append } from './recorded';
import type { Schemas } from './upcasting';

const MAX_STREAM_NAME = 256;
const MAX_APPEND_CHARACTERS = 8 * 1024 * 1024;

/** JSON.stringify escapes a NUL and a lone surrogate, never a whole pair. An even run of backslashes is only text. */
const UNSTORABLE_ESCAPE = /(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/;

class UnstorableEvent extends Error {
  override name = 'UnstorableEvent';
}

const holdsUnstorableText = (json: string) => json.includes('\\u') && UNSTORABLE_ESCAPE.test(json);

export const isStreamName = (stream: string): boolean =>
  stream.length <= MAX_STREAM_NAME && stream.indexOf(':') > 0 && !holdsUnstorableText(JSON.stringify(stream));

/** The append's rows as comma-separated JSON, in the form that the `append_events` function reads. */
export function serialise(append: Append, schemas: Schemas): string {
  const { stream, expectedVersion: expected, events, actor, commandId: command } = append;
  if (!isStreamName(stream)) {
    throw new UnstorableEvent(`A stream is named "category:id", in at most ${MAX_STREAM_NAME} characters.`);
  }
  if (events.length === 0) throw new UnstorableEvent('An append needs at least one event.');

  const rows = JSON.stringify(
    events.map((data, index) => ({
      stream,
      expected,
      version: expected + index + 1,
      schema: schemas.versionOf(data.type),
      type: data.type,
      actor,
      command,
      data,
    })),
  );
  if (rows.length > MAX_APPEND_CHARACTERS) {
    throw new UnstorableEvent(`An append holds at most ${MAX_APPEND_CHARACTERS} characters of JSON.`);
  }
  if (holdsUnstorableText(rows)) {
    throw new UnstorableEvent('Text with a NUL character or half of a surrogate pair cannot be stored.');
  }
  return rows.slice(1, -1);
}
