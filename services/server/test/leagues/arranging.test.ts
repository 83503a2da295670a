import { type Arrangement, type Availability, DAY_MS, type LeagueWeek } from '@tradecraft/contracts';
import { type Client, eventually, startServer, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { expectUntold, told } from '../notifications/inboxes';
import { Club, type Crew, type Cup, favourite, thisWeek } from './club';

let server: TestServer;
let club: Club;
beforeAll(async () => {
  server = await startServer();
  club = await Club.found(server, 4, { timeZone: 'UTC' });
});
afterAll(() => server.stop());

describe('a match in a window', () => {
  let cup: Cup;
  let home: Crew;
  let away: Crew;
  const [soon, later] = [Date.now() + 2 * DAY_MS, Date.now() + 3 * DAY_MS];
  const path = (part: string) => `${cup.path}/matches/1/${part}`;
  const arrangement = (who: Client) => who.get<Arrangement>(path('arrangement'));
  const write = (who: Client, text: string, id = randomUUID()) =>
    who.request('POST', path('messages'), { id, text });

  beforeAll(async () => {
    cup = await club.plan({ autoPublish: true, stages: [{ format: 'round-robin', schedule: thisWeek() }] });
    await cup.table(1);
    const match = await cup.match(1);
    [home, away] = [club.crew(match.home.team?.id), club.crew(match.away.team?.id)];
  });

  test('suggests times that suit both teams, each in its own zone', async () => {
    const daily = (timeZone: string, from: string, until: string): Availability => ({
      timeZone,
      weekly: [1, 2, 3, 4, 5, 6, 7].map((day) => ({ day, from, until })),
      away: [],
    });
    const say = (who: Client, body: Availability) => who.request('PUT', '/me/availability', body);
    await say(home.captain, daily('Asia/Tokyo', '20:00', '22:00'));
    await say(away.captain, daily('Asia/Kolkata', '18:00', '23:00'));
    const { suggestions, teams } = await arrangement(home.guesser);
    expect(teams.map(({ timeZone }) => timeZone)).toEqual(['Asia/Tokyo', 'Asia/Kolkata']);
    expect(
      new Set(suggestions.map(({ startsAt }) => new Date(startsAt).toISOString().slice(11, 16))),
    ).toEqual(new Set(['12:30']));

    expect((await say(home.captain, daily('Mars/Olympus', '20:00', '22:00'))).body.detail).toContain(
      'Mars/Olympus',
    );
    const backwards = {
      ...daily('UTC', '20:00', '22:00'),
      away: [{ from: '2027-02-02', until: '2027-02-01' }],
    };
    expect((await say(home.captain, backwards)).body.code).toBe('invalid-dates');
    expect((await say(home.captain, daily('UTC', '25:00', '22:00'))).status).toBe(400);
  });

  test('of two captains who offer at once, one is shown the other’s times', async () => {
    const offers = [home, away].map(({ captain }, index) =>
      cup.attempt(
        { type: 'offer-times', match: 1, slots: [soon + index, later + index], inPlaceOf: [] },
        captain,
      ),
    );
    expect((await Promise.all(offers)).map(({ body }) => body.code ?? 'sent').sort()).toEqual([
      'offer-crossed',
      'sent',
    ]);
    if ((await cup.match(1)).proposal?.by !== home.id) [home, away] = [away, home];
  });

  test('the organiser sees who is silent, and reminds them once', async () => {
    for (let taps = 0; taps < 2; taps++) await cup.send({ type: 'remind', matches: [1] });
    const { tournaments } = await club.organiser.get<LeagueWeek>(
      `/leagues/${club.id}/week?tournament=${cup.id}`,
    );
    expect(tournaments[0]?.matches).toMatchObject([
      { state: 'offered', silent: [{ id: away.id }], remindedAt: expect.any(Number) },
      { state: 'unarranged', silent: [{}, {}], remindedAt: null },
    ]);
    await told(away.guesser, 'organiser-reminder');
    await expectUntold('organiser-reminder', home.captain);
  });

  test('any slot can be accepted from the bell, and only the teams and staff read how it came about', async () => {
    const slots = (await cup.match(1)).proposal!.slots!;
    const { actions } = await told(away.captain, 'time-proposed');
    expect(actions?.map(({ label }) => label)).toEqual([
      expect.stringMatching(/^Accept .*\d/),
      expect.stringMatching(/^Accept .*\d/),
      'Decline',
    ]);
    await away.captain.post(`${cup.path}/commands`, { ...actions![1]!.body, commandId: randomUUID() });
    await told(home.guesser, 'time-agreed');
    expect(await cup.match(1, home.guesser)).toMatchObject({
      startsAt: slots[1],
      story: [{ times: slots }, { text: expect.stringContaining('reminded') }, { times: [slots[1]] }],
    });
    expect((await cup.match(1, server.visitor)).story).toEqual([]);
  });

  test('teammates say whether they can make it, which their opponents don’t see', async () => {
    const { startsAt } = await cup.match(1);
    const answer = (at: number | null) =>
      home.guesser.request('PUT', path('attendance'), { startsAt: at, can: false });
    await answer(startsAt);
    expect((await answer(1)).status).toBe(409);
    expect((await arrangement(home.captain)).attendance).toMatchObject([
      { person: { id: home.guesser.id }, can: false },
    ]);
    expect((await arrangement(away.captain)).attendance).toEqual([]);
  });

  test('its thread tells both teams, can be moderated, and is shut to a spymaster in play', async () => {
    const id = randomUUID();
    for (let sends = 0; sends < 2; sends++) await write(home.captain, '<b>Rude</b>', id);
    await told(away.guesser, 'thread-message');
    expect((await arrangement(club.moderator)).thread).toMatchObject([
      { text: '<b>Rude</b>', team: home.id },
    ]);
    await club.moderator.post(`/notes/${id}/hide`, {});
    expect((await arrangement(away.captain)).thread).toMatchObject([{ text: '', noteHidden: true }]);

    await cup.begin(1);
    expect((await write(home.captain, 'Top left')).body.code).toBe('cannot-chat');
    expect((await write(home.guesser, 'Sorry, back in a minute')).status).toBe(200);
  });
});

test('a Swiss pairs itself, but waits for an appeal and says why', async () => {
  const cup = await club.plan({ autoPublish: true, stages: [{ format: 'swiss', rounds: 2 }] });
  await cup.send({ type: 'start-stage', stage: 1 });
  await cup.table(1);
  const [first, second] = await cup.matches();
  const table = await cup.play(1, first!.home.team!.id);
  await table.send('blue spymaster', { type: 'file-appeal', note: 'A form of a word.' });
  await eventually(async () => expect((await cup.match(1)).result?.provisional).toBe(true));
  await cup.play(2, favourite(second!));

  await told(club.organiser, 'round-held-up');
  expect(await cup.view()).toMatchObject({
    heldUpBy: [1],
    next: { text: expect.stringContaining('dispute in match 1') },
  });
  expect(await cup.matches('round=2')).toEqual([]);
  await table.send(club.moderator, { type: 'decide-appeal', outcome: 'uphold' });
  await eventually(async () =>
    expect(await cup.matches('round=2')).toMatchObject([{ status: 'open' }, { status: 'open' }]),
  );
});
