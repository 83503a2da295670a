// `npm run bench` and `npm run bench:NAME`: bundles one benchmark and runs it.
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildIfNeeded } from './build.mjs';
import { installIfNeeded } from './install.mjs';
import { inRoot } from './workspace.mjs';

/** @type {Record<string, string[]>} The first entry runs, and starts any others as servers. */
const BENCHMARKS = {
  server: ['main', 'floor/floor-server', 'peer/peer-server'].map((entry) => `infra/bench/src/${entry}.ts`),
  pairing: ['infra/bench/src/pairing.ts'],
  referee: ['infra/bench/src/referee.ts'],
  bots: ['libs/bots/scripts/measure.ts'],
};
const [name = ''] = process.argv.splice(2, 1);
const entries = BENCHMARKS[name] ?? [];

buildIfNeeded('server');
if (name === 'server') installIfNeeded(inRoot('infra/bench'));

/**
 * Libs find their data, and the harness finds the server, relative to their source files.
 * @type {import('esbuild').Plugin}
 */
const sourceUrls = {
  name: 'source-urls',
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8')).replaceAll(
        'import.meta.url',
        JSON.stringify(pathToFileURL(path)),
      ),
      loader: 'ts',
    }));
  },
};

const { build } = await import('esbuild');
const outdir = inRoot('node_modules/.cache/bench');
await build({
  entryPoints: entries.map((entry) => inRoot(entry)),
  entryNames: '[name]',
  outExtension: { '.js': '.mjs' },
  outdir,
  tsconfig: inRoot('tsconfig.json'),
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
  plugins: [sourceUrls],
  logLevel: 'warning',
});
process.argv[1] = `${outdir}/${basename(entries[0] ?? '', '.ts')}.mjs`;
await import(pathToFileURL(process.argv[1]).href);
