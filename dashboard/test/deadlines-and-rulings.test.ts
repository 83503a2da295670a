import {
  type Client,
  describeInBrowser,
  eventually,
  openTable,
  screenshots,
  type Table,
} from '@tradecraft/testing';
import { band, bandSays, button, expectSound, giveClue, says, serverForFile, sitAt } from './at-the-table';

const server = serverForFile();

async function siteModerator(name: string): Promise<Client> {
  const person = await server().guest(name);
  await (await server().admin()).call('PUT', `/people/${person.id}/roles/moderator`);
  return person;
}

describeInBrowser('what a screen promises about deadlines and rulings', (open) => {
  async function openCase(moderator: Client, table: Table) {
    const page = await open(`${moderator.url}/games/${table.id}`, { token: moderator.token });
    await page.getByRole('link', { name: 'Open the case' }).click();
    return page;
  }

  test('a held clue counts down to 15 s before the clock, stops in a pause, and is answered meanwhile', async () => {
    const rules = { referee: 'strict', clock: 'fixed', firstClueSeconds: 600, caseSeconds: 900 } as const;
    const table = await openTable(server(), { rules });
    const mona = await siteModerator('Mona');
    const [red, blue] = [
      await sitAt(open, table, 'red spymaster'),
      await sitAt(open, table, 'blue spymaster'),
    ];
    await giveClue(red, 'lanturn', 1);
    await says(blue, /\d:\d\d left for an answer\. With none, the clue is given/);
    await expectSound(blue, 'disputes-held');

    await table.send(mona, { type: 'pause' });
    const secondsIn = (text: string) =>
      Number(/(\d+):/.exec(text)?.[1]) * 60 + Number(/:(\d\d)/.exec(text)?.[1]);
    const stopped = await blue.getByText('The countdown is stopped at').innerText();
    expect(secondsIn(await band(blue).innerText()) - secondsIn(stopped)).toBe(15);
    await expectSound(blue, 'disputes-held-paused');
    const desk = await openCase(mona, table);
    await says(desk, 'Countdown stopped at');
    await button(desk, 'Allow').click();
    await says(desk, 'The clue is given as soon as play goes on');
    await expectSound(desk, 'disputes-desk-paused');
    await button(desk, 'Confirm: allow').click();
    await says(red, 'is allowed. It is given as soon as play goes on.');
    await table.send(mona, { type: 'resume' });
    await bandSays(blue, 'lanturn');
  });

  test('a word on the table is not promised to silence, and nobody can ask in the last 15 s', async () => {
    const table = await openTable(server(), {
      rules: { clock: 'hourglass', hourglassSeconds: 15, caseSeconds: 600 },
    });
    const red = await sitAt(open, table, 'red spymaster');
    await red.getByLabel('Your clue').fill('garden');
    await button(red, 'Ask first').click();
    await says(red, 'With none, the clue can’t be given.');
    await expectSound(red, 'disputes-asked');
    await table.send('blue operative', { type: 'turn-hourglass' });
    expect(await button(red, 'Too late to ask first').isDisabled()).toBe(true);
    await screenshots(red, 'disputes-too-late');
  });

  test('a turn that times out is named in the band until the next clue, and in the clue list', async () => {
    const rules = { clock: 'fixed', firstClueSeconds: 1, clueSeconds: 600, guessSeconds: 600 } as const;
    const table = await openTable(server(), { rules });
    const blue = await sitAt(open, table, 'blue spymaster');
    await bandSays(blue, 'Time ran out for Red');
    await expectSound(blue, 'disputes-timeout');
    await giveClue(blue, 'treasure', 1);
    await bandSays(blue, 'treasure');
    expect(await band(blue).innerText()).not.toMatch(/time ran out/i);
    await says(blue, 'Time ran out before Red gave a clue.');
  });

  test('a challenge that the giver stands by uses one up', async () => {
    const table = await openTable(server());
    const blue = await sitAt(open, table, 'blue operative');
    for (const [stakes, bystander] of [
      ['After 2 more failed challenges', 17],
      ['If this challenge fails, your team can make no more', 19],
    ] as const) {
      await table.play('treasure', 1);
      await button(blue, 'Challenge “treasure”').click();
      await says(blue, stakes);
      await says(blue, 'it fails if the spymaster stands by the clue');
      await screenshots(blue, 'disputes-stakes');
      await button(blue, /^About position/).click();
      await bandSays(blue, 'Under review');
      await table.send('red spymaster', { type: 'stand-by-clue' });
      await table.send('red operative', { type: 'guess', card: bystander });
      await table.play('desert', 1, bystander + 1);
    }
    await table.play('harbour', 1);
    await bandSays(blue, 'harbour');
    expect(await button(blue, /^Challenge/).count()).toBe(0);
  });

  test('the desk pauses a case, says what each remedy does, and names the result under appeal', async () => {
    const [mona, otto] = [await siteModerator('Mona'), await siteModerator('Otto')];
    const table = await openTable(server(), { rules: { appealHours: 24, caseSeconds: 600 } });
    await table.play('gardener', 2, 6);
    await table.send('blue spymaster', { type: 'challenge-clue', rule: 'form' });
    const desk = await openCase(mona, table);
    await button(desk, 'Repairs').click();
    await button(desk, 'Pause').click();
    await eventually(async () => expect((await table.view(mona)).case?.remaining).toBeDefined());
    await button(desk, 'Resume').waitFor();
    await screenshots(desk, 'disputes-repairs');
    await button(desk, 'Resume').click();
    await button(desk, 'Pause').waitFor();
    await desk.reload();

    await button(desk, 'Invalid').click();
    await says(desk, 'The turn of Red ends, and Blue may cover one of its own agents.');
    await desk.getByLabel('Remedy').selectOption('award');
    await says(desk, 'The game ends now, and Blue wins it.');
    await expectSound(desk, 'disputes-award');
    await button(desk, 'Confirm: award the game').click();
    await eventually(async () => expect((await table.view(mona)).result?.winner).toBe('blue'));

    await table.send('red operative', { type: 'file-appeal', note: 'Too harsh' });
    await table.send(otto, { type: 'decide-appeal', outcome: 'amend', winner: 'red' });
    await table.send('blue operative', { type: 'file-appeal', note: 'It was fair' });
    const second = await openCase(otto, table);
    await says(second, 'Blue appealed this result: Red wins');
    await says(second, 'You made a decision in this game, so someone else hears its appeal.');
    expect(await button(second, 'Keep the result').count()).toBe(0);
    await expectSound(second, 'disputes-recused');
  });
});
