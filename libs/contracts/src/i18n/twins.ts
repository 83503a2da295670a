import { isMessage, type Message } from './message';

/** The pure libs write English beside each message. These are the fields that hold the two. */
const TWINS = new Map([
  ['reason', 'message'],
  ['title', 'titleMessage'],
  ['name', 'nameMessage'],
]);

/** A replacer or reviver of JSON, which puts another language in the place of that English. */
export const rewordWith = (render: (said: Message) => string) =>
  function (this: Record<string, unknown>, field: string, value: unknown): unknown {
    const twin = TWINS.get(field);
    const said = twin && this[twin];
    return typeof value === 'string' && isMessage(said) ? render(said) : value;
  };
