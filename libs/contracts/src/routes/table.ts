import { archive } from './archive';
import { broadcast } from './broadcast';
import { games } from './games';
import { leaderboards } from './leaderboards';
import { leagues } from './leagues';
import { moderation } from './moderation';
import { packs } from './packs';
import { people } from './people';
import { seats } from './seats';
import { server } from './server';
import { teams } from './teams';
import { tournaments } from './tournaments';

/** By the headings of the API reference. */
export const ROUTE_GROUPS = {
  People: people,
  Games: { ...games, ...seats },
  Packs: packs,
  Leagues: leagues,
  Teams: teams,
  Tournaments: tournaments,
  Leaderboards: leaderboards,
  Moderation: moderation,
  Archive: archive,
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
