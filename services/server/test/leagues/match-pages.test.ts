import type { MyMatches, ResultRuling, TeamMatches } from '@tradecraft/contracts';
import { type Client, eventually, startServer, type TestServer } from '@tradecraft/testing';
import ICAL from 'ical.js';
import { Club, type Cup, favourite, readyUp } from './club';

let server: TestServer;
beforeAll(async () => (server = await startServer({ storage: {} })));
afterAll(() => server.stop());

const KNOCKOUT = { stages: [{ format: 'single-elimination' as const }] };
const boxWin = (winner: string): ResultRuling => ({ kind: 'entered', games: [{ winner, margin: 0 }] });
const enter = (cup: Cup, match: number, winner: string) =>
  cup.send({ type: 'set-result', match, ruling: boxWin(winner) });
const storyOf = async (cup: Cup, match: number, who = server.visitor) =>
  (await cup.match(match, who)).story.map(({ text }) => text);

describe('a team with nothing to play is told why', () => {
  const situations = (club: Club, ...teams: number[]) =>
    Promise.all(
      teams.map(async (team) => {
        const mine = await club.team(team).guesser.get<MyMatches>('/me/matches');
        return mine.situations.map(({ kind, round }) => (round ? `${kind} in ${round}` : kind)).join();
      }),
    );

  test('in a Swiss with a check-in', async () => {
    const club = await Club.found(server, 5);
    const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 2 }], checkIn: true });
    for (const team of [1, 2, 3]) await cup.send({ type: 'check-in', team: club.team(team).id });
    await cup.send({ type: 'withdraw', team: club.team(5).id });
    expect(await situations(club, 1, 5)).toEqual(['not-started', 'withdrawn']);

    await cup.send({ type: 'start-stage', stage: 1 });
    await cup.send({ type: 'pair-round', round: 1 });
    expect(await situations(club, 3, 4)).toEqual(['awaiting-pairing', 'left-out']);
    const [match] = await cup.nextRound();
    expect(await situations(club, 1, 3)).toEqual(['', 'bye in Round 1']);

    await enter(cup, match!.number, favourite(match!));
    await cup.send({ type: 'withdraw', team: club.team(2).id });
    await cup.send({ type: 'enter-teams', teams: [club.team(4).id] });
    expect(await situations(club, 2, 3, 4)).toEqual(['withdrawn', 'awaiting-pairing', 'awaiting-pairing']);
    await cup.send({ type: 'cancel' });
    expect(await situations(club, 1)).toEqual(['cancelled']);
  });

  test('from groups to the final', async () => {
    const club = await Club.found(server, 4);
    const cup = await club.plan({ stages: [{ format: 'round-robin', advance: 3 }, ...KNOCKOUT.stages] });
    await cup.nextRound();
    const matches = await cup.matches();
    const last = matches.find(({ home, away }) => home.label > 'Team 02' && away.label > 'Team 02')!;
    for (const match of matches) if (match !== last) await enter(cup, match.number, favourite(match));
    expect(await situations(club, 1, 4)).toEqual(['awaiting-results', '']);
    await enter(cup, last.number, favourite(last));
    expect(await situations(club, 1, 4)).toEqual(['qualified', 'not-qualified']);

    const [semiFinal] = await cup.nextRound();
    expect(await situations(club, 1, 4)).toEqual(['bye in Semi-finals', 'not-qualified']);
    await enter(cup, semiFinal!.number, club.team(2).id);
    expect(await situations(club, 1, 3)).toEqual(['', 'knocked-out']);
    await enter(cup, (await cup.nextRound())[0]!.number, club.team(2).id);
    expect(await situations(club, 1)).toEqual(['finished']);
  });
});

