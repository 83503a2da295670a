import type { RawBuilder } from 'kysely';

/** What the policy needs to know of leagues. Each is a subquery of league ids, so that a list is filtered as it is read. */
export abstract class LeagueFacts {
  abstract all(): RawBuilder<string>;
  abstract private(): RawBuilder<string>;
  abstract playedInBy(person: string): RawBuilder<string>;
}
