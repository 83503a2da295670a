import { english, type GameView, MODE_INFO, MODES } from '@tradecraft/contracts';
import { describeInBrowser, openTable } from '@tradecraft/testing';
import type { Page } from 'playwright-core';
import { button, card, expectSound, giveName, says, serverForFile, sitAt } from './at-the-table';

const server = serverForFile();

const HEBREW = `ירח שמש כוכב ים הר נהר עץ פרח ספר דלת חלון כיסא שולחן לחם חלב דבש אריה נמר סוס גמל מלך כתר גשר
  מפתח אנציקלופדיה`.split(/\s+/);

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true }).waitFor();

/** Pictures larger than the server takes, as a phone's are. */
async function photos(page: Page, count: number) {
  const urls = await page.evaluate<string[]>(`Array.from({ length: ${count} }, (_, number) => {
    const canvas = Object.assign(document.createElement('canvas'), number ? {} : { width: 4200, height: 1200 });
    const pen = canvas.getContext('2d');
    pen.fillStyle = 'hsl(' + number * 17 + ' 50% 55%)';
    pen.fillRect(0, 0, canvas.width, canvas.height);
    return canvas.toDataURL();
  })`);
  return urls.map((url, number) => ({
    name: `Shade_${number}.png`,
    mimeType: 'image/png',
    buffer: Buffer.from(url.split(',')[1] ?? '', 'base64'),
  }));
}

