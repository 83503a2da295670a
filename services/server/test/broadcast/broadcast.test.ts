import type {
  ArchivePage,
  GameRecord,
  GameView,
  Overlay,
  OverlayLink,
  OverlayList,
  TournamentView,
  Venue,
} from '@tradecraft/contracts';
import { eventually, openTable, startServer, type Client, type TestServer } from '@tradecraft/testing';
import { setTimeout as sleep } from 'node:timers/promises';
import { cardsOf, Club, finish } from '../leagues/club';
import { publicAnswers } from './public-routes';

let server: TestServer;

beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const makeOverlay = async (who: Client, game: string) =>
  (await who.post<OverlayLink>(`/games/${game}/overlays`)).token;
const overlay = (token: string, who = server.visitor) => who.get<Overlay>(`/overlays/${token}`);
const known = ({ cards }: Pick<GameView, 'cards'>) =>
  cards.flatMap(({ identity }, card) => (identity ? card : []));

async function firstGame(club: Club, bestOf = 1) {
  const cup = await club.plan({ stages: [{ format: 'round-robin', bestOf }] });
  await cup.nextRound();
  return { cup, table: await cup.begin(1) };
}

describe('the spectator delay', () => {
  test('for 120 s, no public route tells of a clue, a guess, a ruling or the end', async () => {
    const club = await Club.found(server, 2, { rules: { spectatorDelaySeconds: 120 } });
    const { cup, table } = await firstGame(club);
    const { id: team, captain } = club.team(1);
    const token = await makeOverlay(club.organiser, table.id);
    const things = {
      games: table.id,
      tournaments: cup.id,
      leagues: club.id,
      overlays: token,
      teams: team,
      players: captain.id,
    };
    const more = [
      `/games/${table.id}?version=${table.latest.version + 1}`,
      `/archive?tournament=${cup.id}`,
      `/precedents?league=${club.id}`,
      `/leaderboards/teams?league=${club.id}`,
      `/leaderboards/players?league=${club.id}`,
    ];
    const onlooker = await server.guest('Onlooker');
    const look = async () => {
      // Longer than the followers' sweep, so that every read model has heard.
      await sleep(1500);
      const refusal = (await table.attempt(onlooker, { type: 'pass', turn: 1 })).text;
      return { ...(await publicAnswers(server, things, more)), refusal };
    };
    const socket = await server.visitor.connect();
    await socket.watch(table.id);
    const before = await look();

    await table.play('telltale', 2, ...(await cardsOf(table, 'red')).slice(0, 1));
    await table.send('blue spymaster', { type: 'challenge-clue', rule: 'form' });
    await table.send(club.moderator, { type: 'rule-on-clue', verdict: 'valid' });
    await table.send('red operative', { type: 'pass' });
    await cup.play(1, team, table);

    expect(await look()).toEqual(before);
    expect(socket.views.map(({ status }) => status)).toEqual(['lobby']);
    expect((await table.view(club.moderator)).status).toBe('finished');
    await socket.close();
  });

  test('a change reaches every lobby, and a game under way keeps its own, under a true label', async () => {
    const club = await Club.found(server, 4);
    const cup = await club.plan({ stages: [{ format: 'round-robin' }] });
    const [first, second] = await cup.nextRound();
    const [begun, waiting] = [await cup.begin(first!.number), await cup.table(second!.number)];
    const delays = async () => {
      const { room } = await club.organiser.get<Venue>(`${cup.path}/venue`);
      return room?.tables.map(({ live }) => live?.delaySeconds);
    };

    await club.organiser.call('PATCH', `/leagues/${club.id}`, { rules: { spectatorDelaySeconds: 60 } });
    expect(await delays()).toEqual([0, 60]);
    await club.organiser.call('PATCH', cup.path, { rules: { spectatorDelaySeconds: 300 } });
    expect(await delays()).toEqual([0, 300]);

    const late = await cup.begin(second!.number);
    for (const table of [begun, late]) await table.play('telltale', 1);
    expect((await begun.view(server.visitor)).clues).toHaveLength(1);
    expect(await waiting.view(server.visitor)).toMatchObject({ clues: [], delayed: true });
  });

  test("taking it away tells no result before that game's own delay has passed", async () => {
    const club = await Club.found(server, 2, { rules: { spectatorDelaySeconds: 300 } });
    const { cup, table } = await firstGame(club);
    await club.organiser.call('PATCH', cup.path, { rules: { spectatorDelaySeconds: 0 } });
    const things = { games: table.id, tournaments: cup.id, leagues: club.id, teams: club.team(1).id };
    const look = async () => {
      await sleep(1500);
      return publicAnswers(server, things, [`/leaderboards?league=${club.id}`]);
    };
    const before = await look();
    await cup.play(1, club.team(1).id, table);

    expect(await look()).toEqual(before);
    expect(await cup.view(server.visitor)).toMatchObject({
      status: 'running',
      delayed: true,
      delaySeconds: 300,
    });
    expect(await cup.view()).toMatchObject({ status: 'finished', delaySeconds: 0 });
  });

  test.each([2, 0])(
    "a result arrives after its game's delay, with the tournament's at %i, and screens are told",
    async (seconds) => {
      const club = await Club.found(server, 2, { rules: { spectatorDelaySeconds: 2 } });
      const { cup, table } = await firstGame(club);
      await club.organiser.call('PATCH', cup.path, { rules: { spectatorDelaySeconds: seconds } });
      const socket = await server.visitor.connect();
      await socket.ask({ type: 'subscribe', topic: `tournament:${cup.id}` });
      await cup.play(1, club.team(1).id, table);

      // As a screen does, this asks again only when it has been told to.
      const told = () => socket.received.filter(({ type }) => type === 'changed').length;
      let asked = -1;
      let shown: TournamentView | undefined;
      await eventually(async () => {
        if (told() > asked) [asked, shown] = [told(), await cup.view(server.visitor)];
        expect(shown).toMatchObject({ status: 'finished', delaySeconds: seconds });
      });
      await socket.close();
    },
  );

  test('play arrives once the delay has passed, with its clock, and the key only after the end has', async () => {
    const table = await openTable(server, { rules: { spectatorDelaySeconds: 2, clock: 'fixed' } });
    const token = await makeOverlay(table.person('red spymaster'), table.id);
    const socket = await server.visitor.connect();
    await socket.watch(table.id);

    const guessedAt = Date.now();
    const { turn } = await table.play('ocean', 2, 0);
    const arrivals = await Promise.all([
      socket.waitForView((view) => known(view).length > 0).then(() => Date.now()),
      eventually(async () => expect(known(await overlay(token))).toEqual([0])).then(() => Date.now()),
    ]);
    expect(Math.min(...arrivals)).toBeGreaterThanOrEqual(guessedAt + 2000);
    expect((await overlay(token)).turn?.deadline).toBe((turn?.deadline ?? 0) + 2000);

    const endedAt = Date.now();
    await table.send('red operative', { type: 'resign' });
    const endings = await Promise.all([
      eventually(() => server.visitor.get(`/games/${table.id}/record`)).then(() => Date.now()),
      eventually(async () => expect(known(await overlay(token))).toHaveLength(25)).then(() => Date.now()),
      eventually(async () =>
        expect((await server.visitor.get<ArchivePage>('/archive?clue=ocean')).items).toHaveLength(1),
      ).then(() => Date.now()),
    ]);
    expect(Math.min(...endings)).toBeGreaterThanOrEqual(endedAt + 2000);
    await socket.close();
  });
});

