import type { NightRoom, NightView } from '@tradecraft/contracts';
import { DEAL, describeInBrowser, DESKTOP, eventually, screenshots } from '@tradecraft/testing';
import type { Locator, Page } from 'playwright-core';
import { button, cardsShownAs, expectSound, giveClue, pick, says, serverForFile } from './at-the-table';

const NAMES = ['Ada', 'Sam', 'Sam', 'Bartholomew Featherstonehaugh', 'Cy', 'Dee', 'Eve', 'Finn'];

describeInBrowser('a games night', (open) => {
  const server = serverForFile();

  test('nine people play by taps alone, with a latecomer, a leaver and a table with the box', async () => {
    const { url, visitor } = server();
    const host = await open(url);
    let taps = 0;
    const tap = (target: Locator) => target.click().then(() => taps++);

    await tap(host.getByRole('link', { name: 'Host a night' }));
    await tap(host.getByLabel('Name of the night'));
    await host.keyboard.type('Tuesday at the Crown');
    await tap(host.getByText('Mixer', { exact: true }));
    await tap(host.getByText('Phones', { exact: true }));
    await expectSound(host, 'night-new');
    await tap(button(host, 'Show the QR code'));
    await host.getByRole('img', { name: 'QR code to join Tuesday at the Crown' }).waitFor();
    expect(taps).toBe(5);
    await says(host, 'This night is kept, unless the server is a demo.');
    await expectSound(host, 'night-host-door');

    const code = await host.getByText(/^[A-Z\d]{5}$/).innerText();
    const path = new URL(host.url()).pathname.replace('/host', '');
    const venue = await open(`${url}${path}/screen`, { viewport: DESKTOP });
    await button(venue, 'Type the night’s code').click();
    await venue.getByRole('textbox', { name: 'Code' }).fill(code.toLowerCase());
    await venue.keyboard.press('Enter');
    await venue.getByRole('img', { name: 'QR code to join Tuesday at the Crown' }).waitFor();
    expect(`${url}${await host.getByRole('link', { name: 'Venue screen' }).getAttribute('href')}`).toBe(
      venue.url(),
    );
    const phones = new Map<string, Page>();
    async function join(page: Page, name: string) {
      await page.getByLabel('Your name').fill(name);
      await button(page, 'Join').click();
      phones.set((await page.getByText(/^You are (?!a |the )/).innerText()).replace('You are ', ''), page);
    }
    for (const name of NAMES) await join(await open(`${url}/n/${code}`), name);
    await says(venue, '8 people are here');
    await says(venue, 'Sam (2)');
    await expectSound(venue, 'night-venue-door');
    await screenshots(phones.get('Ada')!, 'night-phone-waiting');
    await expectSound(host, 'night-host-people');

    await host.getByRole('tab', { name: 'Settings' }).click();
    await host.getByLabel('Rounds').fill('2');
    await host.getByLabel('People on a side').fill('2');
    await screenshots(host, 'night-host-settings');
    await button(host, 'Save the settings').click();
    await says(host, 'Saved.');
    await button(host, 'Draw round 1').click();
    const tableCard = (number: number) => host.getByRole('article', { name: `Table ${number}` });
    const [one, other] = [
      tableCard(1).getByRole('listitem').first(),
      tableCard(2).getByRole('listitem').last(),
    ];
    const moved = await other.getByRole('button').innerText();
    await one.getByRole('button').click();
    await other.getByRole('button').click();
    await one.getByRole('button', { name: moved, exact: true }).waitFor();
    await tableCard(2).getByRole('button', { name: 'Use the box' }).click();
    await tableCard(2).getByRole('button', { name: 'Use phones' }).waitFor();
    await expectSound(host, 'night-host-draft');
    await button(host, 'Start round 1').click();
    await says(venue, 'Find your table');
    await expectSound(venue, 'night-venue-tables');

    // The test reads the room only to know whose phone to pick up.
    const room = () => visitor.get<NightRoom>(`${path}/room`);
    async function phonesAt(number: number) {
      const { red, blue } = (await room()).tables[number - 1]!;
      const of = (person?: { name: string } | null) => phones.get(person?.name ?? '')!;
      return {
        red: of(red.spymaster),
        guesser: of(red.operatives[0]),
        blue: of(blue.spymaster),
        rival: of(blue.operatives[0]),
      };
    }
    async function playOnPhones(whilePlaying?: () => Promise<void>) {
      const { red, guesser, blue, rival } = await phonesAt(1);
      for (const page of [guesser, blue]) await button(page, 'My side is at the table').click();
      await red.waitForURL(/\/games\//);
      const assassin = await cardsShownAs(red, 'assassin');
      await whilePlaying?.();
      await giveClue(red, 'xylophones', 1);
      await pick(guesser, ...assassin);
      await rival.getByRole('link', { name: 'Back to the night' }).click();
      await says(rival, /You won|won the night/);
      return rival;
    }
    async function report(page: Page, opener: string, winner: string, agentsLeft: string) {
      await button(page, opener).click();
      const sides = page.getByRole('group', { name: 'Who won' });
      await sides.waitFor();
      expect(await sides.getByRole('radio', { checked: true }).count()).toBe(0);
      await sides.getByRole('radio', { name: winner }).check();
      await page.getByLabel('Agents that the losers had left').selectOption(agentsLeft);
      await screenshots(page, 'night-phone-report');
      await button(page, 'Send the result').click();
    }

    const first = await phonesAt(1);
    await says(first.red, 'You are the red spymaster');
    await expectSound(first.guesser, 'night-phone-table');
    const winner = await playOnPhones(async () => {
      await venue.getByRole('heading', { name: 'Live' }).waitFor();
      await venue.locator('[data-card="24"]').waitFor();
      expect(await venue.locator('[data-state="keyed"]').count()).toBe(0);
      await screenshots(venue, 'night-venue-boards', [DESKTOP]);
      const passerBy = await open(url);
      await passerBy.getByRole('link', { name: /^Table 1 · Tuesday at the Crown: Round 1/ }).waitFor();
      await passerBy.goto(`${url}${path.replace('nights', 'tournaments')}/matches/2`);
      await passerBy.getByRole('article', { name: 'Table 2' }).getByText('Playing').waitFor();
      expect(await passerBy.getByText(/Getting ready|Waiting for line-ups/).count()).toBe(0);
      await passerBy.close();
    });
    await expectSound(winner, 'night-phone-won');

    const late = await open(url);
    await late.getByRole('link', { name: 'Join with a code' }).click();
    await late.getByLabel('Code').fill(code.toLowerCase());
    await button(late, 'Find the night').click();
    await join(late, 'Gus');
    await says(late, 'Table 2');

    const box = await phonesAt(2);
    await button(box.red, 'Show the key').click();
    await eventually(async () =>
      expect(await box.red.getByRole('group', { name: 'The key' }).getByRole('button').count()).toBe(25),
    );
    expect(await button(box.guesser, 'Show the key').count()).toBe(0);
    await expectSound(box.red, 'night-phone-key');
    await button(box.guesser, 'Call the host').click();
    await says(host, 'is calling you to table 2');
    await report(box.guesser, 'Report the result', 'Red', '2');
    await report(box.rival, 'That’s not right', 'Blue', '4');
    await says(host, 'The two sides at table 2 report different results.');
    await expectSound(host, 'night-host-dispute');
    await button(host, 'Accept Red’s report').click();
    await button(host, 'Done').click();
    await says(box.rival, 'lost with three or fewer agents left, 1 point');
    await says(venue, 'Standings');
    await screenshots(venue, 'night-venue-standings', [DESKTOP]);

    await winner.getByText('Standings, sitting out and leaving').click();
    await button(winner, 'Leave the night').click();
    await winner.getByRole('dialog').getByRole('button', { name: 'Leave the night' }).click();
    await says(winner, 'You have left');
    await says(host, '8 people are here');
    await button(host, 'Draw round 2').click();
    await button(host, 'Start round 2').click();
    await eventually(async () => expect((await room()).round).toBe(2));

    const second = await phonesAt(2);
    await report(second.blue, 'Report the result', 'Blue', '6');
    await says(second.guesser, 'unless it is disputed');
    await screenshots(second.guesser, 'night-phone-confirm');
    await button(second.guesser, 'That’s right').click();
    await playOnPhones();

    await says(venue, /^Winners?$/);
    await screenshots(venue, 'night-venue-winner', [DESKTOP]);
    await says(host, 'won the night');
    await expectSound(host, 'night-host-over');
    const { standings } = await room();
    expect(standings.map(({ played }) => played).sort()).toEqual([1, 2, 2, 2, 2, 2, 2, 2, 2]);
    await host.getByRole('link', { name: 'Print' }).click();
    await host.waitForURL('**/print');
    await host.getByRole('table', { name: 'Standings' }).waitFor();
    await says(host, 'won the night');
    await screenshots(host, 'night-print');
  }, 400_000);

  test('a host makes fixed teams, and a table with the box types in its words', async () => {
    const { url } = server();
    const organiser = await server().guest('Host');
    const night = await organiser.post<NightView>('/nights', {
      name: 'Office cup',
      kind: 'teams',
      medium: 'box',
    });
    const players = await Promise.all(NAMES.slice(4).map((name) => server().guest(name)));
    for (const player of players) await player.post(`/night-codes/${night.door?.code}/people`);

    const host = await open(`${url}/nights/${night.id}/host`, { token: organiser.token });
    await button(host, 'Make teams').click();
    await host.getByRole('dialog').getByRole('button', { name: 'Make teams' }).click();
    await says(host, '2 teams are made');
    await expectSound(host, 'night-teams');
    const paper = await open(`${url}/nights/${night.id}/print`, { token: organiser.token });
    await paper.getByRole('img', { name: 'QR code to join Office cup' }).waitFor();
    await says(paper, 'Badgers');
    await button(host, 'Draw round 1').click();
    await button(host, 'Start round 1').click();
    await paper.getByRole('article', { name: 'Table 1' }).getByText('Who won').waitFor();
    await expectSound(paper, 'night-print-draw');

    const phone = await open(`${url}/nights/${night.id}`, { token: players[0]?.token });
    await says(phone, /^Against (Badgers|Cobras)$/);
    await button(phone, 'Type in the words').click();
    await phone.getByLabel('The 25 words').fill(DEAL.words.join(' '));
    await expectSound(phone, 'night-words');
    await button(phone, 'Use these words').click();
    await button(phone, 'My side is at the table').waitFor();
  });

  test('the venue screen fits 200 people', async () => {
    const host = await server().guest('Host');
    const { id } = await host.post<{ id: string }>('/nights', { name: 'Convention mixer', medium: 'box' });
    const send = (order: object) => host.post(`/nights/${id}/commands`, order);
    for (let from = 0; from < 200; from += 25)
      await Promise.all(
        Array.from({ length: 25 }, (_, index) =>
          send({ type: 'add-person', name: `${NAMES[index % 8]} ${from + index}` }),
        ),
      );
    const venue = await open(`${server().url}/nights/${id}/screen`, { token: host.token, viewport: DESKTOP });
    async function expectFit(text: string, name: string) {
      await says(venue, text);
      await screenshots(venue, name, [DESKTOP]);
      expect(await venue.evaluate('document.documentElement.scrollHeight')).toBe(DESKTOP.height);
    }
    await expectFit('200 people are here', 'night-crowd-door');
    for (const type of ['draw', 'start-round']) await send({ type, round: 1 });
    await expectFit('Find your table · 1 of 6', 'night-crowd-tables');
    const { tables } = await host.get<NightRoom>(`/nights/${id}/room`);
    await Promise.all(
      tables.map(({ match }) =>
        send({ type: 'set-result', match, report: { winner: 'red', agentsLeft: 1 + (match % 8) } }),
      ),
    );
    await expectFit('Standings · 1 of 10', 'night-crowd-standings');
  }, 120_000);
});
