import { message } from '@tradecraft/contracts';
import { mapInSlices } from '@tradecraft/event-store';
import type { Caps } from './capped-work';
import { Refusal } from './refusal';
import { Slots } from './slots';

const CAPS: Caps = { seconds: 30, megabytes: 64 };

const slots = new Slots({ running: 2, waiting: 32 });

/** Makes a file from a generator of its parts, in slices that let moves through. */
export async function makeExport(parts: Iterable<string>, { seconds, megabytes } = CAPS): Promise<Buffer> {
  if (slots.isFull) throw new Refusal(503, 'try-again', message('refusal.request.exportsBusy'));
  return slots.run(async () => {
    const end = performance.now() + seconds * 1000;
    let bytes = 0;
    const buffers = await mapInSlices(parts, (part) => {
      const buffer = Buffer.from(part);
      bytes += buffer.length;
      if (bytes > megabytes * 2 ** 20)
        throw new Refusal(422, 'export-too-large', message('refusal.request.exportTooLarge', { megabytes }));
      if (performance.now() > end)
        throw new Refusal(503, 'try-again', message('refusal.request.exportsBusy'));
      return buffer;
    });
    return Buffer.concat(buffers);
  });
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isIterator = (value: unknown) => isObject(value) && Symbol.iterator in value && 'next' in value;

/** The JSON of a list, an item at a time. */
export function* jsonList(items: Iterable<unknown>): Iterable<string> {
  let before = '';
  yield '[';
  for (const item of items) {
    if (isObject(item) && Object.values(item).some(isIterator)) {
      yield before;
      yield* jsonObject(item);
    } else yield before + JSON.stringify(item);
    before = ',';
  }
  yield ']';
}

/** The JSON of an object, in which a field that is an iterator is written as a list. */
export function* jsonObject(fields: object): Iterable<string> {
  let before = '';
  yield '{';
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    yield `${before}${JSON.stringify(name)}:`;
    if (isIterator(value)) yield* jsonList(value as Iterable<unknown>);
    else yield JSON.stringify(value);
    before = ',';
  }
  yield '}';
}
