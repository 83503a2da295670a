import { account } from './account';
import { admin } from './admin';
import { archive } from './archive';
import { bots } from './bots';
import { broadcast } from './broadcast';
import { builder } from './builder';
import { desk } from './desk';
import { disputes } from './disputes';
import { games } from './games';
import { home } from './home';
import { howToPlay } from './how-to-play';
import { leaderboards } from './leaderboards';
import { leagues } from './leagues';
import { lobby } from './lobby';
import { matches } from './matches';
import { packs } from './packs';
import { play } from './play';
import { precedents } from './precedents';
import { recordImport } from './record-import';
import { referee } from './referee';
import { repairs } from './repairs';
import { replay } from './replay';
import { rosterImport } from './roster-import';
import { server } from './server';
import { shell } from './shell';
import { standings } from './standings';
import { teams } from './teams';
import { tournaments } from './tournaments';
import { ui } from './ui';

export const screens = {
  account,
  admin,
  archive,
  bots,
  broadcast,
  builder,
  desk,
  disputes,
  games,
  home,
  howToPlay,
  leaderboards,
  leagues,
  lobby,
  matches,
  packs,
  play,
  precedents,
  recordImport,
  referee,
  repairs,
  replay,
  rosterImport,
  server,
  shell,
  standings,
  teams,
  tournaments,
  ui,
};
