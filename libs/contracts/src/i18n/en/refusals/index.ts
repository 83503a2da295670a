import { access } from './access';
import { analysis } from './analysis';
import { archive } from './archive';
import { broadcast } from './broadcast';
import { arranging } from './arranging';
import { chat } from './chat';
import { clubs } from './clubs';
import { games } from './games';
import { input } from './input';
import { leaderboards } from './leaderboards';
import { leagues } from './leagues';
import { moderation } from './moderation';
import { notifications } from './notifications';
import { nights } from './nights';
import { operations } from './operations';
import { packs } from './packs';
import { people } from './people';
import { request } from './request';
import { signIn } from './sign-in';
import { tournaments } from './tournaments';

export const refusal = {
  access,
  analysis,
  archive,
  broadcast,
  arranging,
  chat,
  clubs,
  games,
  input,
  leaderboards,
  leagues,
  moderation,
  notifications,
  nights,
  operations,
  packs,
  people,
  request,
  signIn,
  tournaments,
};
