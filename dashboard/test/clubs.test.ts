import type { LeagueView, PoolView, SeasonView } from '@tradecraft/contracts';
import { type Client, describeInBrowser } from '@tradecraft/testing';
import type { Page } from 'playwright-core';
import { Club, Cup, favourite } from '../../services/server/test/leagues/club';
import { button, expectSound, giveName, says, serverForFile } from './at-the-table';

const server = serverForFile();

const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

const RULEBOOK = `# Conduct

Be **kind**. <img src="x" onerror="document.title='hacked'"> <b>raw</b>

- [Our chat](https://chat.example/room) and [a trap](javascript:alert(1))
- ![the cup](https://pictures.example/cup.png)`;

describeInBrowser('running a club', (open) => {
  async function visit(path: string, who?: Client) {
    const page = await open(`${server().url}${path}`, { token: who?.token });
    page.setDefaultTimeout(12_000);
    return page;
  }

  test('a captain invites, recruits and borrows players under the organiser’s rules', async () => {
    const club = await Club.found(server(), 2);
    const league = `/leagues/${club.id}`;
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();

    const solo = await visit(`${league}?tab=pool`);
    await solo.getByLabel('About you').fill('Free on most evenings, and I have played for two years.');
    await expectSound(solo, 'clubs-pool-join');
    await button(solo, 'Join the pool').click();
    await giveName(solo, 'Sam Okonkwo-Lindqvist');
    await says(solo, 'You are in the pool.');

    const organiser = await visit(`${league}/settings`, club.organiser);
    await organiser.getByLabel('Most players').fill('5');
    await organiser.getByLabel('Lock rosters on').fill('2127-03-01T18:00');
    await organiser.getByRole('switch', { name: /Organisers approve/ }).check();
    await button(organiser, 'Save the roster rules').click();
    await says(organiser, 'Roster rules saved.');
    await expectSound(organiser, 'clubs-roster-rules');

    const captain = await visit(`${cup.path}/matches/1`, club.team(1).captain);
    await button(captain, 'Ask for a substitute').click();
    await captain.getByLabel('Note for the pool').fill('We need an operative.');
    await inDialog(captain, 'Ask the pool');
    await says(captain, 'Nobody has accepted yet.');

    const rival = await visit(`${league}?tab=pool`, club.team(2).captain);
    await button(rival, /^Offer Sam/).click();
    await says(rival, 'Place offered');
    await expectSound(rival, 'clubs-pool');

    await solo.goto(`${server().url}/me/matches`);
    await says(solo, 'Team 02 would like you to join them');
    await expectSound(solo, 'clubs-requests');
    await button(solo, 'No, thanks').click();
    await button(solo, 'I’ll play').click();
    await solo.getByRole('link', { name: 'Go to the game' }).waitFor();
    await says(captain, 'Sam Okonkwo-Lindqvist plays for Team 01');
    await expectSound(captain, 'clubs-substitute');

    await captain.goto(`${server().url}${league}`);
    await link(captain, 'My team');
    await button(captain, 'Invite by link').click();
    const friend = await open(await captain.getByLabel('Invitation link', { exact: true }).inputValue());
    await button(friend, 'Ask to join Team 01').waitFor();
    await expectSound(friend, 'clubs-invitation');
    await button(friend, 'Ask to join Team 01').click();
    await giveName(friend, 'Ada');
    await says(friend, 'You have asked to join');

    await organiser.goto(`${server().url}${league}`);
    await button(organiser, 'Review the changes').click();
    await says(organiser, 'Ada joins by the invitation link');
    await expectSound(organiser, 'clubs-approvals');
    await button(organiser, 'Approve').click();

    await button(captain, 'Make Ada captain').waitFor();
    await expectSound(captain, 'clubs-team');
    await button(captain, 'Make Ada captain').click();
    await inDialog(captain, 'Make captain');
    await button(captain, 'Leave the team').waitFor();
  });

  test('someone signs up alone by the link, which later leads to the team that took them', async () => {
    const club = await Club.found(server(), 2);
    const league = `/leagues/${club.id}`;
    const { signUps } = await club.organiser.call<LeagueView>('PUT', `${league}/sign-up-link`);
    const page = await visit(signUps?.path ?? '');
    await page.getByRole('radio', { name: 'With a team' }).press('ArrowRight');
    await button(page, 'Join the pool').click();
    await giveName(page, 'Sam');
    await page.getByRole('link', { name: 'See the league', exact: true }).waitFor();
    await expectSound(page, 'clubs-alone');

    const { id, captain } = club.team(1);
    const { members } = await captain.get<PoolView>(`${league}/pool`);
    await captain.post(`${league}/teams/${id}/roster-changes`, { kind: 'recruit', person: members?.[0]?.id });
    await link(page, 'Go to my matches');
    await button(page, 'Join the team').click();
    await page.getByRole('link', { name: 'My team', exact: true }).waitFor();
    await page.goto(`${server().url}${signUps?.path}`);
    await says(page, 'You play for Team 01');
  });

  test('existing tournaments become divisions under their own names, and the overview stays short', async () => {
    const club = await Club.found(server(), 12);
    for (const [level, name] of ['Gold', 'Silver'].entries()) {
      const teams = club.crews.slice(level * 6, level * 6 + 6).map(({ id }) => id);
      await (await club.plan({ stages: [{ format: 'round-robin' }] }, { name, teams })).nextRound();
    }
    const page = await visit(`/leagues/${club.id}?tab=devices`, club.organiser);
    await page.getByRole('heading', { name: 'Devices', exact: true }).waitFor();
    await expectSound(page, 'clubs-devices');
    await tab(page, 'Seasons');
    await button(page, 'Use existing tournaments').click();
    await page.getByLabel('Tournament of division 1').selectOption('Gold');
    await page.getByLabel('Tournament of division 2').selectOption('Silver');
    await expectSound(page, 'clubs-adopt');
    await inDialog(page, 'Make the season');
    await page.getByRole('link', { name: /^Silver.*6 teams/ }).waitFor();

    const player = await visit(`/leagues/${club.id}`, club.team(12).guesser);
    const matches = player.getByRole('link', { name: /Round 1/ });
    await button(player, 'Show all 6').waitFor();
    expect(await matches.count()).toBe(3);
    expect(await player.getByRole('table').allInnerTexts()).toEqual([expect.stringContaining('Team 12')]);
    await expectSound(player, 'clubs-overview');
    await button(player, 'Show all 6').press('Enter');
    await button(player, 'Show fewer').waitFor();
    expect(await matches.count()).toBe(6);

    // Labels a good deal longer than any language's.
    const overflow = await player.getByRole('tablist').evaluate((list) => {
      for (const each of list.children) each.append(' and more');
      return list.scrollWidth - list.clientWidth;
    });
    expect(overflow).toBe(0);
  });

  test('an organiser sets up divisions, writes to the league, and starts the next season', async () => {
    const club = await Club.found(server(), 8);
    const league = `/leagues/${club.id}`;
    await club.organiser.call('PATCH', `${league}/teams/${club.team(3).id}`, {
      name: 'Team 03, the Order of the Very Long Name',
    });
    const page = await visit(league, club.organiser);
    await link(page, 'Set up a season');
    await button(page, 'Add a division').click();
    await page.getByLabel('Name of division 1').fill('Premier');
    await page.getByLabel('Teams that go up and down').fill('1');
    await expectSound(page, 'clubs-new-season');
    await button(page, 'Go on to the teams').click();
    await page.getByLabel('Division of Team 02').selectOption('Premier');
    const five = page.getByText('5 teams', { exact: true });
    await five.waitFor();
    await page.getByLabel('Division of Team 07').selectOption('Division 2');
    await five.waitFor({ state: 'detached' });

    // The results are typed in below, so the rounds needn't wait for their dates.
    const draft = new URL(page.url()).pathname;
    const plan = { stages: [{ format: 'round-robin' }] };
    await club.organiser.call('PATCH', draft, { plan });
    await button(page, 'Start the season').click();
    await inDialog(page, 'Start the season');
    await says(page, 'Season 1: Premier');

    await button(page, 'Announce').click();
    await page.getByLabel('Headline').fill('Welcome to the season');
    await page.getByLabel('Details').fill('Matches are on **Thursdays**.');
    await inDialog(page, 'Post and tell everyone');
    await tab(page, 'Rulebook');
    await button(page, 'Write the rulebook').click();
    await page.getByRole('textbox', { name: 'Rulebook' }).fill(RULEBOOK);
    await button(page, 'Save the rulebook').click();
    await says(page, 'Last changed on');
    await page.getByRole('heading', { name: 'Conduct' }).waitFor();
    await says(page, '<b>raw</b>');
    expect(await page.getByRole('tabpanel').locator('img, [href^="javascript"]').count()).toBe(0);
    await expectSound(page, 'clubs-rulebook');

    const { divisions } = await club.organiser.get<SeasonView>(draft);
    const cups = divisions.map(({ tournament }) => new Cup(club, tournament!.id));
    async function enter(cup: Cup, matches: Awaited<ReturnType<Cup['matches']>>) {
      for (const match of matches)
        await cup.send({
          type: 'set-result',
          match: match.number,
          ruling: { kind: 'entered', games: [{ winner: favourite(match) }] },
        });
    }
    for (const cup of cups) await enter(cup, await cup.nextRound());
    const [live] = await cups[0]!.nextRound();
    await cups[1]!.nextRound();
    await cups[0]!.begin(live!.number);
    const player = await visit(league, club.team(1).captain);
    await player.getByRole('link', { name: 'Watch' }).waitFor();
    await says(player, 'Thursdays');
    await says(player, 'Goes down');
    await expectSound(player, 'clubs-home');

    for (const cup of cups) {
      await enter(cup, await cup.matches('round=2'));
      await enter(cup, await cup.nextRound());
    }
    await tab(page, 'Seasons');
    await says(page, 'Season 1 is over');
    await expectSound(page, 'clubs-seasons');
    await button(page, 'Start the next season').first().click();
    await inDialog(page, 'Copy it and ask the teams');
    await says(page, 'Relegated');

    await says(player, 'Champions');
    await button(player, 'Not this season').click();
    await says(page, 'Stays up');
    await expectSound(page, 'clubs-next-season');
    await button(page, 'Start the season').click();
    await inDialog(page, 'Start the season');
    await says(player, 'Season 2: Premier');
  });
});
