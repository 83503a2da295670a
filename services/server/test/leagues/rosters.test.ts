import type {
  Arrangement,
  LeagueTeam,
  LeagueView,
  MatchSubstitutes,
  MyMatches,
  MyRequests,
  NewRosterChange,
  PersonalData,
  PlayerFile,
  PoolView,
  Profile,
  RosterChangeView,
  RosterRules,
  SignUpForm,
  SubstituteRequest,
  TeamInvitation,
  TeamRoster,
} from '@tradecraft/contracts';
import {
  type Client,
  describeOnRealServices,
  eventually,
  startServer,
  Table,
  type TestServer,
} from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { expectUntold, inboxOf, told } from '../notifications/inboxes';
import { contentsOf } from '../operations/sql';
import { Club, type Crew, type Cup, readyUp, thisWeek } from './club';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

const home = (club: Club) => `/leagues/${club.id}`;
const pathOf = ({ league, id }: Crew) => `/leagues/${league}/teams/${id}`;
const setRules = (club: Club, rules: Partial<RosterRules>) =>
  club.organiser.call('PATCH', `${home(club)}/roster-rules`, rules);
const change = (crew: Crew, body: NewRosterChange, who = crew.captain) =>
  who.request<RosterChangeView>('POST', `${pathOf(crew)}/roster-changes`, body);
const namesOf = async (crew: Crew) =>
  (await crew.captain.get<LeagueTeam>(pathOf(crew))).members.map(({ name }) => name);
const outcomes = (answers: { body: { code?: string } }[]) =>
  answers.map(({ body }) => body.code ?? 'ok').sort();

async function invitationOf(crew: Crew): Promise<string> {
  const { invitePath } = await crew.captain.call<TeamRoster>('PUT', `${pathOf(crew)}/invitation`);
  return `/invitations/${invitePath?.split('#')[1]}`;
}

async function inPool(club: Club, name: string, entry = {}): Promise<Client> {
  const person = await server.guest(name);
  await person.call('PUT', `${home(club)}/pool`, entry);
  return person;
}

const answerOffer = (club: Club, who: Client, id: string, accept = true) =>
  who.request<RosterChangeView>('POST', `${home(club)}/roster-changes/${id}/answer`, { accept });

const askFor = (cup: Cup, crew: Crew, note?: string) =>
  crew.captain.post<SubstituteRequest>(`${cup.path}/matches/1/substitutes`, { note });
const acceptance = (cup: Cup, { id }: SubstituteRequest) => `${cup.path}/substitutes/${id}/acceptance`;

