import type { GameRecord, Identity, ImportReport } from '@tradecraft/contracts';
import { DEAL, describeInBrowser, eventually, openTable } from '@tradecraft/testing';
import type { Page } from 'playwright-core';
import { asLines, shortGame } from '../../services/server/test/archive/records';
import { bandSays, button, card, cardsShownAs, expectSound, serverForFile } from './at-the-table';

const server = serverForFile();

const OWLS = 'The Honourable Society of Double Agents';

/** Each move with the seconds that it took. Red is ahead until it meets the assassin. */
const MOVES: [GameRecord['moves'][number], number][] = [
  [{ type: 'give-clue', team: 'red', word: 'pirate', count: 3, targets: [0, 1, 8] }, 83],
  [{ type: 'guess', team: 'red', card: 0 }, 12],
  [{ type: 'guess', team: 'red', card: 1 }, 5],
  [{ type: 'guess', team: 'red', card: 2 }, 20],
  [{ type: 'timeout', team: 'red' }, 60],
  [{ type: 'give-clue', team: 'blue', word: 'lamp', count: 1, targets: [11] }, 30],
  [{ type: 'challenge-clue', team: 'red', rule: 'form' }, 4],
  [{ type: 'rule-on-clue', verdict: 'valid', rule: 'form', how: 'moderator' }, 45],
  [{ type: 'guess', team: 'blue', card: 11 }, 7],
  [{ type: 'guess', team: 'blue', card: 3 }, 9],
  [{ type: 'give-clue', team: 'red', word: 'wildlife', count: 1, targets: [5] }, 41],
  [{ type: 'guess', team: 'red', card: 24 }, 15],
];

const GAME: GameRecord = {
  mode: 'classic',
  deal: DEAL,
  teams: { red: OWLS, blue: 'Foxes' },
  moves: MOVES.map(([move]) => move),
  times: MOVES.map((_, move) => MOVES.slice(0, move + 1).reduce((sum, [, took]) => sum + took * 1000, 0)),
  result: { winner: 'blue', reason: 'assassin' },
};

async function replayOf(record: GameRecord) {
  const admin = await server().admin();
  const { games, problems } = await admin.post<ImportReport>(
    '/archive/imports',
    Buffer.from(asLines(record)),
  );
  expect(problems).toEqual([]);
  return `${server().url}/games/${games[0]?.id}/replay`;
}

const choose = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const atMove = (page: Page, text: string) => page.getByText(`Move ${text}`, { exact: true }).waitFor();
const textOf = async (page: Page, role: 'list' | 'region', name: string) =>
  (await page.getByRole(role, { name, exact: true }).textContent()) ?? '';

async function swipeLeft(page: Page) {
  const { x = 0, y = 0 } = (await card(page, 13).boundingBox()) ?? {};
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x - 120, y }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a link to a game or a move unfurls with a title that gives no result away', async () => {
  const link = await replayOf({ ...GAME, teams: { red: '<Owls> & $&', blue: 'Foxes' } });
  const tagsOf = async (url: string) => {
    const html = await (await fetch(url)).text();
    return [...html.matchAll(/property="og:(?:title|description)" content="([^"]*)"/g)].map(
      ([, text]) => text,
    );
  };
  const owls = '&#60;Owls&#62; &#38; $&#38;';
  expect(await tagsOf(link)).toEqual([
    `${owls} v Foxes · Classic`,
    'A game of Codenames, clue by clue. Replay it, or guess along.',
  ]);
  expect(await tagsOf(`${link}?move=12`)).toEqual([
    `Move 12 of ${owls} v Foxes · Classic`,
    `${owls} gave the clue WILDLIFE 1. What would you guess?`,
  ]);
});

