// Times the bots in games among themselves. With `--clues FILE [--glove FOLDER]`, scores their first guesses.
import { build } from 'esbuild';
import { pathToFileURL } from 'node:url';
import { buildIfNeeded } from '../launch/build.mjs';
import { inRoot } from '../launch/workspace.mjs';

// The libs find their data in dist/data, which the server's build fills.
buildIfNeeded('server');
const outfile = inRoot('dist/bench/bots.mjs');
await build({
  entryPoints: [inRoot('libs/bots/scripts/measure.ts')],
  outfile,
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
await import(pathToFileURL(outfile).href);
