import type { Command } from 'commander';
import { Config } from '../platform/config';
import { progressReporter } from './progress';

async function rebuild({ json }: { json?: boolean }): Promise<void> {
  const config = new Config('all');
  const { withApplication } = await import('./with-application');
  const { Followers } = await import('../platform/followers');
  const report = progressReporter();

  const rebuilt = await withApplication(config, (app) =>
    app.get(Followers).rebuild(({ projection, position, head }) => {
      if (head > 0) report(`${projection}: ${position} of ${head} events`, position === head);
    }),
  );
  console.log(json ? JSON.stringify({ rebuilt }) : `Rebuilt ${rebuilt.join(', ')}.`);
}

export function addRebuildCommand(program: Command): void {
  program
    .command('rebuild')
    .description('make the read models again from the event log; games can go on meanwhile')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  DATA_DIR=/srv/tradecraft tradecraft rebuild')
    .action(rebuild);
}
