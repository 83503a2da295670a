import { access } from './access/access.module';
import { analysis } from './analysis/analysis.module';
import { archive } from './archive/archive.module';
import { audit } from './audit/audit.module';
import { bots } from './bots/bots.module';
import { broadcast } from './broadcast/broadcast.module';
import { chat } from './chat/chat.module';
import { games } from './games/games.module';
import { leaderboards } from './leaderboards/leaderboards.module';
import { leagues } from './leagues/leagues.module';
import { moderation } from './moderation/moderation.module';
import { nights } from './nights/nights.module';
import { notifications } from './notifications/notifications.module';
import { operations } from './operations/operations.module';
import { packs } from './packs/packs.module';
import { people } from './people/people.module';
import { puzzles } from './puzzles/puzzles.module';
import { seasons } from './seasons/seasons.module';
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
  seasons,
  bots,
  moderation,
  broadcast,
  archive,
  leaderboards,
  notifications,
  nights,
  analysis,
  puzzles,
  operations,
];
