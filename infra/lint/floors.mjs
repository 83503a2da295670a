// The floors of the server and the dashboard, top first. A feature uses only those on lower floors.
// docs/architecture.md gives the reasons, and floor-rules.mjs holds the code to them.

/** @typedef {{ root: string, floors: string[][] }} Building Each name is a folder under `root`. */

/** @type {Building} */
export const SERVER = {
  root: 'services/server/src',
  floors: [
    ['cli'],
    ['demo', 'operations'],
    ['leaderboards', 'archive', 'broadcast', 'moderation', 'bots'],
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
    features('admin', 'home', 'how-to-play'),
    features('moderation', 'archive', 'broadcast', 'bots', 'leaderboards'),
    features('tournaments', 'replay'),
    features('games', 'referee'),
    features('leagues', 'packs'),
    features('account'),
    ['ui'],
    ['api'],
    ['i18n'],
  ],
};
