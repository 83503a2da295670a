// Stands in for the built child process when this lib runs from source, as in tests: Node 20 can't run TypeScript.
import { build } from 'esbuild';
import { rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const bundle = new URL(`../../../node_modules/.cache/database-process-${process.pid}.mjs`, import.meta.url);
await build({
  entryPoints: [fileURLToPath(new URL('child/main.ts', import.meta.url))],
  outfile: fileURLToPath(bundle),
  bundle: true,
  format: 'esm',
  platform: 'node',
  packages: 'external',
});
await import(bundle.href).finally(() => rmSync(bundle));
