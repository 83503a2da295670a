import { describeInBrowser, DESKTOP, eventually } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import type { Locator, Page } from 'playwright-core';
import { Club } from '../../services/server/test/leagues/club';
import { button, card, expectSound, serverForFile } from './at-the-table';

const server = serverForFile();

const text = (page: Page, words: RegExp) => page.locator('main').getByText(words).first();
const tab = (within: Page | Locator, name: string) => within.getByRole('tab', { name }).click();

describeInBrowser('disclosure', (open) => {
  test('hidden text leaves open pages and comes back, and a link keeps its viewpoint', async () => {
    const club = await Club.found(server(), 2);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    const table = await cup.begin(1);
    const rival = table.latest.turn?.team === 'red' ? 'blue' : 'red';
    await table.play('zephyr', 2);
    await table.send(`${rival} spymaster`, { type: 'challenge-clue', rule: 'form', note: 'You oaf' });
    await table.send(club.moderator, { type: 'rule-on-clue', verdict: 'valid', note: 'Zephyr is a wind' });
    await table.send(`${rival} operative`, { type: 'resign' });
    const game = `${server().url}/games/${table.id}`;
    const { guesser } = club.team(1);
    await guesser.post(`/games/${table.id}/chat`, {
      id: randomUUID(),
      channel: 'table',
      text: 'Well played',
    });

    const replay = await open(`${game}/replay?move=3&as=operative`);
    const chat = await open(game, { viewport: DESKTOP });
    const match = await open(`${server().url}${cup.path}/matches/1`);
    const staff = await open(game, club.moderator);
    await text(replay, /Zephyr is a wind/).waitFor();
    await text(chat, /Well played/).waitFor();
    await text(match, /Guesser 1/).waitFor();

    const act = async (label: string) => {
      await button(staff, `${label}…`).last().click();
      await button(staff, label).click();
    };
    await button(staff, 'Repairs').click();
    const repairs = staff.getByRole('dialog');
    await tab(repairs, 'Clues');
    await act('Hide the clue');
    await text(replay, /\[hidden\] is a wind/).waitFor();
    await tab(repairs, 'Notes');
    await act('Hide the note');
    await club.moderator.post(`/people/${guesser.id}/hidden-name`, { game: table.id });
    for (const page of [replay, chat, match])
      await text(page, /zephyr|You oaf|Guesser 1/i).waitFor({ state: 'detached' });
    await button(staff, 'Show the note again…').waitFor();
    await expectSound(staff, 'disclosure-notes');

    await act('Show the note again');
    await text(replay, /You oaf/).waitFor();
    await tab(repairs, 'People');
    await act('Allow the name again');
    await text(match, /Guesser 1/).waitFor();
    await tab(repairs, 'Chat');
    await act('Hide the line');
    await text(chat, /Well played/).waitFor({ state: 'detached' });
    await act('Show the line again');
    await text(chat, /Well played/).waitFor();

    await tab(replay, 'Share');
    await expectSound(replay, 'disclosure-replay');
    await replay.goto(await replay.getByLabel('Link to this move').inputValue());
    await card(replay, 0).waitFor();
    expect(await replay.locator('[data-state="keyed"]').count()).toBe(0);
    await tab(repairs, 'Clues');
    await act('Show the clue again');
    await text(replay, /Zephyr is a wind/).waitFor();
  });

  test("an organiser's venue screen is delayed, and each table's label is true", async () => {
    const club = await Club.found(server(), 4, { visibility: 'private' });
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    const [first, second] = await cup.nextRound();
    await cup.begin(first!.number);
    await cup.table(second!.number);
    const venue = await open(`${server().url}/venue?tournament=${cup.id}&seconds=600`, club.organiser);
    await venue.getByRole('heading', { name: 'Pairings' }).waitFor();
    await button(venue, 'Next slide').click();

    await club.organiser.call('PATCH', cup.path, { rules: { spectatorDelaySeconds: 300 } });
    await (await cup.begin(second!.number)).play('ocean', 1);
    await venue.getByRole('listitem').filter({ hasText: 'Shown 5:00 late' }).getByText('Match 2').waitFor();
    await venue.getByRole('listitem').filter({ hasText: 'Shown live' }).getByText('Match 1').waitFor();
    await eventually(async () =>
      expect(await venue.getByRole('img', { name: /agents left/ }).count()).toBe(2),
    );
    expect(await venue.getByText('behind the tables').count()).toBe(0);
    await expectSound(venue, 'disclosure-venue');
  });
});
