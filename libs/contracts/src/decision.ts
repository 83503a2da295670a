import type { Message } from './i18n';

export interface Refusal<Code extends string = string> {
  code: Code;
  /** Without one, the code's usual sentence is said. */
  message?: Message;
}

/** What every `decide` returns. */
export type Decision<Event, Code extends string = string> = { events: Event[] } | { refusal: Refusal<Code> };
