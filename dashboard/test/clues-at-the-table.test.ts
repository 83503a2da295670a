import { describeInBrowser, openTable } from '@tradecraft/testing';
import { bandSays, button, expectSound, giveClue, pick, serverForFile, sitAt } from './at-the-table';

const server = serverForFile();

/** A near-spelling of LANTERN, which the referee doubts but does not refuse. */
const DOUBTFUL = 'lanturn';

describeInBrowser('disputes over clues, at the table', (open) => {
  test('the spymaster is advised while typing, and can ask first', async () => {
    const table = await openTable(server());
    const [red, blue] = [
      await sitAt(open, table, 'red spymaster'),
      await sitAt(open, table, 'blue spymaster'),
    ];
    await red.getByLabel('Your clue').fill('mice');
    await red.getByText(/^Not allowed: .*mouse/i).waitFor();
    await expectSound(red, 'clue-refused');

    await red.getByLabel('Your clue').fill(DOUBTFUL);
    await red.getByText(/^Doubtful: /).waitFor();
    await button(red, 'Ask first').click();
    await button(blue, 'Allow').waitFor();
    await button(red, 'Withdraw').click();
    await button(blue, 'Allow').waitFor({ state: 'hidden' });
    await button(red, 'Ask first').click();
    await button(blue, 'Allow').waitFor();
    await expectSound(blue, 'clue-question');
    await button(blue, 'Allow').click();
    await red.getByText('It cannot be challenged').waitFor();
    await button(red, 'Give clue').click();
    await bandSays(blue, DOUBTFUL);
    expect(await button(blue, /^Challenge/).count()).toBe(0);
  });

  test('the strict referee holds a doubtful clue, which no operative sees', async () => {
    const table = await openTable(server(), { rules: { referee: 'strict' } });
    const [red, blue, operative] = [
      await sitAt(open, table, 'red spymaster'),
      await sitAt(open, table, 'blue spymaster'),
      await sitAt(open, table, 'red operative'),
    ];
    await giveClue(red, DOUBTFUL, 1);
    await red.getByText('held for approval').waitFor();
    await button(blue, 'Turn down').click();
    await red.getByText('That clue was turned down').waitFor();
    await giveClue(red, 'treasure', 1);
    await bandSays(operative, 'treasure');
    expect(await operative.content()).not.toContain(DOUBTFUL);
  });

  test('one tap challenges a doubtful clue; its giver concedes, and the penalty covers an agent', async () => {
    const table = await openTable(server());
    await table.play(DOUBTFUL, 1);
    const [red, blue] = [
      await sitAt(open, table, 'red spymaster'),
      await sitAt(open, table, 'blue spymaster'),
    ];
    await button(blue, `Challenge “${DOUBTFUL}”`).click();
    await bandSays(red, 'Under review');
    await button(red, 'Stand by my clue').waitFor();
    await expectSound(red, 'clue-under-review');
    await button(red, 'Concede the challenge').click();
    await button(blue, 'Don’t cover').waitFor();
    await expectSound(blue, 'clue-penalty');
    await pick(blue, 9);
    await bandSays(blue, 'Give a clue');
    await red.getByText(/is an invalid clue\. .*The spymaster conceded/).waitFor();
  });

  test('a seated moderator rules, and the losers appeal', async () => {
    const table = await openTable(server(), { moderator: true, rules: { appealHours: 24 } });
    await table.play('treasure', 1);
    const [blue, moderator] = [
      await sitAt(open, table, 'blue operative'),
      await sitAt(open, table, 'moderator'),
    ];
    await button(blue, 'Challenge “treasure”').click();
    await expectSound(blue, 'clue-challenge');
    await button(blue, /^About position/).click();
    await button(moderator, 'Rule it valid').click();
    const ruling =
      'Challenge rejected. TREASURE is a valid clue. Rule checked: About position. A moderator made the ruling.';
    await blue.getByText(ruling, { exact: true }).waitFor();
    await expectSound(blue, 'clue-ruled');

    await table.send('blue spymaster', { type: 'resign' });
    await button(blue, 'Appeal').click();
    await blue.getByLabel('Clue at issue').selectOption({ label: 'Red: treasure 1' });
    await blue.getByLabel('What went wrong?').fill('It pointed at the corner.');
    await expectSound(blue, 'clue-appeal');
    await button(blue, 'File the appeal').click();
    await blue.getByText('Waiting for a decision').waitFor();
    expect((await table.view('moderator')).appeals).toMatchObject([
      { team: 'blue', clue: table.latest.clues[0].turn },
    ]);
  });

  test('a pause is shown, with the time that the clock keeps', async () => {
    const table = await openTable(server(), { rules: { clock: 'fixed' } });
    const page = await sitAt(open, table, 'red spymaster');
    await page.getByLabel('Your clue').fill('treasure');
    const admin = await server().admin();
    await table.send(admin, { type: 'pause' });
    await bandSays(page, 'Paused');
    await bandSays(page, /^\d:\d\d$/);
    await table.send(admin, { type: 'resume' });
    await bandSays(page, 'Give a clue');
    expect(await page.getByLabel('Your clue').inputValue()).toBe('treasure');
  });
});