describe('a captain', () => {
  test('invites by link, adds and removes within the size, and is told why not', async () => {
    const club = await Club.found(server, 2);
    const crew = club.team(1);
    await setRules(club, { smallest: 3, largest: 4 });
    const link = await invitationOf(crew);
    const [ada, late] = [await server.guest('Ada'), await server.guest('Late')];

    expect(await ada.post<TeamInvitation>(link)).toMatchObject({ yourTeam: { id: crew.id } });
    expect((await told(crew.captain, 'roster-change-answered')).text).toBe('Ada has joined Team 01.');
    expect((await change(crew, { kind: 'remove', person: ada.id })).body.code).toBe('roster-too-small');
    expect((await club.team(2).guesser.request('POST', link)).body.detail).toBe(
      'Guesser 2 already plays for Team 02.',
    );
    await change(crew, { kind: 'add', name: 'Ben' });
    expect((await late.request('POST', link)).body.detail).toMatch(/Team 01 is full.*at most 4/);
    expect((await late.get<TeamInvitation>(link)).problem).toMatch(/is full/);

    expect((await change(crew, { kind: 'remove', person: crew.guesser.id }, ada)).status).toBe(403);
    await change(crew, { kind: 'remove', person: ada.id }, ada);
    expect(await namesOf(crew)).toEqual(['Captain 1', 'Guesser 1', 'Ben']);
    await invitationOf(crew);
    expect((await late.request('POST', link)).status).toBe(410);
    expect(
      (await club.organiser.request('PATCH', `${home(club)}/roster-rules`, { smallest: 5 })).status,
    ).toBe(422);
  });

  test('waits for approval, which still works after the lock that refuses anything new', async () => {
    const club = await Club.found(server, 2, { visibility: 'private', timeZone: 'Europe/Berlin' });
    const crew = club.team(1);
    await setRules(club, { approval: true });
    const link = await invitationOf(crew);
    const [ada, ben] = [await server.guest('Ada'), await server.guest('Ben')];
    const [first, second] = [await ada.post<TeamInvitation>(link), await ben.post<TeamInvitation>(link)];
    await ada.post(link);
    expect((await ada.request('GET', home(club))).status).toBe(404);
    await told(club.organiser, 'roster-change', 2);

    await setRules(club, { locksAt: Date.UTC(2020, 0, 1, 18) });
    expect((await change(crew, { kind: 'add', name: 'Cy' })).body).toMatchObject({
      code: 'roster-locked',
      detail: expect.stringContaining('locked since 2020-01-01 19:00 (Europe/Berlin)'),
    });
    for (const [{ yours }, approve] of [
      [first, true],
      [second, false],
    ] as const)
      await club.organiser.post(`${home(club)}/roster-changes/${yours?.id}/decision`, { approve });

    expect(await namesOf(crew)).toEqual(['Captain 1', 'Guesser 1', 'Ada']);
    expect((await told(ben, 'roster-change-answered')).text).toBe(
      'The organisers declined to let Ben join Team 01.',
    );
    expect((await inboxOf(club.organiser, 'roster-change')).flatMap(({ actions }) => actions)).toEqual([]);
    expect((await ada.get<LeagueView>(home(club))).you.team?.id).toBe(crew.id);

    await crew.captain.call('PUT', `${pathOf(crew)}/captain`, { person: ada.id });
    const { members } = await ada.get<LeagueTeam>(pathOf(crew));
    expect(members.map(({ role }) => role)).toEqual(['player', 'player', 'captain']);
    await told(ada, 'captain-named');
  });

  test('recruits from the pool only those who agree', async () => {
    const club = await Club.found(server, 2);
    const ada = await inPool(club, 'Ada', { note: 'Evenings' });
    const helper = await inPool(club, 'Helper', { wish: 'substitute' });
    expect((await club.team(1).guesser.get<PoolView>(`${home(club)}/pool`)).members).toBeUndefined();
    expect((await change(club.team(1), { kind: 'recruit', person: helper.id })).body.code).toBe(
      'only-substitutes',
    );

    const offers = [];
    for (const crew of club.crews)
      offers.push((await change(crew, { kind: 'recruit', person: ada.id })).body);
    expect(await namesOf(club.team(2))).not.toContain('Ada');
    expect((await ada.get<MyRequests>('/me/requests')).offers).toHaveLength(2);
    await told(ada, 'recruited', 2);

    await answerOffer(club, ada, offers[1]!.id);
    expect(await namesOf(club.team(2))).toContain('Ada');
    expect((await answerOffer(club, ada, offers[0]!.id)).body.detail).toBe('That has been withdrawn.');
    expect(await club.organiser.get<PoolView>(`${home(club)}/pool`)).toMatchObject({
      members: [{ name: 'Helper' }],
    });
  });
});

test('the pool of a private league is entered by its sign-up link, and sees nothing until approved', async () => {
  const club = await Club.found(server, 2, { visibility: 'private' });
  const { signUps } = await club.organiser.call<LeagueView>('PUT', `${home(club)}/sign-up-link`);
  const ada = await server.guest('Ada');
  const form = await ada.call<SignUpForm>('PUT', `/sign-ups/${signUps?.path?.split('#')[1]}/pool`, {});
  expect(form.pool?.yours?.approved).toBe(false);
  expect((await ada.request('GET', home(club))).status).toBe(404);
  expect((await club.team(1).captain.get<PoolView>(`${home(club)}/pool`)).members).toEqual([]);

  await club.organiser.post(`${home(club)}/pool/${ada.id}/approval`);
  expect((await ada.get<PoolView>(`${home(club)}/pool`)).size).toBe(1);
  await told(ada, 'sign-up-answered');
  await ada.call('DELETE', `${home(club)}/pool/${ada.id}`);
  expect((await ada.request('GET', home(club))).status).toBe(404);
});