test("the venue screen is the public's view of a private league, whoever shows it", async () => {
  const club = await Club.found(server, 2, { visibility: 'private', rules: { spectatorDelaySeconds: 300 } });
  const cup = await club.plan({ stages: [{ format: 'swiss', rounds: 1 }] });
  const venue = (who = club.organiser) => who.get<Venue>(`${cup.path}/venue`);
  const { next } = await cup.send({ type: 'start-stage', stage: 1 });
  if (next?.step === 'pair-round') await cup.send({ type: 'pair-round', round: 1 });
  expect(await cup.matches()).toMatchObject([{ status: 'draft' }]);
  expect((await venue()).room?.tables ?? []).toEqual([]);

  await cup.nextRound();
  await cup.play(1, club.team(1).id);
  const shown = await venue();
  expect(shown).toMatchObject({
    tournament: { status: 'running', delaySeconds: 300 },
    room: { tables: [{ match: { result: null }, live: { status: 'lobby' } }] },
  });
  for (const member of [club.team(1).captain, await server.admin()])
    expect(await venue(member)).toEqual(shown);
  expect((await server.visitor.request('GET', `${cup.path}/venue`)).status).toBe(404);
});

test('an imported tournament is found by its name, with or without accents', async () => {
  const club = await Club.found(server, 2);
  const cup = await club.plan({ stages: [{ format: 'round-robin' }] }, { name: 'Café Bjørn Open' });
  await cup.nextRound();
  await cup.play(1, club.team(1).id);
  const records = await server.visitor.get<string>(`${cup.path}/records.jsonl`);
  await (await server.admin()).post('/archive/imports', Buffer.from(records));

  for (const name of ['cafe+bjorn', encodeURIComponent('CAFÉ')]) {
    const { items } = await server.visitor.get<ArchivePage>(`/archive?source=imported&tournament=${name}`);
    expect(items.map(({ title }) => title)).toEqual([expect.stringContaining('Café Bjørn Open')]);
  }
});