describeInBrowser('the replay viewer', (open) => {
  test('a game is studied by keys, swipes and autoplay, with no request after the first', async () => {
    const page = await open(await replayOf(GAME));
    await atMove(page, '0 of 12');
    await page.getByText('Chance to win').waitFor();
    // The analysis is asked for until its words are ready.
    const requests: string[] = [];
    page.on(
      'request',
      (request) => /\/api\/(?!.*analysis$)/.test(request.url()) && requests.push(request.url()),
    );

    const timeline = await textOf(page, 'list', 'Moves');
    expect(timeline).toMatch(/PIRATE 31:23.*runs out of time1:00.*challenges.*Challenge rejected.*0:45/);
    // The 45 seconds of the review are not the operative's.
    expect(timeline).toContain('LANTERN: a blue agent0:11');
    await eventually(async () =>
      expect(await page.locator('section:has(h2) li').allTextContents()).toEqual([
        expect.stringMatching(/^1PIRATE finds 3 agents \(\d+%\s→\s\d+%\)$/),
        expect.stringContaining(`2Foxes gives DRAGON to ${OWLS}`),
        expect.stringContaining(`3${OWLS} picks ZEBRA, the assassin`),
      ]),
    );

    await page.keyboard.press('Shift+ArrowRight');
    await bandSays(page, 'pirate');
    await swipeLeft(page);
    await atMove(page, '2 of 12');
    await page.getByRole('slider').fill('4');
    expect(await textOf(page, 'region', 'This move')).toMatch(
      /Meantanchorbarrelisland, not guessed\.Guessed.*anchor.*as meant.*candle, an agent of [^,]*\.$/,
    );
    expect(await cardsShownAs(page, 'assassin')).toEqual([24]);
    await expectSound(page, 'viewer');

    await choose(page, 'Blue spymaster');
    expect(await cardsShownAs(page, 'assassin')).toEqual([24]);
    expect(await textOf(page, 'region', 'This move')).toContain('Meantanchorbarrel1 still on the board');
    await choose(page, 'Operative');
    expect(await page.locator('[data-state="keyed"]').count()).toBe(0);

    await openTab(page, 'Clues');
    await page.getByRole('row', { name: 'Found as meant 2 of 4 1 of 1' }).waitFor();
    await page.getByLabel('Speed').selectOption('4');
    await button(page, 'Play').click();
    await bandSays(page, 'Foxes wins');
    await button(page, 'Play').waitFor();
    expect(requests).toEqual([]);
    await expectSound(page, 'viewer-clues');

    await openTab(page, 'Share');
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download the record' }).click();
    const [bytes] = (await (await (await download).createReadStream()).toArray()) as Buffer[];
    expect(JSON.parse(String(bytes))).toMatchObject(GAME);
  });

  test('without spoilers, move 3 shows no winner and no final board anywhere on the page', async () => {
    const page = await open(`${await replayOf(GAME)}?watch=spoiler-free&move=3`);
    await atMove(page, '3');
    await page.keyboard.press('End');
    for (const tab of ['Moves', 'Analysis', 'Clues', 'Share', 'Deal check']) {
      await openTab(page, tab);
      const markup = (await page.locator('main').innerHTML()) + (await page.title());
      expect(markup).not.toMatch(/wins|assassin|wildlife|lamp|of 12|data-state="keyed"/i);
      expect(await page.locator('[data-state="covered"]').count()).toBe(2);
    }
    expect(await page.getByRole('slider').getAttribute('max')).toBe('3');
  });

  test('guessing along scores a try by the key, up to its first miss, beside what the team did', async () => {
    const page = await open(await replayOf(GAME));
    await choose(page, 'Guess along');
    for (const index of [8, 17, 0]) await card(page, index).click();
    expect(await page.locator('[data-state="keyed"], [data-state="covered"]').count()).toBe(0);
    await expectSound(page, 'guess-along');
    await button(page, 'Guess 3 cards').click();
    await page.getByText('They beat you, 3 to 1.').waitFor();
    expect(await textOf(page, 'region', 'Guess along')).toMatch(
      /You island.*as meant\. rocket, a bystander\.They/,
    );
    await expectSound(page, 'guess-along-verdict');

    await button(page, 'Next clue').click();
    for (const index of [11, 10]) await card(page, index).click();
    expect(await card(page, 9).getAttribute('aria-disabled')).toBe('true');
    await button(page, 'Guess 2 cards').click();
    await page.getByText('You beat them, 2 to 1.').waitFor();
    await page.getByText('you 3, the players 4').waitFor();
  });

  test('Duet is seen from either side, and its deal is checked without crypto.subtle', async () => {
    const table = await openTable(server(), { mode: 'duet' });
    const [giver, guesser] = table.latest.turn?.team === 'a' ? ['a', 'b'] : ['b', 'a'];
    const cardsFor = async (side: string | undefined, identity: Identity) =>
      (await table.view(`${side} player`)).cards.flatMap((one, index) =>
        one.identity === identity ? index : [],
      );
    const assassins = { a: await cardsFor('a', 'assassin'), b: await cardsFor('b', 'assassin') };
    const agents = (await cardsFor(giver, 'agent')).slice(0, 2);
    await table.send(`${giver} player`, { type: 'give-clue', word: 'zzz', count: 2, targets: agents });
    for (const agent of agents) await table.send(`${guesser} player`, { type: 'guess', card: agent });
    await table.send(`${guesser} player`, { type: 'pass' });
    await table.send('a player', { type: 'resign' });

    const page = await open(server().url);
    await page.addInitScript('delete Crypto.prototype.subtle');
    await page.goto(`${server().url}/games/${table.id}/replay`);
    await choose(page, 'Side A');
    expect(await cardsShownAs(page, 'assassin')).toEqual(assassins.a);
    await choose(page, 'Side B');
    expect(await cardsShownAs(page, 'assassin')).toEqual(assassins.b);
    await openTab(page, 'Deal check');
    await page.getByText('The key did not change.').waitFor();
    await expectSound(page, 'viewer-duet');

    await choose(page, 'Guess along');
    for (const agent of agents) await card(page, agent).click();
    await button(page, 'Guess 2 cards').click();
    await page.getByText('2 agents, as many as they found.').waitFor();

    const forged = { ...shortGame('forged'), seal: { salt: 'ab'.repeat(16), commitment: 'cd'.repeat(32) } };
    await page.goto(await replayOf(forged));
    await openTab(page, 'Deal check');
    await page.getByText('The key does not match its hash.').waitFor();
  });
});

