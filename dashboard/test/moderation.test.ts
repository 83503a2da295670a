import type { Me } from '@tradecraft/contracts';
import { type Client, describeInBrowser, DESKTOP, eventually, openTable, PHONE } from '@tradecraft/testing';
import type { Page } from 'playwright-core';
import {
  bandSays,
  button,
  cardsShownAs,
  expectSound,
  giveClue,
  pick,
  says,
  serverForFile,
  sitAt,
} from './at-the-table';

const server = serverForFile();
const WHOLE_STORY = 300_000;

const tab = (page: Page, name: string) => page.getByRole('tab', { name }).click();
const inDialog = (page: Page, name: string) =>
  page.getByRole('dialog').last().getByRole('button', { name, exact: true });

async function siteModerator(name: string): Promise<Client> {
  const person = await server().guest(name);
  await (await server().admin()).call('PUT', `/people/${person.id}/roles/moderator`);
  return person;
}

/** Every answer and socket frame that the page gets from the API, from a fresh load onward. */
async function overhear(page: Page): Promise<() => Promise<string>> {
  const heard: Promise<string>[] = [];
  page.on('requestfinished', (request) => {
    if (request.url().includes('/api/'))
      heard.push(
        request
          .response()
          .then((answer) => answer?.text() ?? '')
          .catch(() => ''),
      );
  });
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => heard.push(Promise.resolve(String(payload)))),
  );
  await page.reload();
  return async () => (await Promise.all(heard)).join('\n');
}