describe('an overlay link', () => {
  test('shows a spymaster what it shows anyone, until it is revoked', async () => {
    const table = await openTable(server);
    const [spymaster, rival] = [table.person('red spymaster'), table.person('blue spymaster')];
    const token = await makeOverlay(spymaster, table.id);
    await table.send(spymaster, { type: 'give-clue', word: 'sea', count: 2, targets: [0, 1] });

    const shown = await overlay(token, spymaster);
    expect(known(shown)).toEqual([]);
    expect(shown.clues).toEqual([{ turn: 1, team: 'red', word: 'sea', count: 2, guesses: [] }]);
    expect(await overlay(token)).toEqual({ ...shown, now: expect.any(Number) as number });

    expect((await rival.get<OverlayList>(`/games/${table.id}/overlays`)).items).toEqual([]);
    expect((await rival.request('DELETE', `/overlays/${token}`)).status).toBe(403);
    await spymaster.call('DELETE', `/overlays/${token}`);
    expect((await server.visitor.request('GET', `/overlays/${token}`)).status).toBe(404);
  });

  test('puts a private league on the air only for its staff, and follows a match to its next game', async () => {
    const club = await Club.found(server, 2);
    const { cup, table } = await firstGame(club, 3);
    const fan = await makeOverlay(await server.guest('Fan'), table.id);
    await club.organiser.call('PATCH', `/leagues/${club.id}`, { visibility: 'private' });
    expect((await server.visitor.request('GET', `/overlays/${fan}`)).status).toBe(404);
    expect((await club.team(1).captain.request('POST', `/games/${table.id}/overlays`)).status).toBe(403);

    const token = await makeOverlay(club.moderator, table.id);
    expect((await club.organiser.get<OverlayList>(`/games/${table.id}/overlays`)).items).toHaveLength(2);
    await finish(table, 'red');
    expect((await overlay(token)).result?.winner).toBe('red');

    await eventually(async () => expect((await cup.match(1)).games).toHaveLength(2));
    const second = await cup.begin(1);
    const words = second.latest.cards.map(({ word }) => ({ word, revealed: false }));
    await eventually(async () => expect((await overlay(token)).cards).toEqual(words));
  });
});

test("a private league's games are in the archive and its export for members only", async () => {
  const club = await Club.found(server, 2, { visibility: 'private' });
  const { cup, table } = await firstGame(club);
  await finish(table, 'blue');

  const { captain, id: team, name } = club.team(1);
  const [line = ''] = (await captain.get<string>(`${cup.path}/records.jsonl`)).split('\n');
  expect(JSON.parse(line)).toEqual({
    id: table.id,
    ...(await captain.get<GameRecord>(`/games/${table.id}/record`)),
  });
  const search = `/archive?team=${team}&tournament=test+cup`;
  expect(await captain.get(search)).toMatchObject({ items: [{ id: table.id }], names: { [team]: name } });

  expect(await server.visitor.get(search)).toEqual({ items: [], next: null, names: {} });
  expect((await server.visitor.request('GET', `${cup.path}/records.jsonl`)).status).toBe(404);
});
