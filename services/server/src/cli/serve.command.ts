import { Option, type Command } from 'commander';
import { Config, ROLES, type Role } from '../platform/config';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the API, the socket and the dashboard on one port')
    .addOption(new Option('--role <role>', 'what this process does').choices(ROLES).default('all'))
    .addHelpText(
      'after',
      `
Examples:
  tradecraft serve
  HOST=0.0.0.0 PORT=8080 tradecraft serve
  DATABASE_URL=postgres://… REDIS_URL=redis://… tradecraft serve --role api`,
    )
    .action(async ({ role }: { role: Role }) => {
      const config = new Config(role);
      const { serve } = await import('./serve');
      await serve(config);
    });
}
