import type { GameView } from '@tradecraft/contracts';
import { describeInBrowser, eventually, openTable } from '@tradecraft/testing';
import type { Page } from 'playwright-core';
import { Club } from '../../services/server/test/leagues/club';
import {
  bandSays,
  button,
  card,
  cardsShownAs,
  expectSound,
  giveName,
  serverForFile,
  sitAt,
} from './at-the-table';

const server = serverForFile();
const impatient = serverForFile({ AWAY_SECONDS: '3' });

const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const agree = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
const seatOffers = (page: Page) => button(page, /^(Play|Join) as /);

describeInBrowser('the door of a table', (open) => {
  test('every screen that makes a game makes it unlisted', async () => {
    const { token, url } = await server().guest('Ada');
    const page = await open(url, { token });
    for (const [path, name] of [
      ['/', 'New game'],
      ['/', 'Practise with bots'],
      ['/how-to-play', 'Play Classic'],
      ['/packs/english', 'Play'],
    ]) {
      await page.goto(url + path);
      await button(page, name).click();
      await page.waitForURL('**/games/*');
      const { door } = await server().visitor.get<GameView>(new URL(page.url()).pathname);
      expect([name, door?.listed]).toEqual([name, false]);
    }
  });

  test('Live now gives a stranger no seat, the invite link does, and a removal lasts', async () => {
    const people = { 'red spymaster': await server().guest('Hosting Hana') };
    const table = await openTable(server(), { listed: false, people });
    const host = await sitAt(open, table, 'red spymaster');
    await button(host, 'Game menu').click();
    await host.getByRole('switch', { name: 'List this game' }).click();
    await host.getByLabel('Link to watch', { exact: true }).waitFor();
    const invite = await host.getByLabel('Invite link', { exact: true }).inputValue();
    await expectSound(host, 'door-menu');
    await button(host, 'Close').click();

    const stranger = await open(server().url);
    await stranger.getByRole('link', { name: 'Hosting Hana' }).click();
    await stranger.getByText('ask someone at the table for the invite link').waitFor();
    await tab(stranger, 'Players');
    expect(await seatOffers(stranger).count()).toBe(0);

    await stranger.goto(invite);
    await button(stranger, 'Play as Red operative').click();
    await giveName(stranger, 'Tom');
    await tab(host, 'Players');
    await button(host, 'Remove Tom').click();
    await agree(host, 'Remove');
    await stranger.getByText('The host has removed you').waitFor();
    await stranger.goto(invite);
    await stranger.getByText('The host has removed you').waitFor();
    expect(await seatOffers(stranger).count()).toBe(0);
    await expectSound(host, 'door-removed');

    await button(host, 'Let back in: Tom').click();
    await button(stranger, 'Play as Red operative').click();
    await button(host, 'Remove Tom').waitFor();
  });

  test("a host who is gone hands on, and anyone can free the host's seat", async () => {
    const table = await openTable(impatient(), { listed: false });
    const heir = await sitAt(open, table, 'red operative');
    await heir.getByText('Guest red spymaster has been away for a long time').waitFor();
    await eventually(async () =>
      expect((await table.view('red operative')).host).toBe(table.person('red operative').id),
    );
    await expectSound(heir, 'door-gone');
    await button(heir, 'Free the seat of Guest red spymaster').click();
    await agree(heir, 'Free the seat');
    await heir.getByRole('alert').getByText('There is no Red spymaster').waitFor();
  });
});

