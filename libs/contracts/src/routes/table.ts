import { analysis, highlights } from './analysis';
import { archive } from './archive';
import { arranging } from './arranging';
import { book } from './book';
import { broadcast } from './broadcast';
import { conduct } from './conduct';
import { duty } from './duty';
import { games } from './games';
import { leaderboards } from './leaderboards';
import { leagues } from './leagues';
import { moderation } from './moderation';
import { nights } from './nights';
import { notifications } from './notifications';
import { notices } from './notices';
import { packs } from './packs';
import { people } from './people';
import { rosters } from './rosters';
import { seasons } from './seasons';
import { seats } from './seats';
import { server } from './server';
import { claimMail, signIn } from './sign-in';
import { substitutes } from './substitutes';
import { teams } from './teams';
import { tournaments } from './tournaments';
import { webhooks } from './webhooks';

/** By the headings of the API reference. */
export const ROUTE_GROUPS = {
  People: people,
  'Mail and sign-in': signIn,
  Games: { ...games, ...seats },
  Packs: packs,
  Leagues: { ...leagues, ...notices, ...seasons },
  Teams: { ...teams, ...claimMail, ...rosters, ...substitutes },
  Tournaments: { ...tournaments, ...arranging, ...highlights },
  'Games nights': nights,
  Leaderboards: leaderboards,
  Moderation: { ...moderation, ...duty, ...book, ...conduct },
  Notifications: { ...notifications, ...webhooks },
  Archive: archive,
  Analysis: analysis,
  Broadcast: broadcast,
  Server: server,
};

type Merged<Groups> = (Groups extends unknown ? (group: Groups) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** Controllers, the OpenAPI document and the dashboard's client are all checked against this. */
export type Routes = Merged<(typeof ROUTE_GROUPS)[keyof typeof ROUTE_GROUPS]>;

export const ROUTES = Object.assign({}, ...Object.values(ROUTE_GROUPS)) as Routes;
