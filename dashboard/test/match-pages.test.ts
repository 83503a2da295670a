import { type Client, describeInBrowser } from '@tradecraft/testing';
import { Club, type Cup, favourite } from '../../services/server/test/leagues/club';
import { expectSound, says, serverForFile } from './at-the-table';

const server = serverForFile();

const enter = (cup: Cup, match: number, winner: string) =>
  cup.send({ type: 'set-result', match, ruling: { kind: 'entered', games: [{ winner, margin: 0 }] } });

describeInBrowser('what the pages say of a match', (open) => {
  const visit = (path: string, who?: Client) => open(`${server().url}${path}`, { token: who?.token });

  test('a team that is left out or has a bye is told, on pages that were already open', async () => {
    const club = await Club.found(server(), 4);
    const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 2 }], checkIn: true });
    const [resting, absent] = [
      await visit('/', club.team(3).guesser),
      await visit('/me/matches', club.team(4).guesser),
    ];
    await says(absent, 'needs its captain to check in');

    for (const team of [1, 2, 3]) await cup.send({ type: 'check-in', team: club.team(team).id });
    await cup.nextRound();
    await says(absent, 'Team 04 had not checked in when Test Cup started, and was left out.');
    await says(resting, 'Team 03 has a bye in “Round 1” of Test Cup');
    expect(await absent.getByText('Keep this page open').count()).toBe(0);
    await expectSound(absent, 'match-left-out');
    await expectSound(resting, 'match-bye');
  });

  test('a time proposed for a later match is marked, until the tournament is cancelled', async () => {
    const club = await Club.found(server(), 4);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    const later = (await cup.matches('round=3'))[0]!;
    const [home, away] = [club.crew(later.home.team?.id), club.crew(later.away.team?.id)];
    const page = await visit('/me/matches', away.captain);
    await says(page, 'Later matches');

    await cup.send({ type: 'propose-time', match: later.number, startsAt: Date.UTC(2127, 0) }, home.captain);
    const marked = page.getByRole('link', { name: /Round 3.*Your team.*Time offered/ });
    await marked.waitFor();
    await expectSound(page, 'match-proposed');
    await marked.click();
    await says(page, `${home.name} offered this time`);

    await cup.send({ type: 'cancel' });
    await says(page, 'The tournament was cancelled, so this match will have no result.');
    expect(await page.getByRole('main').innerText()).not.toMatch(/is published|offered this time/);
    await expectSound(page, 'match-cancelled');
  });

  test('a visitor reads when a match ended, and how an appeal changed it', async () => {
    const club = await Club.found(server(), 4);
    const cup = await club.plan({ stages: [{ format: 'single-elimination' }] });
    const [, other] = await cup.nextRound();
    const semiFinal = await cup.play(1, club.team(1).id);
    await enter(cup, 2, favourite(other!));
    await enter(cup, 3, club.team(1).id);
    const page = await visit(`${cup.path}/matches/1`);
    await says(page, /^Finished on .*\d{4}/);

    await semiFinal.send('blue spymaster', { type: 'file-appeal', note: 'A form of a word.' });
    await semiFinal.send(club.moderator, { type: 'decide-appeal', outcome: 'amend', winner: 'blue' });
    await says(page, 'On appeal, a moderator changed game 1: it goes to Team 04.');
    await cup.send({ type: 'choose', match: 1, choice: 'keep' });
    await says(page, 'An organiser kept them as they were played.');
    await expectSound(page, 'match-story');

    await page.goto(`${server().url}${cup.path}/matches/3`);
    await says(page, 'The result of match 1, which led to this one, was changed afterwards.');
  });
});
