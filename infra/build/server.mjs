// Bundles the server with its libs into dist/server, so that the packed product needs no workspaces.
// Chunks stay in that one folder: a lib finds its data at `../data` from its `src` and from the bundle alike.
import { transformFile } from '@swc/core';
import { build } from 'esbuild';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { writeEmptyDatabase } from './empty-database.mjs';
import { noticesFor } from './notices.mjs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

const UNBUNDLED = [
  // Under MPL-2.0, so its files stay apart and as they were published.
  'web-push',
  // Each needs its files as they were published: for a native part, a worker's source, or sloppy mode.
  ...['msgpackr-extract', 'read-excel-file', 'edmonds-blossom-fixed'],
  // It reads its tables only when they are needed, which it can't from a bundle.
  'iconv-lite',
  // Optional parts of other packages, which nothing here uses.
  ...[
    '@nestjs/microservices',
    '@nestjs/platform-socket.io',
    'class-transformer',
    'class-validator',
    'file-type',
  ],
  ...['@valkey/valkey-glide', 'pg-native'],
];

/** CommonJS packages ask for Node's own modules with it. */
const REQUIRE = `import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);`;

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

/** @type {import('esbuild').BuildOptions} */
const common = {
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  sourcemap: true,
  sourcesContent: false,
  define: { TRADECRAFT_VERSION: JSON.stringify(version) },
  plugins: [decoratorMetadata],
  logLevel: 'warning',
};

// Finding and reading the packages' files one by one would be most of a start, so the program has them in its bundle.
const { metafile } = await build({
  ...common,
  entryPoints: { main: 'services/server/src/main.ts' },
  external: UNBUNDLED,
  // Without esbuild's own "module" condition, it picks the files that Node would.
  conditions: [],
  banner: { js: REQUIRE },
  metafile: true,
});
writeFileSync('dist/server/licences.txt', noticesFor(metafile));

await build({
  ...common,
  entryPoints: {
    'pairing-worker': 'services/server/src/tournaments/pairing-worker.ts',
    'roster-worker': 'services/server/src/leagues/teams/roster-worker.ts',
    'word-list-worker': 'services/server/src/packs/word-list-worker.ts',
    'records-worker': 'services/server/src/archive/records-worker.ts',
    'book-worker': 'services/server/src/moderation/book/book-worker.ts',
    'bot-thread': 'services/server/src/bots/bot-thread.ts',
    'analyst-process': 'services/server/src/analysis/analyst/analyst-process.ts',
    'database-process': 'libs/embedded-postgres/src/child/main.ts',
  },
  packages: 'external',
});

for (const lib of readdirSync('libs')) {
  if (existsSync(`libs/${lib}/data`)) cpSync(`libs/${lib}/data`, 'dist/data', { recursive: true });
}
await writeEmptyDatabase('dist/data/empty-database.zip');
