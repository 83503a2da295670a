import {
  type Arrangement,
  HOUR_MS,
  type LeagueWeek,
  type MatchView,
  type Page,
  type Profile,
  type SeasonView,
  type SubstituteRequest,
  type TournamentPlanInput,
} from '@tradecraft/contracts';
import { type Client, describeOnRealServices, eventually } from '@tradecraft/testing';
import { DateTime } from 'luxon';
import { randomUUID } from 'node:crypto';
import { inboxOf, told } from '../notifications/inboxes';
import { Club, Cup, favourite, readyUp } from './club';
import { MovedClock } from './moved-clock';

const ZONE = 'Europe/Berlin';

/** Nine on a Monday morning, next year. The clocks go forward on the Sunday of the season's second week. */
const LAST_OF_MARCH = DateTime.fromObject(
  { year: DateTime.now().year + 1, month: 3, day: 31, hour: 9 },
  { zone: ZONE },
);
const OPENING = LAST_OF_MARCH.minus({ days: (LAST_OF_MARCH.weekday % 7) + 13 });
const dayOf = (week: number, days = 0, hour = 9) => OPENING.plus({ weeks: week - 1, days }).set({ hour });
const weeklyFrom = (week: number) =>
  ({
    firstRound: dayOf(week).toFormat("yyyy-MM-dd'T'HH:mm"),
    every: 1,
    unit: 'weeks',
    windowMinutes: 7 * 1440,
  }) as const;

const PLAN: TournamentPlanInput = {
  autoPublish: true,
  graceMinutes: 15,
  stages: [
    { format: 'round-robin', advance: 4, schedule: weeklyFrom(1) },
    { format: 'single-elimination', schedule: weeklyFrom(8) },
  ],
};
const [SILENT_WEEK, SUBSTITUTE_WEEK, OUTAGE_WEEK, LAST_WEEK] = [3, 4, 5, 9];

interface Fixture {
  cup: Cup;
  match: MatchView;
}

