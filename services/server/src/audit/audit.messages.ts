import { Command } from '@nestjs/cqrs';
import type { Message } from '@tradecraft/contracts';

export interface StaffAction {
  /** With a derived id, recording it again adds nothing. */
  id?: string;
  actor: string;
  /** Whose organisers may read it. Null for the site. */
  league: string | null;
  /** A stable code, such as `role-granted`. */
  action: string;
  /** What was done. It names no person, so that a name can be hidden or erased. */
  summary: Message;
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