describe('a substitute', () => {
  test('plays one match after the lock, without the spectator delay, and gets its ratings', async () => {
    const club = await Club.found(server, 2, { rules: { spectatorDelaySeconds: 1 } });
    const cup = await club.plan({ stages: [{ format: 'round-robin', bestOf: 3, legs: 2 }] });
    await cup.nextRound();
    const crew = club.crew((await cup.match(1)).home.team?.id);
    const rival = club.crews.find((other) => other !== crew)!;
    const [sam, picky] = [await inPool(club, 'Sam'), await inPool(club, 'Picky', { wish: 'team' })];
    await setRules(club, { locksAt: 0, substitutes: 1 });

    const wanted = await askFor(cup, crew, 'An operative');
    expect((await crew.captain.request('POST', `${cup.path}/matches/1/substitutes`, {})).body.code).toBe(
      'too-many-substitutes',
    );
    expect((await rival.captain.get<MatchSubstitutes>(`${cup.path}/matches/1/substitutes`)).requests).toEqual(
      [],
    );
    expect((await told(sam, 'substitute-wanted')).actions).toHaveLength(1);
    await expectUntold('substitute-wanted', picky);
    await sam.call('PUT', acceptance(cup, wanted));
    await told(crew.captain, 'substitute-found');
    expect((await sam.get<MyMatches>('/me/matches')).upcoming).toMatchObject([
      { number: 1, you: { team: { id: crew.id, role: 'substitute' } } },
    ]);

    const seated = async () => {
      const { latest, people } = await cup.table(1);
      const table = new Table(latest, { ...people, 'red operative': sam });
      await eventually(() => readyUp(table, 'red'));
      await readyUp(table, 'blue');
      return table;
    };
    const first = await seated();
    const hint = await rival.captain.request('POST', `${cup.path}/matches/1/substitutes`, {
      note: 'Top left',
    });
    expect([hint.body.code, (await change(rival, { kind: 'add', name: 'Top left' })).body.code]).toEqual([
      'in-a-game',
      'in-a-game',
    ]);
    await cup.play(1, crew.id, first);
    expect((await sam.request('DELETE', acceptance(cup, wanted))).body.code).toBe('has-played');

    // Joining the other team in mid-match doesn't change sides.
    await setRules(club, { locksAt: null });
    await sam.post(await invitationOf(rival));
    const second = await seated();
    expect(second.latest.fixture?.squads.blue.members.map(({ id }) => id)).not.toContain(sam.id);
    await cup.play(1, crew.id, second);

    await eventually(async () => {
      const { ratings } = await server.visitor.get<Profile>(`/players/${sam.id}`);
      expect(ratings).toMatchObject([
        { role: 'operative', games: 2, wins: 2 },
        { role: 'operative', games: 2 },
      ]);
    });
    expect((await server.visitor.get<Profile>(`/players/${crew.guesser.id}`)).ratings).toEqual([]);
  });

  test('who is banned is not asked', async () => {
    const club = await Club.found(server, 2);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    const [sam, tess] = [await inPool(club, 'Sam'), await inPool(club, 'Tess')];
    const ban = { league: club.id, kind: 'ban', days: 7, reason: 'Insults' };
    await club.moderator.post(`/people/${tess.id}/sanctions`, ban);
    await askFor(cup, club.team(1));
    await told(sam, 'substitute-wanted');
    await expectUntold('substitute-wanted', tess);
    expect((await tess.get<MyRequests>('/me/requests')).substitutes).toEqual([]);
  });

  test('who backs out loses their seat, and the pool is asked again', async () => {
    const club = await Club.found(server, 2);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.send({ type: 'start-stage', stage: 1 });
    const [sam, tess] = [await inPool(club, 'Sam'), await inPool(club, 'Tess')];
    const wanted = await askFor(cup, club.team(1));
    await sam.call('PUT', acceptance(cup, wanted));
    expect(await inboxOf(tess, 'substitute-wanted')).toEqual([]);

    await cup.nextRound();
    const squads = async () => JSON.stringify((await cup.table(1)).latest.fixture?.squads);
    expect(await squads()).toContain(sam.id);
    await sam.call('DELETE', acceptance(cup, wanted));
    expect(await squads()).not.toContain(sam.id);
    await told(club.team(1).captain, 'substitute-lost');
    await told(tess, 'substitute-wanted');
    expect((await tess.get<MyRequests>('/me/requests')).substitutes).toMatchObject([{ id: wanted.id }]);
  });

  test('who accepts has said that they can make its time, and is asked again only if it moves', async () => {
    const club = await Club.found(server, 2, { timeZone: 'UTC' });
    const cup = await club.plan({ stages: [{ format: 'round-robin', schedule: thisWeek() }] });
    await cup.nextRound();
    const startsAt = Date.now() + 86_400_000;
    await cup.send({ type: 'move-match', match: 1, startsAt });
    const sam = await inPool(club, 'Sam');
    await sam.call('PUT', acceptance(cup, await askFor(cup, club.team(1))));

    const answers = async (who: Client) =>
      (await who.get<Arrangement>(`${cup.path}/matches/1/arrangement`)).attendance;
    for (const who of [sam, club.team(1).captain])
      expect(await answers(who)).toMatchObject([{ person: { id: sam.id }, startsAt, can: true }]);
    await cup.send({ type: 'move-match', match: 1, startsAt: startsAt + 3_600_000 });
    expect(await answers(sam)).toEqual([]);
  });
});

