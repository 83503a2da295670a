import { DEAL, describeInBrowser, DESKTOP, eventually, openTable } from '@tradecraft/testing';
import type { Locator, Page } from 'playwright-core';
import {
  bandSays,
  button,
  card,
  cardsShownAs,
  expectSound,
  giveClue,
  giveName,
  pick,
  serverForFile,
  sitAt,
} from './at-the-table';

const server = serverForFile();

async function tabTo(page: Page, target: Locator) {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reached ${String(target)}`);
}

describeInBrowser('a classic game', (open) => {
  test('four strangers meet in a lobby, play it out on phones, replay it and start a rematch', async () => {
    const host = await open(server().url);
    await host.getByText('No games are being played').waitFor();
    await expectSound(host, 'home-empty');
    await button(host, 'New game').click();
    await giveName(host, 'Ada');
    await button(host, 'Join as Red spymaster').click();
    await host.getByRole('radio', { name: 'Off' }).check();
    const invite = await host.getByLabel('Invite link', { exact: true }).inputValue();

    async function join(place: string, name: string) {
      const page = await open(invite);
      await button(page, `Join as ${place}`).click();
      await giveName(page, name);
      await host.getByText(name, { exact: true }).waitFor();
      return page;
    }
    const redOperative = await join('Red operative', 'Maximiliane Oberhuber-Featherstonehaugh');
    await host.getByText('Only 2 of you?').waitFor();
    expect(await button(host, 'Start the game').isDisabled()).toBe(true);
    await expectSound(host, 'lobby');
    const red = { spymaster: host, operative: redOperative };
    const blue = {
      spymaster: await join('Blue spymaster', 'Ben'),
      operative: await join('Blue operative', 'Di'),
    };
    await button(blue.operative, 'Start the game').click();

    const redStarts = (await cardsShownAs(host, 'red')).length === 9;
    const [first, second] = redStarts ? [red, blue] : [blue, red];
    const [winner, loser] = redStarts ? (['red', 'blue'] as const) : (['blue', 'red'] as const);
    const [ours, theirs, bystanders] = [
      await cardsShownAs(host, winner),
      await cardsShownAs(host, loser),
      await cardsShownAs(host, 'bystander'),
    ];
    expect([ours.length, theirs.length, bystanders.length]).toEqual([9, 8, 7]);
    expect(await cardsShownAs(first.operative, winner)).toEqual([]);

    await card(first.spymaster, ours[0]).click();
    await card(first.spymaster, ours[1]).click();
    expect(await first.spymaster.getByLabel('Count', { exact: true }).inputValue()).toBe('2');
    await eventually(async () => expect(await first.spymaster.title()).toContain('Your turn'));
    await giveClue(first.spymaster, 'ocean', 2);
    await bandSays(first.operative, '3 guesses left');
    expect(await button(first.operative, 'End turn').isDisabled()).toBe(true);
    await pick(first.operative, ours[0], ours[1]);
    await button(first.operative, 'End turn').click();

    await giveClue(second.spymaster, 'lighthouse', 3);
    await pick(second.operative, theirs[0], bystanders[0]);
    await bandSays(first.spymaster, 'Give a clue');
    await expectSound(first.spymaster, 'play-clue');
    await giveClue(first.spymaster, 'everything', 'unlimited');
    await card(first.operative, ours[2]).click();
    await expectSound(first.operative, 'play-guess');
    await pick(first.operative, ...ours.slice(2).reverse());
    for (const page of [red, blue].flatMap(Object.values))
      await bandSays(page, new RegExp(`${winner} wins`, 'i'));
    await second.operative.getByText(/^Meant: /).waitFor();
    await expectSound(second.operative, 'play-over');

    const viewer = second.operative;
    const covered = viewer.locator('[data-state="covered"]');
    await viewer.getByRole('link', { name: 'Replay' }).click();
    await viewer.getByText('Move 0 of 15').waitFor();
    await button(viewer, 'Next move').click();
    await bandSays(viewer, 'ocean');
    await viewer.keyboard.press('ArrowRight');
    await viewer.getByText('Move 2 of 15').waitFor();
    expect(await covered.count()).toBe(1);
    await viewer.getByRole('slider').fill('7');
    await viewer.waitForURL(/\?move=7$/);
    await viewer.reload();
    await viewer.getByText('Move 7 of 15').waitFor();
    expect(await covered.count()).toBe(4);
    await expectSound(viewer, 'replay');
    await button(viewer, 'To the last move').click();
    await bandSays(viewer, 'wins');

    await button(host, 'Rematch').click();
    await button(host, 'Start the game').waitFor();
    await redOperative.goto(invite);
    await redOperative.getByRole('link', { name: 'Go to the rematch' }).click();
    await button(redOperative, 'Start the game').click();
    expect(await cardsShownAs(redOperative, 'assassin')).toHaveLength(1);
    expect(await cardsShownAs(host, 'assassin')).toEqual([]);

    await host.getByRole('link', { name: 'Tradecraft home' }).click();
    await host.getByText(/wins$/).waitFor();
    await expectSound(host, 'home');
  }, 400_000);

  test('it can be played by keyboard alone, and each move is announced', async () => {
    const table = await openTable(server());
    const spymaster = await sitAt(open, table, 'red spymaster', DESKTOP);
    const operative = await sitAt(open, table, 'red operative', DESKTOP);
    const announced = (text: RegExp) =>
      eventually(async () =>
        expect(await operative.getByRole('status', { name: 'Latest move' }).textContent()).toMatch(text),
      );
    await tabTo(operative, card(operative, 0));

    await tabTo(spymaster, spymaster.getByLabel('Your clue'));
    await spymaster.keyboard.type('treasure');
    for (const key of ['Tab', '9', 'Tab', 'Enter']) await spymaster.keyboard.press(key);
    await announced(/Clue: treasure, 9\. Your guess/);

    const path = ['Right', 'Right', 'Right', 'Right', 'Down Left', 'Left', 'Left', 'Left', ''];
    for (const [step, index] of [0, 1, 2, 3, 4, 8, 7, 6, 5].entries()) {
      await operative.keyboard.press('Space');
      await operative.keyboard.press('Tab');
      await operative.keyboard.press('Enter');
      await announced(new RegExp(`${DEAL.words[index]} was an agent of Red`));
      for (const arrow of path[step].split(' ').filter(Boolean))
        await operative.keyboard.press(`Arrow${arrow}`);
    }
    await announced(/Red wins/);
    await expectSound(spymaster, 'play-over-desk');
  });

  test('a latecomer joins, points at a card for a teammate, chats and resigns', async () => {
    const table = await openTable(server(), { rules: { clock: 'hourglass' } });
    await table.play('treasure', 2);
    const teammate = await sitAt(open, table, 'red operative', DESKTOP);
    const rival = await sitAt(open, table, 'blue operative', DESKTOP);
    const late = await open(`${server().url}/games/${table.id}`);
    await late.getByText('You are watching').waitFor();
    await expectSound(late, 'spectator');
    await button(late, 'Play as Red operative').click();
    await giveName(late, 'Kit');

    await card(late, 3).click();
    await teammate.getByRole('button', { name: 'dragon, Kit' }).waitFor();
    await late.getByRole('tab', { name: 'Chat' }).click();
    await late.getByLabel('Message', { exact: true }).fill('<b>Dragons</b> hoard it');
    await button(late, 'Send').click();
    await teammate.getByText('<b>Dragons</b> hoard it').waitFor();
    await button(rival, 'Turn the hourglass').click();
    await late.getByRole('timer').waitFor();
    await expectSound(late, 'play-chat');
    expect(await card(rival, 3).getAttribute('aria-label')).toBe('dragon');
    expect(await rival.getByText('hoard').count()).toBe(0);

    await button(late, 'Game menu').click();
    await expectSound(late, 'play-menu');
    await button(late, 'Resign…').click();
    await button(late, 'Resign').click();
    await bandSays(rival, 'Blue wins');
  });

  test('the phone vibrates when the turn comes, unless it is muted', async () => {
    const table = await openTable(server());
    const page = await sitAt(open, table, 'red operative');
    await page.evaluate('window.buzzes = 0; navigator.vibrate = () => ++window.buzzes > 0');
    await page.getByRole('tab', { name: 'Players' }).click();
    await table.play('treasure', 1);
    await page.waitForFunction('window.buzzes === 1');

    await button(page, 'Game menu').click();
    await page.getByRole('switch', { name: 'Sound and vibration' }).uncheck();
    await button(page, 'Close').click();
    await pick(page, 17);
    await table.send('blue spymaster', {
      type: 'give-clue',
      word: 'music',
      count: 1,
      turn: (await table.view('blue spymaster')).turn?.number,
    });
    await table.send('blue operative', { type: 'guess', card: 18 });
    await table.play('castle', 1);
    await pick(page, 0);
    expect(await page.evaluate('window.buzzes')).toBe(1);
  });

  test("the key can be hidden, and the TV view never has it, even in a spymaster's browser", async () => {
    const table = await openTable(server());
    await table.play('treasure', 2, 3, 9);
    const page = await sitAt(open, table, 'red spymaster', DESKTOP);
    expect(await cardsShownAs(page, 'assassin')).toEqual([24]);
    await button(page, 'Hide the key').click();
    expect(await card(page, 24).getAttribute('aria-label')).toBe('zebra');
    await button(page, 'Hide the key').click();

    await button(page, 'Game menu').click();
    await button(page, 'TV view').click();
    await button(page, 'Leave the TV view').waitFor();
    expect(await page.locator('[data-state="keyed"]').count()).toBe(0);
    expect(await page.locator('[data-state="covered"]').count()).toBe(2);
    await expectSound(page, 'tv');
  });
});
