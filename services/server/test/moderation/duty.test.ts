import type {
  ArchiveEntry,
  CaseQueue,
  CaseSummary,
  GameStory,
  Judgement,
  MatchDuty,
  ModerationFigures,
  Page,
  PastRuling,
  ReviewSheet,
  TableDuty,
} from '@tradecraft/contracts';
import { type Client, eventually, startServer, type Table, type TestServer } from '@tradecraft/testing';
import { Club } from '../leagues/club';
import { expectUntold, told } from '../notifications/inboxes';
import { auditOf, caseOf, disputed, refusal } from './staff';

let server: TestServer;
beforeAll(async () => (server = await startServer()));
afterAll(() => server.stop());

async function match(rules = {}) {
  const club = await Club.found(server, 2, { rules });
  const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
  await cup.nextRound();
  return { club, cup };
}

async function secondModerator(club: Club): Promise<Client> {
  const person = await server.guest('Milo');
  await club.organiser.post(`/leagues/${club.id}/staff`, { role: 'moderator', person: person.id });
  return person;
}

/** A card's word, misspelt so that the referee doubts it. */
async function doubtfulAt(table: Table): Promise<string> {
  const spymaster = table.person('red spymaster');
  for (const { word } of table.latest.cards) {
    const clue = word.slice(0, -2) + word.slice(-1) + word.slice(-2, -1);
    const { verdict } = await spymaster.post<Judgement>(`/games/${table.id}/clue-checks`, { word: clue });
    if (verdict === 'doubtful') return clue;
  }
  throw new Error('The referee doubts none of these clues');
}

const dutyAt = (table: Table) => table.person('blue operative').get<TableDuty>(`/games/${table.id}/duty`);
const missedIn = async (club: Club) =>
  (await club.moderator.get<CaseQueue>(`/cases?league=${club.id}&list=missed`)).items;

test('a challenge calls those on duty, then all moderators, then the organiser, and is missed if none comes', async () => {
  const { club, cup } = await match({ caseSeconds: 8 });
  const milo = await secondModerator(club);
  const player = club.team(1).captain;
  expect(await refusal(player.request('PUT', '/duty', { league: club.id }))).toBe('403 forbidden');
  await club.organiser.post(`/leagues/${club.id}/staff`, { role: 'moderator', person: player.id });
  for (const who of [milo, player]) await who.call('PUT', '/duty', { league: club.id });
  const table = await cup.begin(1);
  expect(await dutyAt(table)).toEqual({ onDuty: [{ id: milo.id, name: 'Milo', until: expect.any(Number) }] });

  const { case: open } = await disputed(table, 'ocean');
  const calledAfter = async (who: Client) => (await told(who, 'case-opened')).at - Number(open?.openedAt);
  expect(await calledAfter(club.organiser)).toBeGreaterThanOrEqual(4000);
  expect(await calledAfter(club.moderator)).toBeGreaterThanOrEqual(2000);
  await told(milo, 'case-opened');
  await expectUntold('case-opened', player);

  await eventually(async () => expect(await missedIn(club)).toMatchObject([{ missed: { why: 'unheard' } }]));
  await eventually(async () => expect((await told(milo, 'case-opened')).read).toBe(true));
  expect((await player.get<CaseQueue>(`/cases?league=${club.id}&list=missed`)).items).toEqual([]);
});

test('whoever signs up for a match is told that it begins and is called alone, and the table sees them come', async () => {
  const { club, cup } = await match({ referee: 'strict', caseSeconds: 600 });
  const path = `/duty/tournaments/${cup.id}/matches/1`;
  const milo = await secondModerator(club);
  await milo.call('PUT', path);
  expect(await refusal(club.team(1).captain.request('PUT', path))).toBe('403 forbidden');
  expect(await server.visitor.get<MatchDuty>(path)).toEqual({
    onDuty: [{ id: milo.id, name: 'Milo', until: null }],
    maySignUp: false,
  });
  const table = await cup.begin(1);
  await told(milo, 'duty-begins');

  const team = table.latest.turn?.team;
  const before = await dutyAt(table);
  await table.send(`${team} spymaster`, { type: 'give-clue', word: await doubtfulAt(table), count: 1 });
  await caseOf(milo, table, 'held-clue');
  await told(milo, 'case-opened');
  expect(await dutyAt(table)).toEqual(before);
  await table.send(`${team} spymaster`, { type: 'withdraw-question' });

  await table.send(`${team} spymaster`, { type: 'give-clue', word: 'nevertheless', count: 1 });
  const rival = `${team === 'red' ? 'blue' : 'red'} operative`;
  await table.send(rival, { type: 'challenge-clue', rule: 'form' });
  await eventually(async () => expect((await dutyAt(table)).called).toBe('duty'));
  await expectUntold('case-opened', club.moderator, club.organiser);
  await table.send(milo, { type: 'attend-case' });
  expect((await table.view(rival)).case?.attended).toBe(true);

  await club.organiser.call('DELETE', `/leagues/${club.id}/staff/${milo.id}/moderator`);
  expect((await dutyAt(table)).onDuty).toEqual([]);
});

