import type { PersonalData } from '@tradecraft/contracts';
import {
  describeInBrowser,
  describeOnRealServices,
  openTable,
  runCli,
  storageEnv,
} from '@tradecraft/testing';
import { Queue } from 'bullmq';
import { readFileSync } from 'node:fs';
import pg from 'pg';
import type { Page } from 'playwright-core';
import { button, expectSound, serverForFile } from './at-the-table';

async function download(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  expect(file.suggestedFilename()).toMatch(/^tradecraft-/);
  return file.path();
}

describeOnRealServices('operations', () => {
  const server = serverForFile();

  describeInBrowser('in a browser', (open) => {
    test('an admin sees what has failed, retries it, rebuilds, and downloads a backup that restores', async () => {
      const { url, env } = server();
      const page = await open(`${url}/admin/server`, { token: (await server().admin()).token });
      const boards = page.getByRole('row', { name: /^boards/ });
      await page.getByText('Lists, ratings and tournaments are up to date.').waitFor();
      await expectSound(page, 'server');
      await page.getByText('Projections and reactors').click();
      await boards.getByText('Current').waitFor();

      const database = new pg.Client(env.DATABASE_URL);
      await database.connect();
      await database.query('alter table boards add constraint broken check (false)');
      await openTable(server());
      const queue = new Queue('bots', { connection: { url: env.REDIS_URL } });
      await queue.add('bots', null).finally(() => queue.close());
      await page.getByRole('alert').getByText('“boards” has halted').waitFor();
      await database.query(`
        insert into tasks (kind, key, due_at, attempts, last_error)
        values ('match-deadlines', gen_random_uuid(), 9e12, 7, 'The disk was full');
        insert into held_events (reactor, stream, position, attempts, error, retry_at)
        values ('tournament-games', 'tournament:' || gen_random_uuid(), 1, 3, 'The pack was missing', 'infinity')`);
      const failures = { 'Try again now': 'The disk was full', 'Try them again now': 'The pack was missing' };
      for (const name of ['Clear the list', ...Object.keys(failures)]) await button(page, name).waitFor();
      await expectSound(page, 'server-halted');
      for (const [name, cause] of Object.entries(failures)) {
        await page.getByText(cause).waitFor();
        await button(page, name).click();
        await page.getByText(cause).waitFor({ state: 'detached' });
      }
      await database.query('alter table boards drop constraint broken');
      await boards.getByText('Current').waitFor();
      await button(page, 'Clear the list').click();
      await page.getByText('No job has failed.').waitFor();

      await database.query(`
        create function no_room() returns trigger language plpgsql as
          $$ begin raise disk_full using message = 'No space left on device'; end $$;
        create trigger no_room before insert on events execute function no_room()`);
      await expect(openTable(server())).rejects.toThrow();
      await page.getByRole('alert').getByText('The database’s disk is full').waitFor();
      await expectSound(page, 'server-disk-full');
      await database.query('drop function no_room cascade');
      await page.getByText('No space left on device').waitFor({ state: 'detached' });

      await database.query('begin; lock archive in exclusive mode');
      await button(page, 'Rebuild').click();
      await button(page, 'Start the rebuild').click();
      const progress = page.getByRole('progressbar', { name: /Rebuilding “archive”/ });
      await progress.waitFor();
      await expectSound(page, 'server-rebuilding');
      await database.end();
      await progress.waitFor({ state: 'detached' });

      const file = await download(page, 'Download a backup');
      expect(runCli(['restore', file], { env: await storageEnv() })).toMatchObject({ status: 0 });
    });

    test('a person downloads their data and is erased', async () => {
      const person = await server().guest('Quillon');
      const page = await open(`${server().url}/account`, { token: person.token });
      const data = JSON.parse(readFileSync(await download(page, 'Download my data'), 'utf8')) as PersonalData;
      expect(data.profile).toMatchObject([{ name: 'Quillon' }]);

      await button(page, 'Erase me').click();
      await expectSound(page, 'erase-me');
      await button(page, 'Erase me for good').click();
      await button(page, 'Sign in').waitFor();
      expect((await person.request('GET', '/me')).status).toBe(401);
    });

    test('an admin erases someone from the list of people', async () => {
      const person = await server().guest('Vesper');
      const page = await open(`${server().url}/admin`, { token: (await server().admin()).token });
      await button(page, /Vesper/).click();
      await button(page, 'Erase').click();
      await button(page, 'Erase for good').click();
      await page.getByRole('dialog').first().waitFor({ state: 'hidden' });
      await button(page, /Vesper/).waitFor({ state: 'hidden' });
      expect(await button(page, /Erased player/).count()).toBe(0);
      expect((await person.request('GET', '/me')).status).toBe(401);
    });
  });
});