describeInBrowser('packs', (open) => {
  test('a visitor pastes a right-to-left list, finds it in the lobby and can read it on a phone', async () => {
    const page = await open(`${server().url}/packs/new`);
    await page.getByLabel('Type or paste words').fill([...HEBREW, 'ירח', 'טעות'].join(', '));
    await button(page, 'Add these words').click();
    await giveName(page, 'Noa');
    await page.getByText(/Merged 1 duplicate: .?ירח/).waitFor();
    await button(page, /^Remove .?טעות/).click();
    await page.getByLabel('Name', { exact: true }).fill('מילים');
    await page.getByLabel('Red team’s name').fill('אריות');
    await page.getByRole('combobox', { name: 'Language' }).selectOption('he');
    await page.getByLabel('Share by link').check();
    await page.getByRole('link', { name: 'Leave without saving' }).click();
    await page.getByRole('link', { name: 'New pack' }).click();
    await page.getByText('This is your unsaved draft').waitFor();
    await expectSound(page, 'pack-editor');
    await button(page, 'Save the pack').dblclick();
    await heading(page, 'מילים');
    await expectSound(page, 'pack');
    const pack = page.url().split('/').at(-1);

    await page.goto(server().url);
    await button(page, 'New game').click();
    await page.getByLabel('Cards', { exact: true }).selectOption('pictures');
    await page.getByText('CC BY 3.0').waitFor();
    await page.getByLabel('Cards', { exact: true }).selectOption({ label: '\u2068מילים\u2069 · 25 words' });
    await button(page, /^Join as \W*אריות\W* operative/).waitFor();
    await page.getByRole('link', { name: 'Browse packs' }).click();
    await heading(page, 'מילים');
    await expectSound(page, 'packs');

    const table = await openTable(server(), { pack });
    const phone = await sitAt(open, table, 'red operative');
    const longest = table.latest.cards.findIndex(({ word }) => word === 'אנציקלופדיה');
    await card(phone, longest).waitFor();
    await expectSound(phone, 'pack-right-to-left');
    const word = card(phone, longest).locator('[lang="he"]:dir(rtl)');
    expect(await word.evaluate((shown) => shown.scrollWidth - shown.clientWidth)).toBe(0);
  });

  test('photos are scaled down, captioned and played, and a file of another kind is named', async () => {
    const owner = await server().guest('Ada');
    const page = await open(`${server().url}/packs/new`, { token: owner.token });
    await page.getByRole('radio', { name: 'Pictures' }).check();
    await page.getByLabel('Use file names as captions').check();
    const notes = { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') };
    await page.locator('input[type=file]').setInputFiles([...(await photos(page, 20)), notes]);
    await page.getByText('Added 20 cards').waitFor();
    await page.getByText('notes.png: The file is damaged').waitFor();
    await page.getByLabel('Name', { exact: true }).fill('Shades');
    await button(page, 'Save the pack').click();

    await page.getByRole('link', { name: 'Edit' }).click();
    await page.getByLabel('Caption', { exact: true }).first().fill('');
    await page.getByLabel('Description, shown in place').fill('A pink field');
    await expectSound(page, 'pack-editor-pictures');
    await button(page, 'Save the pack').click();
    await page.getByAltText('A pink field').waitFor();
    await expectSound(page, 'pack-pictures');
    await button(page, 'Play').click();
    await page.waitForURL(/games/);
    const game = await owner.get<GameView>(new URL(page.url()).pathname);
    expect(game).toMatchObject({ mode: 'pictures', pack: { name: 'Shades' } });

    const table = await openTable(server(), {
      mode: 'pictures',
      pack: game.pack.ids,
      people: { 'red spymaster': owner },
    });
    await page.goto(`${server().url}/games/${table.latest.id}`);
    await page
      .getByLabel(/^A pink field/)
      .first()
      .waitFor();
    const expectNoNumber = async () =>
      expect(await page.locator('body').ariaSnapshot()).not.toMatch(/#\d{7}/);
    await expectNoNumber();

    const pink = table.latest.cards.findIndex(({ description }) => description === 'A pink field');
    await table.play('rose', 1, pink);
    await card(page, pink)
      .and(page.getByLabel(/covered/))
      .waitFor();
    await expectNoNumber();
    if (!table.latest.result) await table.send(owner, { type: 'resign' });
    await page.goto(`${server().url}/games/${table.id}/replay`);
    await says(page, /A pink field/i);
    await expectNoNumber();
    await page.getByRole('tab', { name: 'Share' }).click();
    await says(page, english.t('packs.recordHasNoPictures'));
    await expectSound(page, 'pack-pictures-replay');

    const record = Buffer.from(JSON.stringify(await owner.get(`/games/${table.id}/record`)));
    const admin = await open(`${server().url}/archive/import`, { token: (await server().admin()).token });
    await admin
      .getByLabel('File of records')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer: record });
    await admin.getByRole('link', { name: 'Replay it' }).click();
    await says(admin, 'Waiting for a clue from');
    expect(await admin.locator('body').ariaSnapshot()).not.toMatch(/#\d{7}/);
    await expectSound(admin, 'pack-pictures-imported');
  });

  test('a file is read again in another encoding, and what was left out can be added', async () => {
    const owner = await server().guest('Bea');
    const page = await open(`${server().url}/packs/new`, { token: owner.token });
    const buffer = Buffer.from('Word;Notes\nniño;easy\nárbol;easy\nmontaña;hard\n', 'latin1');
    await page.locator('input[type=file]').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
    await page.getByLabel('Text encoding').selectOption('iso-8859-2');
    await button(page, 'Remove nińo').waitFor();
    await page.getByLabel('Text encoding').selectOption('windows-1252');
    await button(page, 'Remove niño').waitFor();
    await expectSound(page, 'pack-editor-file');
    await button(page, 'Add as a card').last().click();
    await button(page, 'Remove Word').waitFor();
    expect(await page.getByRole('list', { name: 'Cards' }).getByRole('listitem').count()).toBe(4);
  });

  test('"How to play" walks through a turn, and shows the board of every mode', async () => {
    const page = await open(`${server().url}/how-to-play`);
    const assassin = page.getByRole('list', { name: 'An example board' }).getByLabel('Shark, Assassin');
    await heading(page, 'Twenty-five words');
    expect(await assassin.count()).toBe(0);
    await button(page, 'Next').click();
    await assassin.waitFor();
    await button(page, 'Next').click();

    for (const mode of MODES) {
      const [name, { cards }] = [english.t(`term.mode.${mode}.name`), MODE_INFO[mode]];
      await button(page, new RegExp(`^${name} \\d`)).click();
      const board = page.getByRole('list', { name: `${name} board` });
      await board.waitFor();
      expect(await board.getByRole('listitem').count()).toBe(cards);
    }
    await page.getByText('Mice').click();
    await page.getByText('It is a form of a word on the table').waitFor();
    await expectSound(page, 'how-to-play');
  });
});
