import { TEAM_FORMATS } from '@tradecraft/contracts';
import { seededRandom } from '@tradecraft/words';
import { ACTS, nextCommand, openGames } from '../../../../libs/competition/test/simulation/acts';
import { pick, planOf } from '../../../../libs/competition/test/simulation/plans';
import { World } from '../../../../libs/competition/test/simulation/world';
import { concernedBy } from '../../src/tournaments/concerned';
import { extend, UNWRITTEN } from '../../src/tournaments/history/history';
import { type Sheet, writeSheet, type Written } from '../../src/tournaments/sheets/sheet';
import { isPlayedBy } from '../../src/tournaments/sheets/sheet-match';
import { situationOf } from '../../src/tournaments/team-situation';

const TEAMS = 'ABCDEFG';

/** Each change of some random tournaments, with the sheet written from the one before. */
async function* changes(): AsyncGenerator<[before: Written, after: Written]> {
  for (let seed = 1; seed <= 120; seed++) {
    const random = seededRandom(seed);
    const teams = 3 + random(5);
    const plan = planOf(TEAM_FORMATS[seed % TEAM_FORMATS.length]!, teams, seed % 3 === 0, random);
    const world = new World(plan, TEAMS.slice(0, teams), seed, 'UTC');
    do world.insist(nextCommand(world)!);
    while (openGames(world).length === 0 && random(8) > 0);

    let before = await writeSheet(extend(UNWRITTEN, [{ events: world.log, at: world.now, byPerson: true }]));
    for (let step = 0, read = world.log.length; step < 60; step++) {
      const events = world.log.slice(read);
      read = world.log.length;
      if (events.length > 0) {
        const after = await writeSheet(extend(before, [{ events, at: world.now, byPerson: true }]), before);
        yield [before, after];
        before = after;
      }
      pick(random, ACTS)!(world, random);
      world.wait(1000);
    }
  }
}

const pageOf = (sheet: Sheet, team: string) => ({
  status: sheet.outline.status,
  situation: situationOf(sheet, team, false),
  matches: sheet.matches.filter((match) => isPlayedBy(match, team) && match.facts.status !== 'draft'),
});

test('a sheet that is written from the one before equals one that is written afresh', async () => {
  const kept = { matches: 0, standings: 0 };
  for await (const [before, after] of changes()) {
    expect(after.sheet).toEqual((await writeSheet(after)).sheet);
    for (const part of ['matches', 'standings'] as const)
      kept[part] += after.sheet[part].filter((each, index) => each === before.sheet[part][index]).length;
  }
  expect(Math.min(kept.matches, kept.standings)).toBeGreaterThan(500);
});

test('a team or a match that is not told of a change has nothing new to show', async () => {
  let spared = 0;
  for await (const [before, after] of changes()) {
    const concerned = concernedBy(before.tournament, after.tournament);
    if (!concerned) continue;
    for (const team of [...TEAMS].filter((id) => !concerned.teams.includes(id))) {
      expect(pageOf(after.sheet, team)).toEqual(pageOf(before.sheet, team));
      spared++;
    }
    const untold = ({ matches }: Sheet) =>
      matches.filter(({ facts }) => !concerned.matches.some(({ number }) => number === facts.number));
    expect(untold(after.sheet)).toEqual(untold(before.sheet));
  }
  expect(spared).toBeGreaterThan(1000);
});
