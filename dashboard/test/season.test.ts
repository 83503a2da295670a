import { DAY_MS, WEEK_MS } from '@tradecraft/contracts';
import { describeInBrowser, screenshots } from '@tradecraft/testing';
import type { Page } from 'playwright-core';
import { Club, thisWeek } from '../../services/server/test/leagues/club';
import { button, cardsShownAs, expectSound, giveClue, pick, says, serverForFile } from './at-the-table';

const server = serverForFile();
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

async function sayFree(page: Page, from: string, until: string) {
  await link(page, 'Set my availability').click();
  await button(page, 'Mon').click();
  await page.getByLabel('Monday, from').selectOption(from);
  await page.getByLabel('Monday, until').selectOption(until);
  for (const day of ['Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun']) await button(page, day).click();
}

async function getReady(page: Page, spymaster: string, operative: string) {
  await link(page, 'Go to the game').click();
  await page.getByRole('group', { name: spymaster }).getByLabel('Spymaster').check();
  await page.getByRole('group', { name: operative }).getByLabel('Operative').check();
  await button(page, 'We are ready').click();
}

describeInBrowser('a week of a season', (open) => {
  const season = async (teams: number) => {
    const club = await Club.found(server(), teams, { timeZone: 'UTC' });
    const plan = { autoPublish: true, graceMinutes: 15 };
    const cup = await club.plan({ ...plan, stages: [{ format: 'round-robin', schedule: thisWeek() }] });
    await cup.table(1);
    return { club, cup };
  };

  test('two phones in different zones arrange a match and play it', async () => {
    const { club, cup } = await season(4);
    const match = await cup.match(1);
    const [home, away] = [club.crew(match.home.team?.id), club.crew(match.away.team?.id)];
    // Neither zone changes its clocks, so the times below hold all year.
    const tokyo = await open(server().url, { token: home.captain.token, timeZone: 'Asia/Tokyo' });
    const nairobi = await open(server().url, { token: away.captain.token, timeZone: 'Africa/Nairobi' });
    await says(tokyo, `Your match against ${away.name} needs a time`);
    await expectSound(tokyo, 'season-home');

    await sayFree(tokyo, '20:00', '23:00');
    await button(tokyo, 'Add time away').click();
    await expectSound(tokyo, 'season-availability');
    await button(tokyo, 'Remove this time away').click();
    await sayFree(nairobi, '16:00', '19:00');
    for (const page of [tokyo, nairobi]) {
      await button(page, 'Save my availability').click();
      await page.getByRole('heading', { name: 'My matches' }).waitFor();
    }
    await expectSound(tokyo, 'season-my-matches');

    await button(tokyo, 'Offer times').click();
    await tokyo
      .getByRole('checkbox', { name: /22:00.*16:00.*Nairobi/, checked: true })
      .first()
      .waitFor();
    await expectSound(tokyo, 'season-offer-form');
    await button(tokyo, 'Offer these 3 times').click();

    await link(nairobi, 'Match details').click();
    await nairobi.getByRole('heading', { level: 1, name: `${home.name} v ${away.name}` }).waitFor();
    await nairobi
      .getByRole('listitem')
      .filter({ hasText: /16:00.*22:00.*Tokyo/ })
      .first()
      .waitFor();
    await nairobi.getByLabel('Your message').fill('Later in the week suits us better.');
    await button(nairobi, 'Send').click();
    await says(nairobi, 'just now');
    await expectSound(nairobi, 'season-offer');
    await button(nairobi, 'Offer other times').click();
    await button(nairobi, /^Offer (this time|these \d times)$/).click();
    await button(tokyo, /^Accept .*22:00/)
      .first()
      .click();
    await says(nairobi, /^Starts .*16:00/);

    const mate = await open(server().url, { token: home.guesser.token, timeZone: 'Asia/Tokyo' });
    await says(mate, /Tell your captain whether you can play .*22:00/);
    await button(mate, 'I can').click();
    await link(tokyo, 'Match details').click();
    await says(tokyo, `Can: ${home.guesser.name}`);
    await says(tokyo, 'Later in the week suits us better.');
    await expectSound(tokyo, 'season-agreed');

    const move = { type: 'propose-time', match: 1, startsAt: Date.now() + 86_400_000 } as const;
    await says(tokyo, /^Scheduled$/);
    await cup.send(move, away.captain);
    await says(tokyo, 'Move requested');
    expect(await tokyo.getByText(/^(Scheduled|Time offered)$/).count()).toBe(0);
    await button(tokyo, 'Keep the present time').click();
    await says(tokyo, /^Scheduled$/);

    await getReady(tokyo, home.captain.name, home.guesser.name);
    await getReady(nairobi, away.captain.name, away.guesser.name);
    await link(mate, 'Go to the game').click();
    const [assassin = -1] = await cardsShownAs(tokyo, 'assassin');
    await giveClue(tokyo, 'xylophonist', 1);
    await pick(mate, assassin);
    await link(nairobi, 'Back to the match').click();
    await says(nairobi, `${away.name} won 1–0`);
  }, 240_000);

  test('the organiser sees who is silent, reminds them, extends their windows and postpones a round', async () => {
    const { club, cup } = await season(8);
    const [, offered, agreed] = await cup.matches('round=1');
    const startsAt = Date.now() + 2 * DAY_MS;
    for (const { number, home } of [offered!, agreed!])
      await cup.send({ type: 'propose-time', match: number, startsAt }, club.crew(home.team?.id).captain);
    const answer = { type: 'answer-proposal', match: 3, startsAt, accept: true } as const;
    await cup.send(answer, club.crew(agreed!.away.team?.id).captain);
    await cup.play(4, (await cup.match(4)).home.team!.id);

    const page = await open(`${server().url}/leagues/${club.id}/week`, { token: club.organiser.token });
    await page
      .getByRole('group', { name: 'Times offered (1)' })
      .getByText(`Waiting for ${offered!.away.label}`)
      .waitFor();
    await button(page, 'Remind the silent teams (3)').click();
    await says(page, 'Reminded just now');
    await says(page, 'You can send another an hour after it.');
    await expectSound(page, 'season-week');
    await button(page, 'Extend the windows').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Extend the windows' }).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect((await cup.match(1)).story.at(-1)?.kind).toBe('extended');

    await link(page, 'Open the tournament').click();
    await says(page, '“Round 2” is published by itself.');
    await page.getByRole('tab', { name: 'Matches' }).click();
    await page.getByLabel('Round', { exact: true }).selectOption({ label: 'Round 2' });
    await page.getByRole('heading', { name: 'Round 2', exact: true }).waitFor();
    await expectSound(page, 'season-tournament');
    const tabs = page.getByRole('tablist');
    expect(await tabs.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);

    const lastRound = async () => (await cup.view()).stages[0]!.rounds.at(-1)!.startsAt!;
    const before = await lastRound();
    await button(page, 'Postpone').click();
    const time = page.getByLabel('New time');
    await time.fill(new Date(Date.parse(`${await time.inputValue()}Z`) + WEEK_MS).toISOString().slice(0, 16));
    await screenshots(page, 'season-postpone');
    await button(page, 'Move the round').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(Math.round(((await lastRound()) - before) / DAY_MS)).toBe(7);
  }, 240_000);
});
