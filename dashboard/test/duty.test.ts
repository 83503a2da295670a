import type { Colour } from '@tradecraft/contracts';
import { type Client, describeInBrowser } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { Club } from '../../services/server/test/leagues/club';
import { told } from '../../services/server/test/notifications/inboxes';
import { bandSays, button, expectSound, says, serverForFile, sitAt } from './at-the-table';

const server = serverForFile();

async function match() {
  const club = await Club.found(server(), 2, { rules: { caseSeconds: 600 } });
  const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
  await cup.nextRound();
  return { club, cup };
}

const sidesOf = (first: unknown): [Colour, Colour] => (first === 'red' ? ['red', 'blue'] : ['blue', 'red']);

describeInBrowser('rulings when the volunteers are asleep', (open) => {
  const visit = ({ url, token }: Client, path: string) => open(url + path, { token });

  test('a protest is reviewed later on a phone, and changes the result and the table', async () => {
    const { club, cup } = await match();
    await club.moderator.call('PUT', '/precedents/guidance', {
      league: club.id,
      rule: 'part',
      text: 'Shared stems count.',
    });
    const table = await cup.begin(1);
    const [giver, rival] = sidesOf(table.latest.turn?.team);
    await table.play('seahorse', 1);
    const player = await sitAt(open, table, `${rival} operative`);
    await button(player, /^Challenge/).click();
    await player.getByRole('dialog').getByText('No moderator is on duty.').waitFor();
    await says(player, 'In this league: Shared stems count.');
    await player.getByText('Play on under protest').click();
    await expectSound(player, 'duty-protest');
    await button(player, /^Part of a compound/).click();
    await says(player, 'Play went on under protest');
    const { fixture } = await table.send(`${rival} operative`, { type: 'resign' });
    await says(player, 'This result is provisional.');
    await expectSound(player, 'duty-provisional');

    const wronged = club.crew(fixture?.squads[rival].id).name;
    const standings = await visit(club.team(1).captain, `/tournaments/${cup.id}?tab=standings`);
    const leader = standings.getByRole('row').nth(1);
    await leader.getByText('Provisional').waitFor();
    expect(await leader.innerText()).not.toContain(wronged);

    const phone = await visit(club.moderator, '/desk');
    await phone.getByRole('link', { name: 'Missed (1)' }).click();
    await says(phone, 'The result is provisional until');
    await expectSound(phone, 'duty-missed');
    await phone.getByRole('link', { name: /^Review seahorse/ }).click();
    await button(phone, /^Invalid/).click();
    await phone.getByLabel('The result').selectOption({ value: 'amend' });
    await says(phone, 'What changes');
    await phone.getByLabel('Note').fill('HORSE is on the table');
    await expectSound(phone, 'duty-review');
    await button(phone, 'Confirm: change the winner').click();
    await says(phone, 'SEAHORSE is an invalid clue');

    await bandSays(player, new RegExp(`${wronged}.* wins`));
    await says(player, /A review of .?SEAHORSE.? gives the game to/);
    expect(await button(player, /^Appeal/).count()).toBe(0);
    await expectSound(player, 'duty-changed');
    await button(await sitAt(open, table, `${giver} operative`), 'Appeal the new result').waitFor();
    await leader.getByText(wronged).waitFor();
    await leader.getByText('Provisional').waitFor({ state: 'hidden' });

    const book = await visit(club.organiser, `/precedents?league=${club.id}`);
    await button(book, 'Overrule…').click();
    await book.getByLabel('Reason').fill('HORSE was covered by then');
    await button(book, 'Overrule').click();
    await says(book, /Overruled by .?Organiser/);
    await expectSound(book, 'duty-book');
    await button(book, 'Start from another book…').click();
    await expectSound(book, 'duty-adopt');
    await book.goto(`${club.organiser.url}/precedents?league=${club.id}&tab=guidance`);
    await says(book, 'Shared stems count.');
    await expectSound(book, 'duty-guidance');

    const visitor = await open(`${server().url}/precedents`);
    await visitor.getByLabel('League', { exact: true }).selectOption(club.id);
    await says(visitor, 'Found to break the rule “Part of a compound”.');
    await expectSound(visitor, 'duty-visitor');
  });

  test('a paged moderator rules in time, and is warned before contradicting the book', async () => {
    const { club, cup } = await match();
    const rulings = [
      { at: 1_790_000_000_000, clue: 'ocean', words: [], verdict: 'invalid', rule: 'letters' },
    ];
    const book = { league: 'Old League', guidance: {}, pairs: [], rulings };
    await club.organiser.post(`/precedents/imports?league=${club.id}`, Buffer.from(JSON.stringify(book)));
    const phone = await visit(club.moderator, `/tournaments/${cup.id}/matches/1`);
    await button(phone, 'I’ll moderate this match').click();
    await says(phone, /Moderated by .?Moderator/);
    await expectSound(phone, 'duty-match');
    await phone.goto(`${club.moderator.url}/desk`);
    await button(phone, 'Go on duty…').click();
    await button(phone, 'Go on duty').click();
    await says(phone, 'You are on duty');
    await expectSound(phone, 'duty-desk');
    await phone.goto('about:blank');

    const table = await cup.begin(1);
    const [giver, rival] = sidesOf(table.latest.turn?.team);
    const spymaster = await sitAt(open, table, `${giver} spymaster`);
    await spymaster.getByLabel('Your clue').fill('ocean');
    await says(spymaster, 'Ruled invalid before');
    await expectSound(spymaster, 'duty-spymaster');
    await button(spymaster, 'Give clue').click();
    const player = await sitAt(open, table, `${rival} operative`);
    await button(player, /^Challenge/).click();
    await button(player, /^About letters/).click();
    await says(player, 'The moderator on duty has been called.');
    await button(player, 'Play on under protest').waitFor();
    await expectSound(player, 'duty-called');

    await phone.goto(club.moderator.url + (await told(club.moderator, 'case-opened')).path);
    await says(player, 'A moderator is here');
    await says(phone, 'Rule in question: About letters.');
    await button(phone, /^Valid/).click();
    await says(phone, 'This goes against the book.');
    await expectSound(phone, 'duty-against');
    await button(phone, 'Confirm: valid').click();
    await says(player, 'OCEAN is a valid clue');

    const figures = await visit(club.organiser, '/desk/figures');
    await says(figures, '1 of 1 challenge got a ruling at the table.');
    await expectSound(figures, 'duty-figures');
  });

  test('a chat line is reported, its author banned, and both are told', async () => {
    const { club, cup } = await match();
    const table = await cup.table(1);
    const [reporter, culprit] = [club.team(1).guesser, club.team(2).guesser];
    await culprit.post(`/games/${table.id}/chat`, {
      id: randomUUID(),
      channel: 'table',
      text: 'You lot are hopeless',
    });
    const page = await visit(reporter, `/games/${table.id}`);
    await button(page, /^Report this line/).click();
    await page.getByLabel('What happened?').fill('The third time tonight.');
    await expectSound(page, 'duty-report');
    await button(page, 'Send the report').click();

    const desk = await visit(club.moderator, (await told(club.moderator, 'report-filed')).path);
    await says(desk, 'You lot are hopeless');
    await expectSound(desk, 'duty-reports');
    await desk.getByRole('link', { name: 'Player’s file' }).click();
    await button(desk, 'Ban from the league…').click();
    await desk.getByLabel('Reason').fill('Insulting opponents');
    await button(desk, 'Ban from the league').click();
    await button(desk, 'Close the report…').click();
    await button(desk, 'Close the report').click();
    await says(desk, /Closed by/);
    await expectSound(desk, 'duty-file');
    await desk.goto(`${club.moderator.url}/desk/reports`);
    await button(desk, 'Warn or ban a player…').click();
    const unreported = desk.getByRole('dialog').locator(`a[href*="${club.team(2).captain.id}"]`);
    await unreported.waitFor();
    await expectSound(desk, 'duty-find');
    await unreported.click();
    await button(desk, 'Ban from the league…').waitFor();

    await page.goto(reporter.url + (await told(reporter, 'report-answered')).path);
    await says(page, 'Action taken');
    const banned = await visit(culprit, (await told(culprit, 'sanction')).path);
    await says(banned, 'Insulting opponents');
    await expectSound(banned, 'duty-own');
  });
});
