import type { Grant } from '@tradecraft/contracts';

// `010-people` and `050-moderation` create these.
declare module '../platform/database' {
  interface Tables {
    grants: Grant & { person: string };
    suspensions: { person: string; reason: string; until: number | null };
    hidden_names: { person: string; at: number; name: string };
  }
}
