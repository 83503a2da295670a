import {
  type ImportReport,
  LEAGUE_LIMITS,
  type LeagueView,
  type Page,
  type TournamentView,
} from '@tradecraft/contracts';
import { type Client, eventually, startServer, type TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Services } from '../services';
import {
  largestPack,
  largestPicture,
  largestRecordFile,
  largestRoster,
  largestWordList,
} from './largest-files';

interface Hold {
  cpuMs: number;
  wallMs: number;
}

/** The fewest groups that keep the most entrants within the matches that a stage may have. */
const GROUPS = 27;

async function longestHold(server: TestServer): Promise<Hold> {
  const printed = server.output.length;
  process.kill(server.pid as number, 'SIGUSR2');
  return eventually(
    () => JSON.parse(/Longest hold: (.*)\n/.exec(server.output.slice(printed))?.[1] ?? '') as Hold,
  );
}

/** A round robin of as many teams and matches as a stage may have, each with a time. Gives its path. */
async function largestTournament(organiser: Client, league: string): Promise<string> {
  const teams: string[] = [];
  for (let cursor: string | null = ''; cursor !== null && teams.length < LEAGUE_LIMITS.entrants;) {
    const page: Page<{ id: string }> = await organiser.get(
      `${league}/teams?limit=100${cursor && `&cursor=${cursor}`}`,
    );
    teams.push(...page.items.map(({ id }) => id));
    cursor = page.next;
  }
  const schedule = { firstRound: `${new Date().getFullYear() + 2}-01-01T19:30`, every: 1, unit: 'weeks' };
  const { id } = await organiser.post<TournamentView>(`${league}/tournaments`, {
    name: 'Open',
    teams: teams.slice(0, LEAGUE_LIMITS.entrants),
    plan: { stages: [{ format: 'round-robin', groups: GROUPS, schedule }] },
  });
  const send = (order: object) =>
    organiser.post(`/tournaments/${id}/commands`, { commandId: randomUUID(), stage: 1, ...order });
  await send({ type: 'start-stage' });
  for (let round = 1; round <= Math.ceil(LEAGUE_LIMITS.entrants / GROUPS); round++)
    await send({ type: 'publish-round', round });
  return `/tournaments/${id}`;
}

/** The longest hold of the event loop during each upload and export, at the limits of their sizes. */
export async function measureHolds(services: Services, storage: Record<string, string>) {
  const probe = pathToFileURL(join(dirname(process.argv[1] as string), 'hold-probe.mjs'));
  const server = await services.keep(
    startServer({ storage, env: { NODE_OPTIONS: `--import=${probe.href}` } }),
  );
  const admin = await server.admin();
  const holds: Record<string, Hold> = {};
  async function measure<Body>(name: string, path: string, body?: unknown): Promise<Body> {
    await longestHold(server);
    const answer = await admin.call<Body>(body ? 'POST' : 'GET', path, body);
    holds[name] = await longestHold(server);
    console.error(name, holds[name]);
    return answer;
  }

  await measure('word list', '/packs/word-lists', largestWordList());
  await measure('pack preview', '/packs/previews', largestPack());
  const pack = await measure<{ id: string }>('pack', '/packs', { name: 'Large', ...largestPack() });
  await measure('pack export', `/packs/${pack.id}/export`);
  await measure('picture', '/pictures', largestPicture());

  const league = `/leagues/${(await admin.post<LeagueView>('/leagues', { name: 'League' })).id}`;
  await measure('roster preview', `${league}/roster/preview`, largestRoster());
  await measure('roster', `${league}/roster`, largestRoster());
  await measure('roster again', `${league}/roster`, largestRoster());
  await measure('roster.csv', `${league}/roster.csv`);

  const tournament = await largestTournament(admin, league);
  for (const file of ['standings.csv', 'matches.csv', 'export.json'])
    await measure(file, `${tournament}/${file}`);
  await measure('calendar.ics', `${league}/calendar.ics`);

  const { problems } = await measure<ImportReport>('records', '/archive/imports', largestRecordFile());
  if (problems[0]) throw new Error(`A record was refused: ${problems[0].message}`);
  await measure('personal data', '/me/data');
  await measure('backup', '/admin/server/backup');
  await server.stop();
  return holds;
}
