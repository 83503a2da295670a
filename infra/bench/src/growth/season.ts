import type { ClaimLinks, GameView, LeagueView, MatchDetail, TournamentView } from '@tradecraft/contracts';
import { eventually, Table, type Client, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { repeatInTurn, SEATS } from '../contender';
import type { Ours } from '../ours/ours';
import { scriptFor } from '../script';

const TEAMS = 12;
const LEAGUE_GAMES = (TEAMS * (TEAMS - 1)) / 2;
const CASUAL = { tables: 23, gamesEach: 8 };

export const GAMES_A_SEASON = LEAGUE_GAMES + CASUAL.tables * CASUAL.gamesEach;

async function foundLeague(server: TestServer) {
  const organiser = await server.guest('Organiser');
  const { id } = await organiser.post<LeagueView>('/leagues', { name: 'League' });
  const rows = Array.from({ length: TEAMS }, (_, team) => `Team ${team},Captain ${team},Guesser ${team}`);
  await organiser.post(`/leagues/${id}/roster`, Buffer.from(['Team,Captain,Player 2', ...rows].join('\n')));

  const links = await organiser.post<ClaimLinks>(`/leagues/${id}/claim-links`);
  const players = await Promise.all(
    links.items.map(({ path }) => server.visitor.enter('/links/redeem', { token: path.split('#')[1] })),
  );
  const entry = { name: 'Season', teams: 'all', plan: { stages: [{ format: 'round-robin' }] } };
  const tournament = await organiser.post<TournamentView>(`/leagues/${id}/tournaments`, entry);
  return { organiser, players, path: `/tournaments/${tournament.id}` };
}

async function playLeagueGame(game: GameView, players: Client[]): Promise<void> {
  const people = SEATS.map(({ team, role }) => {
    const squad = game.fixture?.squads[team];
    const member = squad?.members.find(({ id }) => squad.captains.includes(id) === (role === 'spymaster'));
    return players.find(({ id }) => id === member?.id) as Client;
  });
  const table = new Table(game, {});
  for (const [index, { team, role }] of SEATS.entries()) {
    if (role !== 'spymaster') continue;
    const [captain, guesser] = people.slice(index) as [Client, Client];
    const seats = [
      { role, person: captain.id },
      { role: 'operative', person: guesser.id },
    ];
    await table.send(captain, { type: 'set-line-up', team, seats });
    await table.send(captain, { type: 'ready' });
  }
  for (const { seat, move } of scriptFor(table.latest)) await table.send(people[seat] as Client, move);
}

/** A rated round robin and some casual games, all really played. */
export async function playSeason(ours: Ours): Promise<void> {
  const { organiser, players, path } = await foundLeague(ours.server);
  for (let { next } = await organiser.get<TournamentView>(path); next?.step.match(/^(start|publish)-/);) {
    const { step, stage, round } = next;
    const command = {
      commandId: randomUUID(),
      type: step,
      stage,
      ...(step === 'publish-round' && { round }),
    };
    ({ next } = await organiser.post<TournamentView>(`${path}/commands`, command));
  }
  await repeatInTurn(LEAGUE_GAMES, TEAMS / 2, async (index) => {
    const game = await eventually(async () => {
      const { currentGame } = await organiser.get<MatchDetail>(`${path}/matches/${index + 1}`);
      return organiser.get<GameView>(`/games/${currentGame}`);
    });
    await playLeagueGame(game, players);
  });
  await repeatInTurn(CASUAL.tables, CASUAL.tables, async () => {
    const lane = await ours.prepareLane(CASUAL.gamesEach);
    for (const move of lane.moves) await move();
    lane.finish();
  });
  await ours.settle();
}
