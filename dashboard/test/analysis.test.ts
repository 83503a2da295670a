import { avoidMidnight, describeInBrowser, eventually, openTable } from '@tradecraft/testing';
import type { Page } from 'playwright-core';
import { cardsOf, Club } from '../../services/server/test/leagues/club';
import { button, card, expectSound, giveName, pick, says, serverForFile, sitAt } from './at-the-table';

const server = serverForFile();

const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });

describeInBrowser('analysis on a phone', (open) => {
  test('a loser goes from the last move to the turning point in one tap, and tries a clue there', async () => {
    const table = await openTable(server());
    await table.send('red spymaster', { type: 'give-clue', word: 'pirate', count: 3, targets: [0, 1, 8] });
    for (const index of [0, 1, 8, 17]) await table.send('red operative', { type: 'guess', card: index });
    await table.play('lamp', 1, 11, 18);
    await table.play('stripes', 1);
    const page = await sitAt(open, table, 'red operative');
    await pick(page, 24);

    const story = region(page, 'The story of the game');
    await story.getByText('Red picks ZEBRA, the assassin').waitFor();
    await story.getByText('PIRATE finds 3 agents').waitFor();
    await story.getByText('What each clue was meant for').click();
    await story.getByText('for ANCHOR, BARREL and ISLAND').waitFor();
    await story.getByText('not marked; perhaps LANTERN').waitFor();
    await expectSound(page, 'analysis-story');
    await button(page, 'Share').click();
    await eventually(async () =>
      expect(await page.evaluate('document.querySelector("dialog img").naturalWidth')).toBe(1200),
    );
    await expectSound(page, 'analysis-share');
    await page.keyboard.press('Escape');

    await link(page, 'See where it turned').click();
    await region(page, 'A turning point')
      .getByText(/fell from \d+% to 0%.*STRIPES pull toward ZEBRA/)
      .waitFor();
    const pulled = page.getByRole('list', { name: 'The pull of STRIPES' }).getByRole('listitem');
    expect(await pulled.filter({ hasText: 'ZEBRA' }).textContent()).toMatch(/ZEBRA Picked Danger/);
    expect(await page.getByRole('list', { name: 'What else was there' }).getByRole('listitem').count()).toBe(
      3,
    );
    await page.getByLabel('Try a clue of your own here').fill('hawk');
    await button(page, 'Try it').click();
    await page.getByRole('list', { name: 'The pull of HAWK' }).getByText('FALCON').waitFor();
    await expectSound(page, 'analysis-turning-point');

    const slider = page.getByRole('slider');
    await slider.press('ArrowLeft');
    expect(await slider.getAttribute('aria-valuetext')).toMatch(/^Move 9: STRIPES 1\. Red \d+%$/);
    await button(page, 'As text').click();
    await page.getByRole('row', { name: '10 ZEBRA: the assassin Blue 100%' }).waitFor();
    await expectSound(page, 'analysis-as-text');

    await table.person('blue operative').post(`/games/${table.id}/tries`, { clue: 1, cards: [8, 17] });
    await page.goto(`${server().url}/games/${table.id}/replay?watch=guess&move=1`);
    await card(page, 0).click();
    await button(page, 'Guess 1 card').click();
    await says(page, '1 other person tried it, and found 1 on average.');
    await says(page, 'Your kept score in this game: 1 agent from 1 clue.');
    await expectSound(page, 'analysis-guess-along');

    await page.goto(`${server().url}/players/${table.person('red operative').id}`);
    await says(page, 'Small sample');
    await expectSound(page, 'analysis-trends');
  });

  test('a stranger solves the puzzle from a league’s game, which is among its highlights', async () => {
    const club = await Club.found(server(), 2);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    const table = await cup.begin(1);
    const answer = (await cardsOf(table, table.latest.turn!.team!)).slice(0, 2);
    const [miss, ...others] = await cardsOf(table, 'bystander');
    await table.play('xylophone', 2, ...answer, miss!);
    for (const index of [others[0]!, others[1]!, ...(await cardsOf(table, 'assassin'))])
      await table.play('quartz', 1, index);

    await eventually(async () =>
      expect(await server().visitor.get(`${cup.path}/highlights`)).toMatchObject({ games: 1 }),
    );
    const page = await open(`${server().url}${cup.path}?tab=highlights`);
    await link(page, 'XYLOPHONE finds 2 agents').waitFor();
    await expectSound(page, 'analysis-highlights');

    await avoidMidnight();
    await page.goto(server().url);
    await link(page, 'Daily puzzle').first().click();
    await says(page, 'xylophone 2');
    await card(page, miss!).click();
    await button(page, /^Guess /).click();
    await giveName(page, 'Ada');
    await says(page, 'One more miss');
    expect(await page.locator('main').innerHTML()).not.toMatch(/Team 0|data-state="keyed"/);
    await expectSound(page, 'puzzle');

    await pick(page, ...answer);
    await says(page, 'Solved!');
    await eventually(async () =>
      expect(await page.getByLabel('Your result, without spoilers').inputValue()).toMatch(
        /^Tradecraft puzzle \d{4}-\d\d-\d\d ⬜🟩🟩 2\/2 · Streak: 1 day · http:\S+\/puzzle$/,
      ),
    );
    await says(page, '1 of 1 person solved it.');
    await expectSound(page, 'puzzle-solved');
    await page.getByRole('link', { name: /Team 0\d v Team 0\d/ }).click();
    await says(page, 'What XYLOPHONE pulls toward');
  });
});
