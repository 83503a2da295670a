import type { Message } from './i18n';

export interface Refusal<Code extends string = string> {
  code: Code;
  /** Without one, the code's usual sentence is said. */
  message?: Message;
}

/** What every `decide` returns. One that always says why gives `Required<Refusal>` for `Why`. */
export type Decision<Event, Code extends string = string, Why extends Refusal<Code> = Refusal<Code>> =
  { events: Event[] } | { refusal: Why };