describeOnRealServices('a season of two divisions', () => {
  let clock: MovedClock;
  let club: Club;
  let divisions: Cup[];
  beforeAll(async () => {
    clock = await MovedClock.start();
    club = await Club.found(clock.server, 16, { timeZone: ZONE });
  }, 120_000);
  afterAll(() => clock.stop());

  const captainOf = ({ team }: MatchView['home']) => club.crew(team?.id).captain;

  async function start({ id }: SeasonView): Promise<void> {
    const season = await club.organiser.post<SeasonView>(`/leagues/${club.id}/seasons/${id}/start`);
    divisions = season.divisions.map(({ tournament }) => new Cup(club, tournament!.id));
  }

  async function opened(week: number): Promise<Fixture[]> {
    await clock.moveTo(dayOf(week).toMillis());
    const [stage, round, count] = week < 8 ? [1, week, 4] : [2, week - 7, 10 - week];
    const fixtures = divisions.map((cup) =>
      eventually(async () => {
        const matches = await cup.matches(`stage=${stage}&round=${round}`, clock.server.visitor);
        expect(matches.map(({ status }) => status)).toEqual(Array(count).fill('open'));
        expect(matches[0]!.window?.opensAt).toBe(dayOf(week).toMillis());
        // Only a busy machine's hiccups, which count as outages, may add to it.
        expect(matches[0]!.window!.closesAt - dayOf(week + 1).toMillis()).toBeLessThan(HOUR_MS / 2);
        expect(matches[0]!.window!.closesAt).toBeGreaterThanOrEqual(dayOf(week + 1).toMillis());
        return matches.map((match) => ({ cup, match }));
      }),
    );
    return (await Promise.all(fixtures)).flat();
  }

  const offer = ({ cup, match }: Fixture, slots: number[]) =>
    cup.send({ type: 'offer-times', match: match.number, slots }, captainOf(match.home));

  async function agree(fixture: Fixture, startsAt: number): Promise<void> {
    const { cup, match } = fixture;
    await offer(fixture, [startsAt - HOUR_MS, startsAt]);
    await cup.send(
      { type: 'answer-proposal', match: match.number, startsAt, accept: true },
      captainOf(match.away),
    );
  }

  async function playAt(startsAt: number, fixtures: Fixture[]): Promise<void> {
    await clock.moveTo(startsAt);
    await Promise.all(fixtures.map(({ cup, match }) => cup.play(match.number, favourite(match))));
  }

  /** The home team's operative is away, and someone from the pool takes the seat. */
  async function playWithSubstitute(
    { cup, match }: Fixture,
    substitute: Client,
    startsAt: number,
  ): Promise<void> {
    const path = `${cup.path}/matches/${match.number}`;
    const { id } = await captainOf(match.home).post<SubstituteRequest>(`${path}/substitutes`);
    await substitute.call('PUT', `${cup.path}/substitutes/${id}/acceptance`);
    const { thread } = await substitute.post<Arrangement>(`${path}/messages`, {
      id: randomUUID(),
      text: 'Hello!',
    });
    expect(thread).toMatchObject([{ team: match.home.team?.id }]);

    await clock.moveTo(startsAt);
    const table = await cup.table(match.number);
    table.people['red operative'] = substitute;
    for (const team of ['red', 'blue'] as const) await readyUp(table, team);
    await cup.play(match.number, favourite(match), table);
    await told(substitute, 'match-result');
  }

  /** The away team never answers. */
  async function loseBySilence(fixture: Fixture, week: number): Promise<void> {
    const { cup, match } = fixture;
    const { tournaments } = await club.moderator.get<LeagueWeek>(`/leagues/${club.id}/week`);
    expect(tournaments.flatMap(({ matches }) => matches.flatMap(({ silent }) => silent))).toEqual([
      { id: match.away.team?.id, name: match.away.label },
    ]);
    await clock.moveTo(dayOf(week, 5, 12).toMillis());
    expect((await told(captainOf(match.away), 'window-closing')).text).toContain('hasn’t tried forfeits');
    expect((await told(captainOf(match.home), 'window-closing')).text).toContain('has done its part');

    await clock.moveTo((await cup.match(match.number)).window!.closesAt);
    await eventually(async () => {
      expect((await cup.match(match.number)).result).toMatchObject({
        kind: 'forfeit',
        winner: match.home.team?.id,
      });
      for (const side of [match.home, match.away]) {
        const [latest] = await inboxOf(captainOf(side), 'match-result');
        expect(latest?.text).toContain(`had tried to arrange the match and ${match.away.label} had not`);
      }
    });
  }

  /** The server is off from Wednesday noon to Thursday noon, over the time that every match had. */
  async function sitOutOutage(fixtures: Fixture[], week: number): Promise<number> {
    await clock.moveTo(dayOf(week, 2, 12).toMillis());
    await clock.stayDownUntil(dayOf(week, 3, 12).toMillis());
    expect((await told(captainOf(fixtures[0]!.match.home), 'time-moved')).text).toContain(
      'The server was off',
    );
    for (const { cup, match } of fixtures) {
      const { result, clock: waits, window } = await cup.match(match.number);
      expect([result, waits]).toEqual([null, 'outage']);
      expect(Math.round((window!.closesAt - dayOf(week + 1).toMillis()) / HOUR_MS)).toBe(24);
    }
    const friday = dayOf(week, 4, 20).toMillis();
    await Promise.all(fixtures.map((fixture) => agree(fixture, friday)));
    return friday;
  }

  test('runs from its start to its champions with no command from the organiser, and into the next', async () => {
    const league = `/leagues/${club.id}`;
    const drafted = await club.organiser.post<SeasonView>(`${league}/seasons`, {
      name: 'Season 1',
      plan: PLAN,
      divisions: ['First Division', 'Second Division'].map((name, level) => ({
        name,
        teams: club.crews.slice(level * 8, level * 8 + 8).map(({ id }) => id),
      })),
    });
    await start(drafted);
    const audit = () => club.organiser.get<Page<unknown>>(`/audit?league=${club.id}&limit=100`);
    const before = await audit();
    const substitute = await clock.server.guest('Substitute');
    await substitute.call('PUT', `${league}/pool`, {});

    for (let week = 1; week <= LAST_WEEK; week++) {
      const fixtures = await opened(week);
      const wednesday = dayOf(week, 2, 20).toMillis();
      const ignored = week === SILENT_WEEK ? fixtures.pop() : undefined;
      if (ignored) await offer(ignored, [wednesday, dayOf(week, 5, 20).toMillis()]);
      await Promise.all(fixtures.map((fixture) => agree(fixture, wednesday)));
      if (week === SUBSTITUTE_WEEK) await playWithSubstitute(fixtures.pop()!, substitute, wednesday);
      await playAt(week === OUTAGE_WEEK ? await sitOutOutage(fixtures, week) : wednesday, fixtures);
      if (ignored) await loseBySilence(ignored, week);
    }

    expect(dayOf(3).toMillis() - dayOf(2).toMillis()).toBe(167 * HOUR_MS);
    const winners = await Promise.all(divisions.map(async (cup) => (await cup.view()).winner?.name));
    expect(winners).toEqual(['Team 01', 'Team 09']);
    const results = (await Promise.all(divisions.map((cup) => cup.matches()))).flat();
    expect(results.filter(({ result }) => result?.kind === 'played')).toHaveLength(2 * (28 + 3) - 1);
    expect((await audit()).items).toEqual(before.items);
    const { ratings } = await substitute.get<Profile>(`/players/${substitute.id}`);
    expect(ratings.map(({ role, games }) => [role, games])).toEqual(Array(2).fill(['operative', 1]));

    const next = await club.organiser.post<SeasonView>(`${league}/next-season`);
    const { id: leaver, captain } = club.team(3);
    await told(captain, 'season-question');
    await captain.call('PUT', `${league}/seasons/${next.id}/teams/${leaver}/answer`, { plays: false });
    await start(next);
    const fields = await Promise.all(divisions.map(async (cup) => (await cup.view()).entrants));
    expect(
      fields.map((teams) => teams.map(({ name }) => Number(name.slice(-2))).sort((a, b) => a - b)),
    ).toEqual([
      [1, 2, 4, 5, 6, 7, 9, 10],
      [8, 11, 12, 13, 14, 15, 16],
    ]);
    await clock.moveTo(dayOf(LAST_WEEK + 2).toMillis());
    await eventually(async () => {
      const matches = await divisions[0]!.matches('round=1');
      expect(matches.map(({ status, window }) => [status, window?.opensAt])).toEqual(
        Array(4).fill(['open', dayOf(LAST_WEEK + 2).toMillis()]),
      );
    });
  }, 400_000);
});
