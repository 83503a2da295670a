import { Command } from '@nestjs/cqrs';
import type { Grant } from '@tradecraft/contracts';

/** The sender has checked that the caller may do this. Revoking the last admin is refused. */
export class SetGrant extends Command<void> {
  constructor(
    readonly person: string,
    readonly grant: Grant,
    readonly held: boolean,
  ) {
    super();
  }
}
