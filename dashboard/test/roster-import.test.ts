import type { LeagueTeam, LeagueView, Page } from '@tradecraft/contracts';
import { describeInBrowser } from '@tradecraft/testing';
import iconv from 'iconv-lite';
import { button, expectSound, serverForFile } from './at-the-table';

const server = serverForFile();

const FORM = `Spring league sign-ups
Timestamp,Email Address,Team name,Captain,Who else is coming along?,Substitute (optional),Shirt sizes
3/1/2027 14:41,ines@example.org,Los Búhos,Inés Muñoz,"Begoña Peña
Iñaki Ruiz",NA,M M L
3/1/2027 14:51,kai@example.org,Moles,Kai,Lou and Max,Noor,S M
`;

describeInBrowser('importing a roster', (open) => {
  test('the organiser corrects a column and the encoding, and what was previewed is imported', async () => {
    const organiser = await server().guest('Olga');
    const league = `/leagues/${(await organiser.post<LeagueView>('/leagues', { name: 'Spring' })).id}`;
    const page = await open(`${server().url}${league}/import`, { token: organiser.token });
    const buffer = iconv.encode(FORM, 'windows-1252');
    await page.getByLabel('Roster file').setInputFiles({ name: 'form.csv', mimeType: 'text/csv', buffer });
    await page.getByText('Los Búhos has only 1 player').waitFor();
    await page.getByText('Spring league sign-ups').waitFor();

    await page.getByLabel('Who else is coming along?').selectOption('players');
    await page.getByText('Add 2 teams and 7 players').waitFor();
    await page.getByLabel('Text encoding').selectOption('windows-1250');
    await page.getByText('Ińaki Ruiz', { exact: true }).waitFor();
    await page.getByLabel('Text encoding').selectOption('windows-1252');
    await page.getByText('Iñaki Ruiz', { exact: true }).waitFor();
    await expectSound(page, 'roster-preview');
    await button(page, 'Import the roster').click();
    await page.getByText('Added 2 teams and 7 players.').waitFor();

    const { items } = await organiser.get<Page<LeagueTeam>>(`${league}/teams?q=Ruiz`);
    expect(items[0]?.members.map(({ name }) => name).sort()).toEqual([
      'Begoña Peña',
      'Inés Muñoz',
      'Iñaki Ruiz',
    ]);
  });
});
