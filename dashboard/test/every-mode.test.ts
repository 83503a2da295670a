import type { Identity, Ruleset } from '@tradecraft/contracts';
import { DEAL, describeInBrowser, openTable, type Table } from '@tradecraft/testing';
import {
  bandSays,
  button,
  card,
  cardsShownAs,
  expectSound,
  giveClue,
  pick,
  serverForFile,
  sitAt,
} from './at-the-table';

const server = serverForFile();
const rules = { referee: 'off' } as const;

const IDENTITIES: Record<string, Identity> = { A: 'agent', '.': 'bystander', X: 'assassin' };
const keyOf = (notation: string) => [...notation].map((letter) => IDENTITIES[letter]);
const DUET_DEAL = {
  words: DEAL.words,
  keys: { a: keyOf('AAAAAAAAA.............XXX'), b: keyOf('AAA.....XAAAAA.......XA.X') },
  first: 'a' as const,
};

const BYSTANDERS_OF_B = [14, 15, 16, 17, 18, 19, 20, 23];

describeInBrowser('the other modes', (open) => {
  async function teamOnTurn(table: Table) {
    const team = table.latest.turn?.team as 'red' | 'blue';
    return {
      team,
      spymaster: await sitAt(open, table, `${team} spymaster`),
      operative: await sitAt(open, table, `${team} operative`),
    };
  }

  test("co-op: the spymaster makes the opponent's move, and a win has a score", async () => {
    const { spymaster, operative } = await teamOnTurn(
      await openTable(server(), { mode: 'co-op', deal: DEAL, rules }),
    );
    await giveClue(spymaster, 'treasure', 1);
    await pick(operative, 0, 17);
    await bandSays(spymaster, 'The opponent’s move');
    expect(await card(spymaster, 1).isDisabled()).toBe(true);
    expect(await button(spymaster, 'Don’t cover').count()).toBe(0);
    await expectSound(spymaster, 'co-op');
    await pick(spymaster, 9);
    await giveClue(spymaster, 'everything', 8);
    await pick(operative, 1, 2, 3, 4, 5, 6, 7, 8);
    await bandSays(spymaster, 'score 7');
  });

  test('shared guesser: one operative guesses for both spymasters', async () => {
    const table = await openTable(server(), { mode: 'shared-guesser', deal: DEAL, rules });
    const guesser = await sitAt(open, table, 'operative');
    await giveClue(await sitAt(open, table, 'red spymaster'), 'treasure', 1);
    await bandSays(guesser, 'Your guess for Red');
    await pick(guesser, 0, 17);
    await giveClue(await sitAt(open, table, 'blue spymaster'), 'stripes', 1);
    await bandSays(guesser, 'Your guess for Blue');
    await expectSound(guesser, 'shared-guesser');
    await pick(guesser, 24);
    await bandSays(guesser, 'Red wins');
  });

  test('pictures: 20 cards that enlarge, each with a description', async () => {
    const table = await openTable(server(), { mode: 'pictures', rules });
    const { team, spymaster, operative } = await teamOnTurn(table);
    const agents = await cardsShownAs(spymaster, team);
    await giveClue(spymaster, 'everything', 8);
    await pick(operative, ...agents.slice(0, 2));
    const widths = await operative
      .locator('[data-card] img')
      .evaluateAll((pictures: HTMLImageElement[]) =>
        Promise.all(pictures.map((picture) => picture.decode().then(() => picture.naturalWidth))),
      );
    expect(widths.filter(Boolean)).toHaveLength(20);
    await expectSound(spymaster, 'pictures-key');

    const { word, description = word } = table.latest.cards[agents[2]];
    await button(operative, `Enlarge ${word}`).click();
    await operative.getByRole('dialog').getByText(description).waitFor();
    await expectSound(operative, 'pictures-zoom');
    await button(operative, 'Close').click();
    await pick(operative, ...agents.slice(2));
    await bandSays(operative, new RegExp(`${team} wins`, 'i'));
  });

  test('family: 16 cards and no assassin', async () => {
    const { team, spymaster, operative } = await teamOnTurn(
      await openTable(server(), { mode: 'family', rules }),
    );
    expect(await cardsShownAs(spymaster, 'assassin')).toEqual([]);
    expect(await spymaster.locator('[data-card]').count()).toBe(16);
    await expectSound(spymaster, 'family');
    await giveClue(spymaster, 'everything', 6);
    await pick(operative, ...(await cardsShownAs(spymaster, team)));
    await bandSays(operative, new RegExp(`${team} wins`, 'i'));
  });

  test('duet: a mark binds one side, and both keys are shown at the end', async () => {
    const table = await openTable(server(), { mode: 'duet', deal: DUET_DEAL, rules });
    const [a, b] = [await sitAt(open, table, 'a player'), await sitAt(open, table, 'b player')];
    await giveClue(a, 'treasure', 8);
    await pick(b, 0, 1, 2, 3, 4, 5, 6, 7, 9);
    await b.getByRole('img', { name: '8 turns left' }).waitFor();
    await giveClue(b, 'kitchen', 6);
    await bandSays(a, 'Your guess');
    expect(await cardsShownAs(a, 'assassin')).toEqual([22, 23, 24]);
    await expectSound(a, 'duet');
    await pick(a, 10, 11, 12, 13, 22, 9);

    await giveClue(a, 'sand', 1);
    await pick(b, 8);
    await bandSays(a, 'Mission accomplished');
    expect(await card(a, 21).getAttribute('aria-label')).toBe(
      'violin, Bystander on the key of Side A, Assassin on the key of Side B',
    );
    await expectSound(a, 'duet-over');
  });

  test('duet: in sudden death either side guesses, and a miss loses', async () => {
    const table = await openTable(server(), { mode: 'duet', deal: DUET_DEAL, rules });
    for (let turn = 0; turn < 9; turn += 1) {
      const [giver, guesser] = turn % 2 ? ['b player', 'a player'] : ['a player', 'b player'];
      await table.send(giver, { type: 'give-clue', word: 'nothing', count: 1 });
      await table.send(guesser, { type: 'guess', card: 14 + Math.floor(turn / 2) });
    }
    const [a, b] = [await sitAt(open, table, 'a player'), await sitAt(open, table, 'b player')];
    await bandSays(b, 'Sudden death');
    expect([await card(a, 18).isDisabled(), await card(b, 18).isDisabled()]).toEqual([false, true]);
    await expectSound(b, 'duet-sudden-death');
    await pick(a, 0);
    await pick(b, 3, 19);
    await bandSays(a, 'Mission failed');
    await bandSays(a, 'A wrong guess in sudden death');
  });

  /** Side B finds every agent on A's key, and the other turns go on bystanders. */
  async function oneSidedSuddenDeath(clock: Partial<Ruleset>) {
    const table = await openTable(server(), { mode: 'duet', deal: DUET_DEAL, rules: { ...rules, ...clock } });
    await table.send('a player', { type: 'give-clue', word: 'everything', count: 9 });
    for (let card = 0; card < 9; card += 1) await table.send('b player', { type: 'guess', card });
    for (const card of BYSTANDERS_OF_B) {
      await table.send('b player', { type: 'give-clue', word: 'nothing', count: 1 });
      await table.send('a player', { type: 'guess', card });
    }
    return table;
  }

  test('duet: sudden death asks only the side with agents to find, and says when the clock ended it', async () => {
    const table = await oneSidedSuddenDeath({ clock: 'hourglass', hourglassSeconds: 1 });
    const [a, b] = [await sitAt(open, table, 'a player'), await sitAt(open, table, 'b player')];
    await bandSays(a, 'Sudden death · Your guess');
    await bandSays(b, 'Side A guesses alone');
    expect(await b.title()).not.toContain('Your turn');
    expect(await card(b, 10).isEnabled()).toBe(false);
    await expectSound(b, 'disputes-sudden-death');
    await button(b, 'Turn the hourglass').click();
    await bandSays(a, 'Time ran out in sudden death');
    await expectSound(a, 'disputes-sudden-death-over');
  });
});
