import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inRoot } from './workspace.mjs';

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

/**
 * Bundles TypeScript tools into a folder of the cache, and gives the path of the first.
 * @param {string} folder
 * @param {string[]} entries
 */
export async function bundle(folder, entries) {
  const { build } = await import('esbuild');
  const outdir = inRoot(`node_modules/.cache/${folder}`);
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
  return `${outdir}/${basename(entries[0] ?? '', '.ts')}.mjs`;
}
