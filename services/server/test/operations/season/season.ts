import type {
  CluePair,
  GameAnalysis,
  GameView,
  ImportReport,
  LeagueView,
  PackView,
  Puzzle,
  StoredPicture,
} from '@tradecraft/contracts';
import { avoidMidnight, type Client, eventually, openTable, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { asLines, shortGame } from '../../archive/records';
import { Club } from '../../leagues/club';
import { siteModerator } from '../../moderation/staff';
import { Party } from '../../nights/party';
import { gif, wordCards } from '../../packs/cards';
import { expectCaughtUp, query } from '../sql';
import { playCasualGames } from './casual-games';
import { runClub } from './club-life';
import { abandonCup, playCup } from './tournaments';

/** The red operative of the game that is left running. */
export const ACCOUNT = { email: 'zoe@example.org', password: 'a password for the tests' };

async function bringCards(person: Client): Promise<PackView> {
  await person.post<StoredPicture>('/pictures', gif(1));
  return person.post('/packs', { name: 'Made-up words', kind: 'words', cards: wordCards(25), shared: true });
}

async function keepOrder(server: TestServer, admin: Client, club: Club): Promise<void> {
  const pair = { league: club.id, clue: 'mare', word: 'nightmare', verdict: 'banned', note: 'A part' };
  const once = { 'idempotency-key': randomUUID() };
  const banned = await club.organiser.request<CluePair>('POST', '/precedents/pairs', pair, once);
  await club.organiser.post(`/notes/${banned.body.id}/hide`);
  const rude = await server.guest('Rude name');
  await admin.post(`/people/${rude.id}/hidden-name`);
  await admin.call('PUT', `/people/${rude.id}/suspension`, { reason: 'Abuse in the chat' });

  const { signUps } = await club.organiser.call<LeagueView>('PUT', `/leagues/${club.id}/sign-up-link`);
  const captain = await server.guest('Late captain');
  await captain.post(`/sign-ups/${signUps?.path?.split('#')[1]}`, {
    name: 'Owls',
    teammates: [{ name: 'Late' }],
  });
}

async function hostNight(server: TestServer): Promise<void> {
  const party = await Party.open(server, 4, { medium: 'box' });
  const [one, other] = [...party.people.keys()] as [string, string];
  await party.send({ type: 'change-settings', changes: { roundMinutes: null } });
  await party.send({ type: 'set-wish', kind: 'apart', people: [one, other] });
  await party.begin(1);
}

async function study(person: Client, game: string, database: string): Promise<void> {
  await person.get<GameAnalysis>(`/games/${game}/analysis`);
  await person.post(`/games/${game}/tries`, { clue: 1, cards: [0, 17] });
  await avoidMidnight();
  const { id, cards } = await person.get<Puzzle>('/puzzle');
  await person.post(`/puzzles/${id}/guesses`, { card: cards.findIndex(({ revealed }) => !revealed) });
  await eventually(async () => expect(await query(database, 'select from analysis_backlog')).toEqual([]), {
    timeout: 60_000,
  });
}

/** Uses every feature through the API, so that each table has rows and the log has nearly every type of event. */
export async function playSeason(server: TestServer) {
  const database = server.env.DATABASE_URL as string;
  const admin = await server.admin();
  const [moderator, club] = await Promise.all([
    siteModerator(server, 'Site moderator'),
    Club.found(server, 4),
  ]);
  const person = await server.visitor.enter('/accounts', { name: 'Zoë "Q" \\ 🕵️', ...ACCOUNT });
  const [casual, { cup, tables }, pack, imported] = await Promise.all([
    playCasualGames(server, moderator, admin),
    playCup(club),
    bringCards(person),
    admin.post<ImportReport>('/archive/imports', Buffer.from(asLines(shortGame('desert')))),
    keepOrder(server, admin, club),
    hostNight(server),
  ]);
  await runClub(club, await server.guest('Loner'));
  await study(person, imported.games[0]!.id, database);
  const abandoned = await abandonCup(club, database);
  await server.visitor.get(`/leagues/${club.id}/calendar.ics`);

  const lobby = await openTable(server, { mode: 'co-op', start: false });
  await lobby.send('red operative', { type: 'leave-seat' });
  await lobby.send('red spymaster', { type: 'add-bot', team: 'red', role: 'operative' });
  const running = await openTable(server, {
    people: { 'red operative': person },
    rules: { clock: 'fixed', guessSeconds: 3600 },
  });
  await running.play('ocean', 2, 0);
  await eventually(() => expectCaughtUp(database));

  const finished: Pick<GameView, 'id'>[] = [...casual, ...tables, ...imported.games];
  return { club, cup, abandoned, pack, running, finished: finished.map(({ id }) => id) };
}

export type Season = Awaited<ReturnType<typeof playSeason>>;
