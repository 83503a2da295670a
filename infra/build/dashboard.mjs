// Exports the dashboard as static files into dist/dashboard, where the server looks for them.
import { execFileSync } from 'node:child_process';
import { mkdirSync, renameSync, rmSync } from 'node:fs';

execFileSync(process.execPath, ['node_modules/next/dist/bin/next', 'build', 'dashboard'], {
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
  stdio: 'inherit',
});
rmSync('dist/dashboard', { recursive: true, force: true });
mkdirSync('dist', { recursive: true });
renameSync('dashboard/out', 'dist/dashboard');
