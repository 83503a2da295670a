import { access } from './access/access.module';
import { archive } from './archive/archive.module';
import { audit } from './audit/audit.module';
import { bots } from './bots/bots.module';
import { broadcast } from './broadcast/broadcast.module';
import { chat } from './chat/chat.module';
import { games } from './games/games.module';
import { leaderboards } from './leaderboards/leaderboards.module';
import { leagues } from './leagues/leagues.module';
import { moderation } from './moderation/moderation.module';
import { operations } from './operations/operations.module';
import { packs } from './packs/packs.module';
import { people } from './people/people.module';
import { tournaments } from './tournaments/tournaments.module';
import type { Feature } from './platform/platform.module';

/** Lowest floor first, as in infra/lint/floors.mjs. They start in this order and stop in the reverse. */
export const FEATURES: Feature[] = [
  access,
  audit,
  people,
  packs,
  leagues,
  games,
  tournaments,
  chat,
  bots,
  moderation,
  broadcast,
  archive,
  leaderboards,
  operations,
];
