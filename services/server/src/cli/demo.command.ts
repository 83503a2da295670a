import type { Command } from 'commander';
import { resolve } from 'node:path';
import { addressesOf } from '../platform/addresses';
import { Config } from '../platform/config';
import { checkPort } from './addresses';
import { progressReporter } from './progress';

async function runDemo(folder: string): Promise<void> {
  // Whatever real data the environment points at stays untouched.
  const storage = { DATA_DIR: folder, DATABASE_URL: '', REDIS_URL: '' };
  // A browser sends one host's cookies to all of its ports, and a real server may be on another.
  const cookie = { COOKIE_NAME: 'tradecraft_demo' };
  // The log of its own requests would bury the links that it prints.
  const config = new Config('all', { LOG_LEVEL: 'warn', ...process.env, ...storage, ...cookie });
  await checkPort(config);
  const [{ clearDemoFolder }, { serve }] = await Promise.all([
    import('../demo/demo-folder'),
    import('./serve'),
  ]);
  await clearDemoFolder(folder);

  await serve(config, async (app, announce) => {
    const { stageDemo } = await import('../demo/demo-league');
    const { printEntrances } = await import('../demo/entrances');
    const entrances = await stageDemo(app, progressReporter());
    await announce();
    await printEntrances(app, addressesOf(config)[0], entrances);
  });
}

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('serve a made-up league that bots are playing, to look around in')
    .option('--folder <path>', 'where its data goes; emptied at each start', '.data-demo')
    .addHelpText('after', '\nIt reads PORT and HOST, and never DATA_DIR, DATABASE_URL or REDIS_URL.')
    .action(({ folder }: { folder: string }) => runDemo(resolve(folder)));
}