test('every list has a proposed time for the two teams, and a cancelled match says so', async () => {
  const club = await Club.found(server, 6);
  const cup = await club.plan({ stages: [{ format: 'round-robin', groups: 2 }] });
  const [first] = await cup.nextRound();
  const later = (await cup.matches('round=3&show=unfinished'))[0]!;
  const [home, away] = [club.crew(later.home.team?.id), club.crew(later.away.team?.id)];
  const proposal = { by: home.id, startsAt: Date.UTC(2127, 0) };
  await cup.send({ type: 'propose-time', match: later.number, startsAt: proposal.startsAt }, home.captain);

  const listed = async (who: Client) => {
    const { upcoming } = await who.get<TeamMatches>(`/leagues/${club.id}/teams/${away.id}/matches`);
    return [...(await cup.matches('', who)), ...upcoming].flatMap((match) => match.proposal ?? []);
  };
  expect(await listed(away.guesser)).toEqual([proposal, proposal]);
  expect(await listed(server.visitor)).toEqual([]);
  expect(later).toMatchObject({ section: 'Group A', cancelled: false });

  await enter(cup, first!.number, favourite(first!));
  await cup.send({ type: 'cancel' });
  expect(await cup.match(later.number)).toMatchObject({ cancelled: true, proposal: null });
  expect(await storyOf(cup, later.number)).toEqual([
    'The tournament was cancelled before this match had a result.',
  ]);
  expect(await cup.match(first!.number)).toMatchObject({ cancelled: false, tournamentStatus: 'cancelled' });
});

describe("a match's story", () => {
  test('tells of an appeal, and of the final that was kept, also on that final', async () => {
    const club = await Club.found(server, 4);
    const cup = await club.plan(KNOCKOUT);
    await cup.nextRound();
    const semiFinal = await cup.play(1, club.team(1).id);
    const { finishedAt } = await cup.match(1);
    await cup.send({ type: 'set-result', match: 2, ruling: { kind: 'forfeit', absent: [club.team(3).id] } });
    await enter(cup, 3, club.team(1).id);
    await semiFinal.send('blue spymaster', { type: 'file-appeal', note: 'A form of a word.' });
    await semiFinal.send(club.moderator, { type: 'decide-appeal', outcome: 'amend', winner: 'blue' });
    await eventually(async () =>
      expect(await cup.match(1)).toMatchObject({ hold: 'awaits-choice', result: { provisional: false } }),
    );
    await cup.send({ type: 'choose', match: 1, choice: 'keep' });

    expect(await storyOf(cup, 1)).toEqual([
      'Team 01 won 1–0.',
      'A team appealed against game 1.',
      'On appeal, a moderator changed game 1: it goes to Team 04.',
      'New result: Team 04 won 1–0.',
      expect.stringContaining('It is for an organiser to keep them'),
      expect.stringContaining('An organiser kept them'),
    ]);
    expect(await cup.match(1)).toMatchObject({ finishedAt: expect.any(Number) as number });
    expect((await cup.match(1)).finishedAt).toBe(finishedAt);
    expect(await storyOf(cup, 2)).toEqual([
      'An organiser recorded a forfeit by Team 03.',
      'Team 02 won by forfeit.',
    ]);
    expect((await storyOf(cup, 3)).at(-1)).toMatch(/^The result of match 1, .* kept this match/);

    await cup.send({ type: 'choose', match: 1, choice: 'replay' });
    expect(await storyOf(cup, 3)).toEqual([expect.stringContaining('this match starts again')]);
    expect((await cup.match(3)).finishedAt).toBeNull();
  });

  test('tells of a no-show, a call of time and a withdrawal', async () => {
    const club = await Club.found(server, 6);
    const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 1 }], graceMinutes: 60 });
    const [first, , third] = await cup.nextRound();
    await readyUp(await cup.table(1), 'red');
    await cup.begin(2);
    await eventually(() => cup.send({ type: 'call-time', match: 2 }));
    await cup.send({ type: 'withdraw', team: third!.home.team!.id });
    await club.organiser.call('PATCH', cup.path, {
      plan: { ...(await cup.view()).plan, graceMinutes: 0.02 },
    });
    await eventually(async () => expect((await cup.view()).status).toBe('finished'), { timeout: 60_000 });

    expect((await cup.match(1, server.visitor)).story[0]).toMatchObject({
      text: `${first!.away.label} was not ready in time, and forfeited.`,
      readyBy: (await cup.match(1)).result!.readyBy!,
    });
    expect((await storyOf(cup, 2))[0]).toMatch(/^An organiser called time/);
    expect((await storyOf(cup, 3))[0]).toMatch(`${third!.home.label} withdrew from the tournament`);
  });

  test('waits for the spectator delay, keeps a reason, and puts the latest result first', async () => {
    const club = await Club.found(server, 4, { rules: { spectatorDelaySeconds: 300 } });
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    const { id, guesser } = club.team(1);
    const [one, two, three] = (await cup.matches(`team=${id}`)).map(({ number }) => number) as [
      number,
      number,
      number,
    ];
    for (const match of [three, one, two]) await enter(cup, match, id);
    await cup.send({
      type: 'set-result',
      match: three,
      ruling: { kind: 'forfeit', absent: [id] },
      reason: 'A ringer.',
    });

    const { recent } = await guesser.get<MyMatches>('/me/matches');
    expect(recent.map(({ number }) => number)).toEqual([two, one, three]);
    expect(recent[2]!.story.filter(({ note }) => note)).toMatchObject([
      {
        text: 'An organiser recorded a forfeit by Team 01.',
        note: { reason: 'A ringer.', by: { name: 'Organiser' } },
      },
    ]);
    expect(await cup.match(three, server.visitor)).toMatchObject({ story: [], finishedAt: null });
  });
});

