import { Command, Query } from '@nestjs/cqrs';
import type { Grant, Link, LinkPurpose, Person } from '@tradecraft/contracts';
import type { Credentials } from '../platform/credentials';
import type { Viewer } from '../platform/viewer';

/** A stale cookie makes a visitor. A bad bearer token is refused, so that no program quietly gets a visitor's view. */
export class Authenticate extends Query<Viewer | null> {
  constructor(readonly credentials: Credentials) {
    super();
  }
}

/** Gives a look-up that knows these people. It is cached, and cheap enough for every move. */
export class GetNames extends Query<(person: string) => string> {
  constructor(readonly people: readonly string[]) {
    super();
  }
}

export interface PersonFacts {
  isGuest: boolean;
  /** Neither erased nor merged into someone else. */
  isPresent: boolean;
  isSuspended: boolean;
  hasRoles: boolean;
  hasSignedIn: boolean;
  /** One that is neither used nor expired. */
  hasClaimLink: boolean;
}

export class DescribePeople extends Query<Map<string, PersonFacts>> {
  constructor(readonly people: readonly string[]) {
    super();
  }
}

/** Refuses unless each of them can be given a seat, a place or a role: none is suspended, erased or merged. */
export class RequireAvailable extends Query<void> {
  constructor(readonly people: readonly string[]) {
    super();
  }
}

/** The id that this person has today, for an address that was handed out before a merger. */
export class GetCurrentId extends Query<string> {
  constructor(readonly person: string) {
    super();
  }
}

export class FindAccount extends Query<Person | undefined> {
  constructor(readonly email: string) {
    super();
  }
}

/** When these people signed in on a device, newest first. `number` counts each person's own from 1. */
export class ListSignIns extends Query<{ position: number; person: Person; at: number; number: number }[]> {
  constructor(
    readonly people: readonly string[],
    readonly limit: number,
    readonly before = Number.MAX_SAFE_INTEGER,
  ) {
    super();
  }
}

/** Who holds a role in that league, or on the site when it is null. */
export class ListGrants extends Query<(Grant & { person: Person })[]> {
  constructor(readonly league: string | null) {
    super();
  }
}

/** For someone who has just been suspended. Their links end, and their sockets close. */
export class ShutOut extends Command<void> {
  constructor(readonly person: string) {
    super();
  }
}

/** A change of name that staff make, which no running game holds back. */
export class ImposeName extends Command<void> {
  constructor(
    readonly person: string,
    readonly name: string,
  ) {
    super();
  }
}

/** Guests with no session yet, such as the rows of a roster. An id that exists already is left as it is. */
export class CreatePlaceholders extends Command<void> {
  constructor(readonly people: readonly Person[]) {
    super();
  }
}

/** A single-use link that signs its holder in as that person. It replaces their unused link of that purpose. */
export class IssueLink extends Command<Link> {
  constructor(
    readonly purpose: Exclude<LinkPurpose, 'first-admin'>,
    readonly person: string,
    readonly next = '/',
  ) {
    super();
  }
}

export class RevokeLinks extends Command<void> {
  constructor(
    readonly purpose: LinkPurpose,
    readonly person: string,
  ) {
    super();
  }
}

/** Gives a link for as long as the site has no admin. */
export class InviteFirstAdmin extends Command<Link | undefined> {}

/** The ids of people whose name holds this text, the closest first. */
export class FindPeopleByName extends Query<string[]> {
  constructor(
    readonly text: string,
    readonly limit: number,
  ) {
    super();
  }
}
