// The floors of the server and the dashboard, top first. A feature uses only those on lower floors.
// docs/architecture.md gives the reasons, and floor-rules.mjs holds the code to them.

/** @typedef {{ root: string, floors: string[][] }} Building Each name is a folder under `root`. */

/** @type {Building} */
export const SERVER = {
  root: 'services/server/src',
  floors: [
    ['cli'],
    ['demo', 'operations', 'puzzles'],
    ['analysis', 'nights'],
    ['notifications', 'leaderboards', 'archive', 'broadcast', 'moderation', 'bots'],
    ['seasons'],
    ['tournaments', 'chat'],
    ['games'],
    ['leagues'],
    ['packs'],
    ['people'],
    ['access', 'audit'],
    ['platform'],
  ],
};

/** @param {...string} names */
const features = (...names) => names.map((name) => `features/${name}`);

/** @type {Building} */
export const DASHBOARD = {
  root: 'dashboard/src',
  floors: [
    ['app'],
    features('server'),
    features('notifications', 'admin', 'home', 'how-to-play'),
    features('nights', 'moderation', 'archive', 'broadcast', 'bots', 'leaderboards'),
    features('seasons'),
    features('tournaments', 'replay', 'puzzles'),
    features('analysis'),
    features('games', 'referee'),
    features('leagues', 'packs'),
    features('account'),
    ['ui'],
    ['api'],
    ['i18n'],
  ],
};
