import { Command, Query } from '@nestjs/cqrs';
import type { CaseSummary } from '@tradecraft/contracts';
import type { Precedent } from '@tradecraft/referee';
import type { Viewer } from '../platform/viewer';

export interface StaffAction {
  /** With a derived id, recording it again adds nothing. */
  id?: string;
  actor: string;
  /** Whose organisers may read it. Null for the site. */
  league: string | null;
  /** A stable code, such as `role-granted`. */
  action: string;
  /** Such as "Granted the moderator role". It names no person, so that a name can be hidden or erased. */
  summary: string;
  person?: string;
  game?: string;
  tournament?: string;
  /** The reason that the actor gave. */
  note?: string;
}

/** Adds to the audit log, once the action has been done. What staff do in a game gets there by itself. */
export class RecordAudit extends Command<void> {
  constructor(readonly entry: StaffAction) {
    super();
  }
}

/** The open cases that this viewer may hear, each with its game, in the desk's order. */
export class ListOpenCases extends Query<CaseSummary[]> {
  constructor(
    readonly viewer: Viewer,
    readonly league?: string,
  ) {
    super();
  }
}

/** The allowed and banned pairs for a clue, in a league or in casual games. Cached, and cheap enough for every clue. */
export class GetPrecedents extends Query<readonly Precedent[]> {
  constructor(
    readonly league: string | null,
    readonly clue: string,
  ) {
    super();
  }
}

/** Throws a Refusal that tells a suspended person why, and for how long. */
export class RefuseSuspended extends Query<void> {
  constructor(readonly person: string) {
    super();
  }
}

/** Throws a Refusal if a moderator has hidden this name of this person. */
export class RefuseHiddenName extends Query<void> {
  constructor(
    readonly person: string,
    readonly name: string,
  ) {
    super();
  }
}
