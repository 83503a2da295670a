import { accessibilityFaults, describeInBrowser, DESKTOP, screenshots } from '@tradecraft/testing';
import { cardsOf, Club, favourite } from '../../services/server/test/leagues/club';
import { bandSays, button, expectSound, serverForFile, sitAt } from './at-the-table';

const server = serverForFile();

const LONG_NAME = 'The Honourable Society of Double Agents';

async function swissNight(teams: number) {
  const club = await Club.found(server(), teams, {
    rules: { clock: 'fixed', firstClueSeconds: 900, guessSeconds: 900, absenceSeconds: null },
  });
  await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${club.team(1).id}`, { name: LONG_NAME });
  return { club, cup: await club.plan({ stages: [{ format: 'swiss', rounds: 1 }] }) };
}

describeInBrowser('a broadcast', (open) => {
  test("an overlay follows play on a clear page, keeps the key from a spymaster's browser, and can be revoked", async () => {
    const { cup } = await swissNight(2);
    await cup.nextRound();
    const table = await cup.begin(1);
    const streamer = await sitAt(open, table, 'red spymaster');
    await button(streamer, 'Game menu').click();
    await streamer.getByRole('link', { name: 'Stream' }).click();
    await button(streamer, 'Make an overlay link').click();
    const link = await streamer.getByLabel('Overlay link').inputValue();
    await expectSound(streamer, 'broadcast');

    const overlay = await open(link, { token: table.person('red spymaster').token, viewport: DESKTOP });
    await overlay.emulateMedia({ colorScheme: 'dark' });
    await table.play('ocean', 2, ...(await cardsOf(table, 'red')).slice(0, 1));
    await bandSays(overlay, 'ocean');
    await overlay.getByRole('img', { name: `${LONG_NAME}: 8 agents left` }).waitFor();
    await overlay.getByRole('timer').waitFor();
    expect(await overlay.locator('[data-state="plain"]').count()).toBe(24);
    expect(await overlay.getByRole('link').count()).toBe(0);
    expect(
      await overlay.evaluate(`[...document.querySelectorAll('html, body, main, main > div')].map((part) => {
        const { backgroundColor, colorScheme } = getComputedStyle(part);
        return backgroundColor + ' ' + colorScheme;
      })`),
    ).toEqual(Array(4).fill('rgba(0, 0, 0, 0) light'));

    await table.send('blue spymaster', { type: 'challenge-clue', rule: 'form' });
    await overlay.getByRole('status').getByText('Under review').waitFor();
    await screenshots(overlay, 'overlay', [DESKTOP]);
    expect(await accessibilityFaults(overlay)).toEqual([]);

    await button(streamer, 'Revoke…').click();
    await button(streamer, 'Revoke').click();
    await overlay.getByText('This overlay link was revoked').waitFor();
    expect(await overlay.locator('[data-card]').count()).toBe(0);
  });

  test("a delay set on a tournament's settings holds back its games' overlays", async () => {
    const { club, cup } = await swissNight(2);
    const settings = await open(`${server().url}${cup.path}/settings`, club.organiser);
    await settings.getByText('Rules for this tournament only').click();
    await settings.getByLabel('Spectator delay').fill('120');
    await button(settings, 'Save the settings').click();
    await settings.waitForURL(`**${cup.path}`);

    await cup.nextRound();
    const table = await cup.begin(1);
    await table.play('ocean', 2);
    await settings.goto(`${server().url}/games/${table.id}/broadcast`);
    await settings.getByText('The overlay runs 2:00 behind the table').waitFor();
    await button(settings, 'Make an overlay link').click();
    await settings.goto(await settings.getByLabel('Overlay link').inputValue());
    await bandSays(settings, 'The game has not started');
  });

  test('the venue screen cycles through pairings, tables and standings, and follows results', async () => {
    const { cup } = await swissNight(5);
    const venue = await open(`${server().url}/venue?tournament=${cup.id}&seconds=3`, { viewport: DESKTOP });
    const slide = (name: string) => venue.getByRole('heading', { name }).waitFor();
    await slide('Teams');

    const [first, second] = await cup.nextRound();
    const table = await cup.begin(first!.number);
    for (const name of ['Pairings', 'at the tables', 'Standings']) await slide(name);

    await button(venue, 'Pause').click();
    const turnTo = async (name: string) => {
      while ((await venue.getByRole('heading', { name }).count()) === 0)
        await button(venue, 'Next slide').click();
    };
    await turnTo('at the tables');
    await table.play('ocean', 2, ...(await cardsOf(table, 'red')).slice(0, 2));
    await venue.getByRole('img', { name: '7 of 9 agents left' }).waitFor();
    await expectSound(venue, 'venue-tables');

    await turnTo('Pairings');
    await cup.play(second!.number, favourite(second!));
    await venue.getByText(/^(1–0|0–1)$/).waitFor();
    await venue.getByText('has a bye').waitFor();
    await expectSound(venue, 'venue-pairings');
    await turnTo('Standings');
    await venue.getByText('1 won, 0 lost').first().waitFor();
    await expectSound(venue, 'venue-standings');
  });
});