describeInBrowser('the archive', (open) => {
  test('a file is imported with its faults listed, and a search leads to the clue in its replay', async () => {
    const page = await open(`${server().url}/archive?clue=wildfire`, await server().admin());
    await page.getByText('No game matches').waitFor();
    await page.getByRole('link', { name: 'Import' }).click();

    const moves = GAME.moves.map((move) =>
      'word' in move && move.word === 'wildlife' ? { ...move, word: 'wildfire' } : move,
    );
    const outOfTurn = { ...GAME, moves: GAME.moves.with(1, { type: 'guess', team: 'blue', card: 9 }) };
    const buffer = Buffer.from(asLines({ ...GAME, moves }, outOfTurn, shortGame('brief')));
    await page
      .getByLabel('File of records')
      .setInputFiles({ name: 'games.jsonl', mimeType: 'text/plain', buffer });
    await page.getByText('Imported 2 games. 1 record was rejected.').waitFor();
    await page.getByRole('row', { name: /^2 2 .*It is for red to guess/ }).waitFor();
    await expectSound(page, 'archive-import');

    await page.getByRole('link', { name: 'See the games' }).click();
    await page.getByLabel('Clue', { exact: true }).fill('Wildfire');
    await page.getByText('1 game', { exact: true }).waitFor();
    await page.getByText('Foxes wins').waitFor();
    await expectSound(page, 'archive');
    await page.getByRole('link', { name: 'Foxes' }).click();
    await atMove(page, '11 of 12');

    await page.goBack();
    await page.getByLabel('No spoilers').check();
    await eventually(async () => expect(await page.getByText('wins').count()).toBe(0));
    await page.getByRole('link', { name: 'Foxes' }).click();
    await atMove(page, '0');
  });
});