test('a protest keeps the result provisional until its review, which enters the book and reaches both teams', async () => {
  const { club, cup } = await match();
  const table = await cup.begin(1);
  const [giver, rival] =
    table.latest.turn?.team === 'red' ? (['red', 'blue'] as const) : (['blue', 'red'] as const);
  await table.play('ocean', 1);
  await table.send(`${rival} operative`, {
    type: 'challenge-clue',
    rule: 'part',
    protest: true,
    note: 'Look',
  });
  const { fixture } = await table.send(`${rival} operative`, { type: 'resign' });
  await eventually(async () =>
    expect((await cup.match(1)).result).toMatchObject({
      winner: fixture?.squads[giver].id,
      provisional: true,
    }),
  );
  const path = `/games/${table.id}/replay?clue=1`;
  expect((await told(club.moderator, 'case-missed')).path).toBe(path);
  await eventually(async () =>
    expect(await missedIn(club)).toMatchObject([
      { missed: { why: 'protest', path } } satisfies Partial<CaseSummary>,
    ]),
  );
  const sheet = `/games/${table.id}/clues/1/review`;
  expect(await club.moderator.get<ReviewSheet>(sheet)).toMatchObject({ challenge: { note: 'Look' } });
  expect(await refusal(table.person('red spymaster').request('GET', sheet))).toBe('403 not-moderator');

  await table.send(club.moderator, {
    type: 'review-clue',
    clue: 1,
    verdict: 'invalid',
    outcome: 'amend',
    note: 'Half of it',
  });
  expect(await missedIn(club)).toEqual([]);
  await eventually(async () =>
    expect((await cup.match(1)).result).toMatchObject({
      winner: fixture?.squads[rival].id,
      provisional: false,
    }),
  );
  for (const who of Object.values(table.people))
    expect((await told(who, 'ruling')).text).toMatch(/OCEAN was not a valid clue.*other team.*Half of it/);
  await eventually(async () => {
    expect((await server.visitor.get<Page<PastRuling>>(`/precedents?league=${club.id}`)).items).toMatchObject(
      [{ clue: 'ocean', ruling: { verdict: 'invalid', rule: 'part' }, reviewed: true, note: 'Half of it' }],
    );
    expect((await auditOf(club.organiser, `league=${club.id}`)).at(-1)?.action).toBe('clue-reviewed');
  });
  const { turningPoints } = await server.visitor.get<GameStory>(`/games/${table.id}/story`);
  expect(turningPoints.filter(({ decisive }) => decisive)).toMatchObject([
    { kind: 'correction', team: rival, clue: 1, to: Number(rival === 'red') },
  ]);
  await eventually(async () => {
    const archived = async (ruling: string) =>
      (await server.visitor.get<Page<ArchiveEntry>>(`/archive?tournament=${cup.id}&ruling=${ruling}`)).items;
    expect(await archived('invalid')).toMatchObject([
      { id: table.id, clues: [{ review: { verdict: 'invalid' } }] },
    ]);
    expect(await archived('valid')).toEqual([]);
    expect(await server.visitor.get(`/leaderboards?league=${club.id}`)).toMatchObject({
      items: [
        { id: fixture?.squads[rival].id, invalidClues: 0 },
        { id: fixture?.squads[giver].id, invalidClues: 1 },
      ],
    });
  });

  const figures = `/moderation-figures?league=${club.id}`;
  expect(await refusal(club.moderator.request('GET', figures))).toBe('403 forbidden');
  expect(await club.organiser.get<ModerationFigures>(figures)).toMatchObject({
    challenges: { heard: 0, conceded: 0, protested: 1, unheard: 0 },
    heardInTime: 0,
    wait: null,
    backlog: { missed: { waiting: 0, overdue: 0 } },
    broken: [{ rule: 'part', count: 1 }],
  });
});
