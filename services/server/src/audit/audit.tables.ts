import type { Message } from '@tradecraft/contracts';
import type { Json } from '../platform/database';
import type { Migrations } from '../platform/migrations';
import { summariesToMessages } from './summaries-to-messages';

declare module '../platform/database' {
  interface Tables {
    /** A row with a `position` comes from that event, and is a read model. The others are the only record. */
    audit_entries: {
      id: string;
      at: number;
      position: number | null;
      scope: string;
      actor: string;
      action: string;
      summary: Json<Message>;
      person: string | null;
      game: string | null;
      tournament: string | null;
      note: string | null;
      /** A row of `notes`. */
      note_id: string | null;
    };
  }
}

/** `050-moderation` creates the table. */
export const auditMigrations: Migrations = { '130-audit-messages': summariesToMessages };
