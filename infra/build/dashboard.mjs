// Exports the dashboard as static files into dist/dashboard, where the server looks for them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { globSync } from 'tinyglobby';

execFileSync(process.execPath, ['node_modules/next/dist/bin/next', 'build', 'dashboard'], {
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
  stdio: 'inherit',
});

// A room full of phones loads these at once, so they are compressed here and not for each.
await Promise.all(
  globSync(['dashboard/out/_next/static/**/*.{js,css}', 'dashboard/out/texts/*.json']).flatMap((file) =>
    Object.entries({ br: brotliCompress, gzip }).map(async ([encoding, compress]) =>
      writeFileSync(`${file}.${encoding}`, await promisify(compress)(readFileSync(file))),
    ),
  ),
);
rmSync('dist/dashboard', { recursive: true, force: true });
mkdirSync('dist', { recursive: true });
renameSync('dashboard/out', 'dist/dashboard');