test('a ban shuts the thread, sign-ups, the pool and its offers, until it is lifted', async () => {
  const club = await Club.found(server, 2);
  const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
  await cup.nextRound();
  const { signUps } = await club.organiser.call<LeagueView>('PUT', `${home(club)}/sign-up-link`);
  const form = `/sign-ups/${signUps?.path?.split('#')[1]}`;
  const [crew, sam] = [club.team(1), await inPool(club, 'Sam')];
  const wanted = await askFor(cup, crew);
  const offer = (await change(crew, { kind: 'recruit', person: sam.id })).body;
  const invitation = await invitationOf(club.team(2));
  const culprits = [crew.guesser, sam];
  for (const { id } of culprits)
    await club.moderator.post(`/people/${id}/sanctions`, {
      league: club.id,
      kind: 'ban',
      days: 7,
      reason: 'Insults',
    });

  const tryAll = async () =>
    [
      await crew.guesser.request('POST', `${cup.path}/matches/1/messages`, { id: randomUUID(), text: 'Hi' }),
      await sam.request('POST', form, { name: 'Owls', teammates: [{ name: 'Kim' }] }),
      await sam.request('PUT', `${form}/pool`, { note: 'Evenings' }),
      await sam.request('PUT', `${home(club)}/pool`, { note: 'Evenings' }),
      await sam.request('PUT', acceptance(cup, wanted)),
      await answerOffer(club, sam, offer.id),
    ].flatMap((answer) => outcomes([answer]));
  expect(await tryAll()).toEqual(['banned', 'banned', 'banned', 'banned', 'banned', 'is-banned']);
  expect((await sam.request('POST', invitation)).body.code).toBe('is-banned');
  expect((await crew.captain.get<Arrangement>(`${cup.path}/matches/1/arrangement`)).thread).toEqual([]);

  for (const { id } of culprits) {
    const { sanctions } = await club.moderator.get<PlayerFile>(`/people/${id}/file?league=${club.id}`);
    await club.moderator.call('DELETE', `/sanctions/${sanctions[0]?.id}`);
  }
  expect(await tryAll()).toEqual(['ok', 'ok', 'ok', 'ok', 'ok', 'ok']);
});