describe('the calendar, as an independent parser reads it', () => {
  const AWKWARD = 'Ünï, çödé; \\n "🦉": END:VEVENT 東京東京東京';
  const schedule = { firstRound: '2127-03-21T19:30', every: 1, unit: 'weeks' as const };
  // The parser unescapes only the properties that it knows as text, and RFC 7986 came after it.
  Object.assign(ICAL.design.icalendar.property as object, { name: { defaultType: 'text' } });

  async function feedOf(club: Club) {
    const { text } = await server.visitor.request('GET', `/leagues/${club.id}/calendar.ics`);
    expect(text).toMatch(/^(?:[^\r\n]+\r\n)+$/);
    expect(text.split('\r\n').filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
    const calendar = ICAL.Component.fromString(text);
    const events = calendar.getAllSubcomponents('vevent').map((component) => {
      const { uid, sequence, summary, startDate } = new ICAL.Event(component);
      const alarms = component
        .getAllSubcomponents('valarm')
        .map((alarm) => String(alarm.getFirstPropertyValue('trigger')));
      const status = component.getFirstPropertyValue('status');
      return { uid, sequence, summary, start: startDate.toJSDate().getTime(), status, alarms };
    });
    return { text, calendar, events };
  }

  test('with no match has its name and a component', async () => {
    const { calendar, events } = await feedOf(await Club.found(server, 2, { name: AWKWARD }));
    expect(calendar.getFirstPropertyValue('name')).toBe(AWKWARD);
    expect(events).toEqual([]);
    expect(new ICAL.Timezone(calendar.getFirstSubcomponent('vtimezone')!).tzid).toBe('UTC');
  });

  test('revises just the entries that change, and cancels those that will not be played', async () => {
    const club = await Club.found(server, 4, { timeZone: 'UTC' });
    const cup = await club.plan({ stages: [{ format: 'single-elimination', schedule }] });
    await cup.nextRound();
    const sequences = async () => (await feedOf(club)).events.map(({ sequence }) => sequence);
    const first = await feedOf(club);
    expect(first.events).toMatchObject(
      Array(3).fill({ sequence: 0, status: 'CONFIRMED', alarms: ['-PT30M'] }),
    );
    expect((await feedOf(club)).text).toBe(first.text);

    const startsAt = Date.UTC(2127, 2, 22);
    await cup.send({ type: 'move-match', match: 1, startsAt });
    expect(await Promise.all([sequences(), sequences()])).toEqual(Array(2).fill([1, 0, 0]));
    await club.organiser.call('PATCH', `/leagues/${club.id}/teams/${club.team(2).id}`, { name: AWKWARD });
    expect((await feedOf(club)).events).toMatchObject([
      { sequence: 1, start: startsAt },
      { sequence: 1, summary: `${AWKWARD} v Team 03` },
      { sequence: 0 },
    ]);
    await club.organiser.call('PATCH', cup.path, { name: AWKWARD });
    expect(await sequences()).toEqual([2, 2, 1]);

    const absent = [club.team(1).id, club.team(4).id];
    await cup.send({ type: 'set-result', match: 1, ruling: { kind: 'forfeit', absent } });
    await cup.send({ type: 'cancel' });
    expect((await feedOf(club)).events).toMatchObject(
      first.events.map(({ uid }, index) => ({
        uid,
        sequence: [3, 3, 2][index],
        status: 'CANCELLED',
        alarms: [],
      })),
    );
  });
});