describeInBrowser('a seat that is left', (open) => {
  test("a spymaster's is announced, and taking it asks first", async () => {
    const table = await openTable(server());
    const page = await sitAt(open, table, 'red operative');
    await table.send('red spymaster', { type: 'leave-seat' });
    await page.getByRole('alert').getByText('There is no Red spymaster').waitFor();
    await bandSays(page, 'Red has nobody to give a clue');
    expect(await page.getByText('Nothing for you to do').count()).toBe(0);
    await expectSound(page, 'door-vacancy');

    await tab(page, 'Players');
    await button(page, 'Join as Red spymaster').click();
    await page.getByText('You are the only Red operative').waitFor();
    await expectSound(page, 'door-vacancy-asks');
    await agree(page, 'Cancel');
    expect(await cardsShownAs(page, 'assassin')).toEqual([]);

    await button(page, 'Play as Red spymaster').click();
    await agree(page, 'Take the seat and see the key');
    await page.getByRole('alert').getByText('There is no Red operative').waitFor();
    expect(await cardsShownAs(page, 'assassin')).toEqual([24]);
  });

  test('in Duet, a player alone on a side must stay silent, and their teammate can return', async () => {
    const table = await openTable(server(), { mode: 'duet', start: false });
    table.people.second = await server().guest('Second');
    await table.send('second', { type: 'take-seat', team: 'a' });
    await table.send('a player', { type: 'start' });
    await table.send('second', { type: 'leave-seat' });

    const alone = await sitAt(open, table, 'a player');
    await tab(alone, 'Chat');
    await alone.getByText('The two sides must stay silent').waitFor();
    expect(await alone.getByLabel('Message', { exact: true }).count()).toBe(0);
    await expectSound(alone, 'door-duet-silent');

    const second = await sitAt(open, table, 'second');
    await button(second, /^Play as /).click();
    await tab(second, 'Chat');
    await alone.getByLabel('Message', { exact: true }).fill('Welcome back');
    await button(alone, 'Send').click();
    await second.getByText('Welcome back').waitFor();
  });
});

describeInBrowser('screens that follow the game', (open) => {
  test('Home says when my turn comes, and when it has gone', async () => {
    const table = await openTable(server(), { listed: false });
    const { url, token } = table.person('red operative');
    const home = await open(url, { token });
    const game = home.locator(`a[href="/games/${table.id}"]`).last();
    await game.getByRole('img').first().waitFor();
    await table.play('treasure', 1);
    await game.getByText('Your turn').waitFor();
    await expectSound(home, 'door-home');
    await table.send('red operative', { type: 'guess', card: 17 });
    await game.getByText('Your turn').waitFor({ state: 'hidden' });
  });

  test('the TV view opens from the lobby, and moves on to the rematch', async () => {
    const table = await openTable(server(), { listed: false, start: false });
    const { invitation } = await table.person('red spymaster').get(`/games/${table.id}/table`);
    const tv = await open(`${server().url}/games/${table.id}?invite=${invitation}`);
    await button(tv, 'TV view').waitFor();
    await expectSound(tv, 'door-lobby');
    await button(tv, 'TV view').click();
    await tv.getByText('Scan to take a seat').waitFor();
    await table.send('red spymaster', { type: 'start' });
    await card(tv, 0).waitFor();
    await table.send('red spymaster', { type: 'resign' });
    const { rematch } = await table.send('red spymaster', { type: 'rematch' });
    await tv.waitForURL(`**/games/${rematch}?*`);
    await tv.getByText('Scan to take a seat').waitFor();
    await expectSound(tv, 'door-tv');
  });

  test("the TV view opens from a league's lobby, and moves on to the match's next game", async () => {
    const club = await Club.found(server(), 2);
    const cup = await club.plan({ stages: [{ format: 'round-robin', bestOf: 3 }] });
    await cup.nextRound();
    const tv = await open(`${server().url}/games/${(await cup.table(1)).id}`);
    await button(tv, 'TV view').click();
    // As when it asks for the next game before a worker has made it.
    const json = { status: 404, code: 'not-found', detail: 'There is no such game.' };
    const first = (await cup.table(1)).id;
    await tv.route(
      new RegExp(`/api/v1/games/(?!${first})[^/]+$`),
      (route) => route.fulfill({ status: 404, json }),
      { times: 1 },
    );
    await cup.play(1, club.team(1).id);
    await bandSays(tv, 'wins');
    const second = await cup.begin(1);
    await tv.waitForURL(`**/games/${second.id}?view=tv`);
    await button(tv, 'Leave the TV view').waitFor();
  });
});
