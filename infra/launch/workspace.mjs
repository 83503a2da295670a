// Runs before anything is installed, so this folder is plain JavaScript that imports only Node.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const toolEnvironment = {
  ...process.env,
  NEXT_TELEMETRY_DISABLED: '1',
  NX_DAEMON: 'false',
  NX_NO_CLOUD: 'true',
  NX_TUI: 'false',
  SCARF_ANALYTICS: 'false',
};

/** @param {...string} parts */
export const inRoot = (...parts) => join(root, ...parts);

/**
 * Runs one set-up step. All of its output goes to stderr, because stdout belongs to the command being prepared.
 * @param {string} title
 * @param {string} commandLine
 */
export function step(title, commandLine, folder = root) {
  console.error(`${title}…`);
  const { status } = spawnSync(commandLine, {
    cwd: folder,
    env: toolEnvironment,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status === 0) return;
  console.error(`${title} failed. The cause is in the lines above.`);
  process.exit(1);
}
