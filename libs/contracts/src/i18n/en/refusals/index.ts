import { access } from './access';
import { archive } from './archive';
import { broadcast } from './broadcast';
import { chat } from './chat';
import { games } from './games';
import { input } from './input';
import { leaderboards } from './leaderboards';
import { leagues } from './leagues';
import { moderation } from './moderation';
import { operations } from './operations';
import { packs } from './packs';
import { people } from './people';
import { request } from './request';
import { tournaments } from './tournaments';

export const refusal = {
  access,
  archive,
  broadcast,
  chat,
  games,
  input,
  leaderboards,
  leagues,
  moderation,
  operations,
  packs,
  people,
  request,
  tournaments,
};