describeInBrowser('moderation', (open) => {
  const visit = (person: Client, path: string, viewport = PHONE) =>
    open(person.url + path, { token: person.token, viewport });

  test(
    'five people: a challenge is claimed and ruled on, an agent is covered, and an appeal amends the result',
    async () => {
      const [mona, otto] = [await siteModerator('Mona'), await siteModerator('Otto')];
      const table = await openTable(server(), { rules: { appealHours: 24, caseSeconds: 600 } });
      const [red, guesser, blue, desk, second] = await Promise.all([
        sitAt(open, table, 'red spymaster'),
        sitAt(open, table, 'red operative'),
        sitAt(open, table, 'blue spymaster'),
        visit(mona, '/desk', DESKTOP),
        visit(otto, '/desk'),
      ]);
      const heardByGuesser = await overhear(guesser);
      await says(desk, 'No case is waiting');

      await giveClue(red, 'gardener', 2);
      await pick(guesser, 6);
      await button(blue, 'Challenge “gardener”').click();
      await bandSays(guesser, /review/);

      await says(desk, 'Blue challenged this clue from Red.');
      await says(desk, 'Guessed on this clue: garden');
      await eventually(async () => expect(await desk.title()).toBe('(1) Moderation desk · Tradecraft'));
      await desk.getByRole('link', { name: 'Moderation desk 1 waiting' }).waitFor();
      expect(await desk.locator('[data-card="6"]').getAttribute('aria-label')).not.toContain('covered');
      expect(await cardsShownAs(desk, 'assassin')).toEqual([]);
      await desk.keyboard.press('c');
      await button(second, /Claimed by Mona/).click();
      await says(second, 'Mona has claimed this case.');
      expect(await button(second, 'Invalid').count()).toBe(0);

      await button(desk, 'Open the key…').click();
      await button(desk, 'Open the key').click();
      await eventually(async () => expect(await cardsShownAs(desk, 'assassin')).toEqual([24]));
      await desk.keyboard.press('i');
      await desk.getByLabel('Note (optional)').fill('A gardener is a private matter');
      await expectSound(desk, 'desk-challenge');
      await desk.keyboard.press('Enter');
      await says(second, /Closed\. .*is (an )?invalid/);

      await pick(blue, 9);
      await says(guesser, /is an invalid clue\. Rule broken: Form of a word\. A moderator made the ruling/);
      const heard = await heardByGuesser();
      expect(heard).toContain('"verdict":"invalid"');
      expect(heard).not.toMatch(/private matter|findings|claimedBy/);

      await table.send('red operative', { type: 'resign' });
      await button(red, 'Appeal').click();
      await red.getByLabel('Clue at issue').selectOption({ label: 'Red: gardener 2' });
      await red.getByLabel('What went wrong?').fill('The ruling decided the game.');
      await button(red, 'File the appeal').click();
      await button(desk, /For another moderator/).click();
      await says(desk, 'You made a decision in this game');

      await button(second, 'Next case').click();
      await says(second, 'The ruling decided the game.');
      await says(second, 'A gardener is a private matter');
      await expectSound(second, 'desk-appeal');
      await second.keyboard.press('a');
      await second.keyboard.press('Enter');
      await says(guesser, 'The result was changed.');
      expect(await table.view('red operative')).toMatchObject({
        result: { winner: 'red' },
        originalResult: { winner: 'blue' },
      });
    },
    WHOLE_STORY,
  );

  test('a ruling in the book becomes a pair, which the public referee applies', async () => {
    const table = await openTable(server());
    const admin = await server().admin();
    await table.play('orchardist', 1);
    await table.send('blue spymaster', { type: 'challenge-clue', rule: 'form' });
    await table.send(admin, { type: 'rule-on-clue', verdict: 'invalid', note: 'One who keeps orchards' });
    await table.send('red spymaster', { type: 'resign' });
    await eventually(async () =>
      expect(await admin.get('/precedents?q=orchard')).toMatchObject({ items: [{ game: table.id }] }),
    );

    const book = await visit(admin, '/precedents');
    await book.getByLabel('Search by clue, word or note').fill('orchard');
    await says(book, 'One who keeps orchards');
    await eventually(async () => expect(await button(book, 'Always allow or ban this').count()).toBe(1));
    await expectSound(book, 'precedents');
    await button(book, 'Always allow or ban this').click();
    await button(book, 'Save the pair').click();
    await says(book, 'The referee applies this pair');

    const stranger = await open(`${admin.url}/referee`);
    await stranger.getByLabel('Uncovered words').fill('orchard, heart');
    await stranger.getByLabel('Clue', { exact: true }).fill('orchardist');
    await says(stranger, 'An earlier ruling bans ORCHARDIST');
    await expectSound(stranger, 'referee');
    await stranger.getByLabel('Clue', { exact: true }).fill('ear');
    await says(stranger, 'The referee found nothing');
  });

  test('a game leads to its own case, where a moderator allows a held clue and repairs the game', async () => {
    const earlier = await openTable(server(), { rules: { caseSeconds: 600 } });
    await earlier.send('red spymaster', { type: 'ask-first', word: 'ocean' });
    const table = await openTable(server(), {
      rules: { referee: 'strict', clock: 'fixed', caseSeconds: 600 },
    });
    const chat = { id: crypto.randomUUID(), channel: 'table', text: 'A rude remark' };
    await table.person('blue operative').post(`/games/${table.id}/chat`, chat);
    await table.send('red spymaster', { type: 'give-clue', word: 'hammerer', count: 1 });
    const page = await visit(await siteModerator('Pia'), `/games/${table.id}`, DESKTOP);
    await page.getByRole('link', { name: 'Moderation desk 2 waiting' }).waitFor();
    await page.getByRole('link', { name: 'Open the case' }).click();
    await says(page, 'The referee held this clue');
    await page.setViewportSize(PHONE);
    await button(page, 'Allow').click();
    await button(page, 'Confirm: allow').click();
    await says(page, 'The clue was allowed.');

    await button(page, 'Repairs').click();
    await button(page, 'Pause').click();
    await says(page, 'The game is paused.');
    const { turn } = await table.view('red operative');
    await button(page, '+1:00').click();
    await eventually(async () =>
      expect((await table.view('red operative')).turn?.remaining).toBe(Number(turn?.remaining) + 60_000),
    );
    await expectSound(page, 'repairs');

    await tab(page, 'Clues');
    await button(page, 'Hide the clue…').click();
    await inDialog(page, 'Hide the clue').click();
    await says(page, 'The clue is hidden.');
    await tab(page, 'Chat');
    await button(page, 'Hide the line…').click();
    await inDialog(page, 'Hide the line').click();
    await says(page, 'The line is hidden.');
    await tab(page, 'Game');
    await button(page, 'Void the game…').click();
    await inDialog(page, 'Void the game').click();
    await page.getByRole('link', { name: 'Go to the new game' }).waitFor();

    expect(await table.view('red operative')).toMatchObject({
      result: { reason: 'void' },
      clues: [{ word: '' }],
    });
    expect(await server().visitor.get(`/games/${table.id}/chat`)).toMatchObject({ lines: [{ text: '' }] });
  });

  test('an admin grants a role, resets a password and suspends, and the audit log has it all', async () => {
    const account = { email: 'vera@example.org', password: 'the forgotten one' };
    const vera = await server().visitor.enter('/accounts', { name: 'Vera', ...account });
    const own = await visit(vera, '/admin');
    await says(own, 'This is not open to you');

    const page = await visit(await server().admin(), '/admin');
    await page.getByLabel('Search by name or e-mail').fill('vera@');
    await button(page, 'Manage Vera').click();
    await button(page, 'Make moderator').click();
    await button(page, 'Revoke moderator').waitFor();
    expect((await vera.get<Me>('/me')).person?.grants).toEqual([{ role: 'moderator', league: null }]);
    await button(page, 'Make a link').click();
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    await expectSound(page, 'admin-person');

    await own.goto(link);
    await own.getByLabel('Password').fill('a brand new password');
    await button(own, 'Save and sign in').click();
    await own.waitForURL((url) => url.pathname !== '/enter');
    const signIn = (password: string) =>
      server().visitor.request('POST', '/sessions', { ...account, password });
    expect((await signIn(account.password)).status).toBe(401);
    expect((await signIn('a brand new password')).body).toMatchObject({ person: { id: vera.id } });

    await button(page, 'Suspend…').click();
    await page.getByLabel('Reason').fill('Cooling off');
    await inDialog(page, 'Suspend').click();
    await button(page, 'Lift the suspension').waitFor();
    expect((await signIn('a brand new password')).body.detail).toContain('Cooling off');

    await page.goto(`${vera.url}/admin/audit`);
    for (const action of [
      'Granted the moderator role',
      'Issued a password-reset link',
      'Suspended a person for 1 day',
    ])
      await says(page, `${action}: Vera`);
    await expectSound(page, 'admin-audit');
  });
});
