import { foldRatings, ratingKey } from '@tradecraft/competition';
import { createDatabase, describeOnRealServices } from '@tradecraft/testing';
import fc from 'fast-check';
import { sql } from 'kysely';
import { OVERALL } from '../../src/leaderboards/leaderboards.tables';
import { NO_PLAY, type Side } from '../../src/leaderboards/sides';
import { idOf, Ledger, type Played } from './ledger';

const LEAGUES = [idOf(1, 0), idOf(1, 1)];
const winner = fc.constantFrom(0, 1, null);

/** Six people play in both leagues and in both roles, so that one game reaches far. */
const game = fc.record({
  league: fc.nat(1),
  teams: fc.shuffledSubarray([0, 1, 2], { minLength: 2, maxLength: 2 }),
  people: fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
  endedAt: fc.nat(20),
  clues: fc.nat(5),
  /** The first result, then each correction. */
  winners: fc.array(winner, { minLength: 1, maxLength: 3 }),
});
type Drawn = typeof game extends fc.Arbitrary<infer Value> ? Value : never;

function playedOf({ league, teams, people, endedAt, clues }: Drawn, index: number): Played {
  const side = (which: number): Side => {
    const [spymaster = '', ...operatives] = people.slice(3 * which, 3 * which + 3).map((one) => idOf(3, one));
    const team = idOf(2, 10 * league + (teams[which] ?? 0));
    return { team, lineUp: { spymaster, operatives }, play: { ...NO_PLAY, clues: clues + which } };
  };
  return { game: idOf(4, index), league: idOf(1, league), endedAt, sides: [side(0), side(1)] };
}

const resultOf = (played: Played, side?: 0 | 1 | null): [Played, string | null] => [
  played,
  typeof side === 'number' ? played.sides[side].team : null,
];

describeOnRealServices('ratings after corrections', () => {
  let ledger: Ledger;
  beforeAll(async () => {
    ledger = await Ledger.open(await createDatabase(), LEAGUES);
  });
  afterAll(() => ledger.db.destroy());

  const show = (visibility: 'public' | 'private') =>
    ledger.db.updateTable('leagues').set({ visibility }).where('id', '=', idOf(1, 1)).execute();

  /** Gives all that was stored, and starts afresh. */
  async function takeRows() {
    const take = async (table: 'ratings' | 'rating_history') =>
      (await ledger.db.deleteFrom(table).returningAll().execute()).sort((one, other) =>
        JSON.stringify(one).localeCompare(JSON.stringify(other)),
      );
    await sql`delete from rated_games; delete from rating_scopes`.execute(ledger.db);
    return { ratings: await take('ratings'), history: await take('rating_history') };
  }

  test('equal those of a history that was right from the start', async () => {
    const visibility = fc.constantFrom('public', 'private');
    const scenario = fc.tuple(
      fc.array(game, { minLength: 3, maxLength: 8 }),
      visibility,
      visibility,
      fc.integer({ min: 1, max: 4 }),
    );
    const property = fc.asyncProperty(scenario, async ([drawn, before, after, gamesAStep]) => {
      const games = drawn.map((one, index) => ({ ...playedOf(one, index), winners: one.winners }));

      // Results come out of finishing order, and corrections land while a refold is under way.
      await show(before);
      for (const round of [0, 1, 2]) {
        for (const played of games.filter(({ winners }) => round < winners.length)) {
          await ledger.record([resultOf(played, played.winners[round])]);
          await ledger.step(gamesAStep);
        }
        await show(after);
      }
      await ledger.settle(gamesAStep);
      const corrected = await takeRows();

      await ledger.record(games.map((played) => resultOf(played, played.winners.at(-1))));
      await ledger.settle();
      expect(corrected).toEqual(await takeRows());

      const counted = games
        .filter(({ league }) => after === 'public' || league === idOf(1, 0))
        .sort((one, other) => one.endedAt - other.endedAt)
        .flatMap(({ sides: [red, blue], winners }) => {
          const last = winners.at(-1);
          return last === null
            ? []
            : [last === 0 ? { winner: red, loser: blue } : { winner: blue, loser: red }];
        });
      const overall = corrected.ratings.filter(({ scope }) => scope === OVERALL);
      expect(new Map(overall.map(({ role, id, mu, sigma }) => [ratingKey(role, id), { mu, sigma }]))).toEqual(
        foldRatings(counted),
      );
    });
    await fc.assert(property, { seed: 20, numRuns: 25 });
  });
});
