// `npm run bench [-- flags]`: installs the peer, bundles the benchmark and runs it.
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { buildIfNeeded } from './build.mjs';
import { installIfNeeded } from './install.mjs';
import { inRoot } from './workspace.mjs';

buildIfNeeded('server');
installIfNeeded(inRoot('infra/bench'));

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
  entryPoints: ['main', 'floor/floor-server', 'peer/peer-server'].map((entry) =>
    inRoot(`infra/bench/src/${entry}.ts`),
  ),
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
process.argv[1] = `${outdir}/main.mjs`;
await import(pathToFileURL(process.argv[1]).href);
