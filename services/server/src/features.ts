import { bots } from './bots/bots.module';
import { archive } from './archive/archive.module';
import { broadcast } from './broadcast/broadcast.module';
import { chat } from './chat/chat.module';
import { games } from './games/games.module';
import { moderation } from './moderation/moderation.module';
import { leaderboards } from './leaderboards/leaderboards.module';
import { leagues } from './leagues/leagues.module';
import { operations } from './operations/operations.module';
import { packs } from './packs/packs.module';
import { people } from './people/people.module';
import type { Feature } from './platform/platform.module';

// prettier-ignore
export const FEATURES: Feature[] = [
  people,
  operations,
  packs,
  games,
  archive,
  broadcast,
  chat,
  moderation,
  leagues,
  bots,
  leaderboards,
];