describeOnRealServices('people who act at once', () => {
  test('one gets the last place, one team gets a recruit, and the captaincy passes once', async () => {
    const club = await Club.found(server, 3);
    const [full, one, other] = club.crews as [Crew, Crew, Crew];
    await setRules(club, { largest: 3 });
    const link = await invitationOf(full);
    const hopefuls = await Promise.all(['A', 'B', 'C', 'D'].map((name) => server.guest(name)));
    const joins = await Promise.all(hopefuls.map((who) => who.request('POST', link)));
    expect(outcomes(joins)).toEqual(['ok', 'roster-full', 'roster-full', 'roster-full']);

    const ada = await inPool(club, 'Ada');
    const offers = await Promise.all(
      [one, other].map((crew) => change(crew, { kind: 'recruit', person: ada.id })),
    );
    const answers = await Promise.all(offers.map(({ body }) => answerOffer(club, ada, body.id)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    expect(
      [...(await namesOf(one)), ...(await namesOf(other))].filter((name) => name === 'Ada'),
    ).toHaveLength(1);

    const heirs = [full.guesser, hopefuls[joins.findIndex(({ status }) => status === 200)]!];
    const handOvers = heirs.map(({ id }) =>
      full.captain.request('PUT', `${pathOf(full)}/captain`, { person: id }),
    );
    expect(outcomes(await Promise.all(handOvers))).toEqual(['forbidden', 'ok']);
  });

  test('the first substitute to accept plays, and never for both sides', async () => {
    const club = await Club.found(server, 2);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    const [eager, ...others] = await Promise.all(['Eager', 'B', 'C', 'D'].map((name) => inPool(club, name)));
    const wanted = await Promise.all(club.crews.map((crew) => askFor(cup, crew)));

    const both = await Promise.all(wanted.map((one) => eager!.request('PUT', acceptance(cup, one))));
    expect(outcomes(both)).toEqual(['both-sides', 'ok']);
    const open = wanted[both.findIndex(({ status }) => status !== 200)]!;
    const race = await Promise.all(others.map((who) => who.request('PUT', acceptance(cup, open))));
    expect(outcomes(race)).toEqual(['ok', 'place-taken', 'place-taken']);
    await eventually(async () => {
      const { red, blue } = (await cup.table(1)).latest.fixture!.squads;
      expect([red.members.length, blue.members.length]).toEqual([3, 3]);
    });
  });
});

describeOnRealServices('what a league holds of a person', () => {
  test('is in their download, and is erased with them', async () => {
    const club = await Club.found(server, 2);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    await cup.nextRound();
    const sam = await inPool(club, 'Quillon', { note: 'Quillon plays on Sundays' });
    await change(club.team(2), { kind: 'recruit', person: sam.id });
    const wanted = await askFor(cup, club.team(1), 'Zephyr is away');
    await sam.call('PUT', acceptance(cup, wanted));

    expect(await sam.get<PersonalData>('/me/data')).toMatchObject({
      pools: [{ note: 'Quillon plays on Sundays' }],
      rosterChanges: [{ team: 'Team 02', kind: 'recruit' }],
      substitutions: [{ team: 'Team 01', match: 1 }],
    });
    expect((await club.team(1).captain.get<PersonalData>('/me/data')).substituteRequests).toMatchObject([
      { note: 'Zephyr is away' },
    ]);
    for (const who of [sam, club.team(1).captain]) await who.call('DELETE', '/me');
    expect(JSON.stringify(await contentsOf(server.env.DATABASE_URL as string))).not.toMatch(
      /quillon|zephyr/i,
    );
    const { requests } = await club.organiser.get<MatchSubstitutes>(`${cup.path}/matches/1/substitutes`);
    expect(requests).toMatchObject([{ substitute: null }]);
  });
});
