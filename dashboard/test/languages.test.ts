import { CATALOGUES } from '@tradecraft/contracts';
import { DESKTOP, describeInBrowser, eventually, openTable, startServer } from '@tradecraft/testing';
import { Club } from '../../services/server/test/leagues/club';
import { expectSound } from './at-the-table';

const { en, fr, de, es } = CATALOGUES;

const speaks = (page, language) =>
  page.getByText(CATALOGUES[language].shell.unofficial).waitFor({ state: 'attached' });
const cataloguesLoadedBy = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /\/texts\/(\w+)-/.exec(name)?.[1] ?? []),
  );

describeInBrowser('languages', (open) => {
  let server;
  beforeAll(async () => {
    server = await startServer({ storage: {} });
  });
  afterAll(() => server.stop());

  test("a page is in the browser's language, loads no other, and remembers another choice", async () => {
    const page = await open(server.url, { locale: 'de-AT' });
    await speaks(page, 'de');
    expect(await page.getByRole('main').count()).toBe(1);
    expect(await page.locator('html').getAttribute('lang')).toBe('de');
    expect(await page.locator('body').innerText()).not.toContain(en.shell.unofficial);
    expect(await cataloguesLoadedBy(page)).toEqual(['de']);
    await expectSound(page, 'de-home');

    await page.getByRole('button', { name: de.shell.menu, exact: true }).click();
    await expectSound(page, 'de-menu');
    await page.getByLabel(de.shell.language.label, { exact: true }).last().selectOption('Français');
    await speaks(page, 'fr');
    await page.goto(`${server.url}/games/${crypto.randomUUID()}/replay`);
    await page.getByText(fr.refusal.games.notFound).waitFor();

    await page.goto(`${server.url}/leagues?lang=es`);
    await speaks(page, 'es');
    await page.goto(`${server.url}/leagues`);
    await speaks(page, 'fr');
    await speaks(await open(server.url, { locale: 'ja-JP' }), 'en');
  });

  test("a person's language follows them to another device", async () => {
    const person = await server.guest('Inés');
    await speaks(await open(server.url, { token: person.token, locale: 'es-MX' }), 'es');
    await eventually(async () => expect((await person.get('/me')).person.language).toBe('es'));

    const laptop = await open(server.url, { token: person.token, viewport: DESKTOP });
    await laptop.getByRole('button', { name: es.shell.language.label, exact: true }).click();
    await laptop.getByRole('combobox', { name: es.shell.language.label }).selectOption('English');
    await speaks(laptop, 'en');
    expect((await person.get('/me')).person.language).toBe('en');
  });

  test('a new game has words in the language of its page, and pictures once its mode needs them', async () => {
    const host = await server.guest('Léa');
    const page = await open(server.url, { token: host.token, locale: 'fr-FR' });
    await page.getByRole('button', { name: fr.home.newGame, exact: true }).click();
    await page.waitForURL(/\/games\//);
    const packOf = async () => (await host.get(new URL(page.url()).pathname)).pack.ids;
    expect(await packOf()).toEqual(['french']);
    await page.getByRole('combobox', { name: fr.games.wayToPlay }).selectOption('pictures');
    await eventually(async () => expect(await packOf()).toEqual(['pictures']));
  });

  test('German fits a phone, at the table and in a tournament, and no key stands in for a text', async () => {
    const table = await openTable(server);
    const club = await Club.found(server, 4);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    await cup.play(1, (await cup.match(1)).home.team.id);
    const visits = [
      ['de-play', `/games/${table.id}`, table.person('red spymaster')],
      ['de-league', `/leagues/${club.id}`, club.organiser],
      ['de-tournament', cup.path, club.organiser],
      ['de-match', `${cup.path}/matches/2`, club.team(2).captain],
    ];
    const namespaces = new RegExp(`\\b(${Object.keys(en).join('|')})\\.[a-zA-Z]+`);
    for (const [name, path, { token }] of visits) {
      const page = await open(server.url + path, { token, locale: 'de-DE' });
      await speaks(page, 'de');
      await page.waitForLoadState('networkidle');
      expect(await page.locator('body').innerText()).not.toMatch(namespaces);
      expect(await page.locator('body').innerText()).not.toMatch(/\b(red|blue|round)\b/i);
      await expectSound(page, name);
    }
  });
});
