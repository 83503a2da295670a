import { account } from './account';
import { admin } from './admin';
import { analysis } from './analysis';
import { archive } from './archive';
import { bell } from './bell';
import { arranging } from './arranging';
import { bots } from './bots';
import { broadcast } from './broadcast';
import { builder } from './builder';
import { claimMail } from './claim-mail';
import { correspondence } from './correspondence';
import { clubs } from './clubs';
import { conduct } from './conduct';
import { desk } from './desk';
import { disputes } from './disputes';
import { duty } from './duty';
import { games } from './games';
import { home } from './home';
import { howToPlay } from './how-to-play';
import { leaderboards } from './leaderboards';
import { leagues } from './leagues';
import { lobby } from './lobby';
import { mailSetup } from './mail-setup';
import { matches } from './matches';
import { notifications } from './notifications';
import { nights } from './nights';
import { packs } from './packs';
import { play } from './play';
import { precedents } from './precedents';
import { puzzle } from './puzzle';
import { recordImport } from './record-import';
import { referee } from './referee';
import { repairs } from './repairs';
import { replay } from './replay';
import { rosterImport } from './roster-import';
import { seasons } from './seasons';
import { server } from './server';
import { shell } from './shell';
import { signIn } from './sign-in';
import { standings } from './standings';
import { tableStaff } from './table-staff';
import { teams } from './teams';
import { tournaments } from './tournaments';
import { ui } from './ui';

export const screens = {
  account,
  admin,
  analysis,
  archive,
  bell,
  arranging,
  bots,
  broadcast,
  builder,
  claimMail,
  correspondence,
  clubs,
  conduct,
  desk,
  disputes,
  duty,
  games,
  home,
  howToPlay,
  leaderboards,
  leagues,
  lobby,
  mailSetup,
  matches,
  notifications,
  nights,
  packs,
  play,
  precedents,
  puzzle,
  recordImport,
  referee,
  repairs,
  replay,
  rosterImport,
  seasons,
  server,
  shell,
  signIn,
  standings,
  tableStaff,
  teams,
  tournaments,
  ui,
};
