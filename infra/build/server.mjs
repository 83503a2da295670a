// Bundles the server with its libs into dist/server, so that the packed product needs no workspaces.
// Chunks stay in that one folder: a lib finds its data at `../data` from its `src` and from the bundle alike.
import { transformFile } from '@swc/core';
import { build } from 'esbuild';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

/**
 * Nest injects by decorator metadata, which esbuild doesn't emit.
 * @type {import('esbuild').Plugin}
 */
const decoratorMetadata = {
  name: 'decorator-metadata',
  setup(bundler) {
    bundler.onLoad({ filter: /services[\\/]server[\\/].*\.ts$/ }, async ({ path }) => {
      const { code } = await transformFile(path, {
        sourceMaps: 'inline',
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
        },
      });
      return { contents: code, loader: 'js' };
    });
  },
};

for (const folder of ['dist/server', 'dist/data']) rmSync(folder, { recursive: true, force: true });

await build({
  entryPoints: {
    main: 'services/server/src/main.ts',
    'pairing-worker': 'services/server/src/tournaments/pairing-worker.ts',
    'roster-worker': 'services/server/src/leagues/teams/roster-worker.ts',
    'word-list-worker': 'services/server/src/packs/word-list-worker.ts',
    'records-worker': 'services/server/src/archive/records-worker.ts',
    'bot-thread': 'services/server/src/bots/bot-thread.ts',
    'database-process': 'libs/embedded-postgres/src/child/main.ts',
  },
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  packages: 'external',
  sourcemap: true,
  sourcesContent: false,
  define: { TRADECRAFT_VERSION: JSON.stringify(version) },
  plugins: [decoratorMetadata],
  logLevel: 'warning',
});

for (const lib of readdirSync('libs')) {
  if (existsSync(`libs/${lib}/data`)) cpSync(`libs/${lib}/data`, 'dist/data', { recursive: true });
}
