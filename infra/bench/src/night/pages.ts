// A process full of open pages, which ask as the dashboard's do: on their topics, with ETags, at most every 300 ms.
import {
  MY_MATCHES_TOPIC,
  MY_NOTIFICATIONS_TOPIC,
  type MyMatches,
  type ServerMessage,
} from '@tradecraft/contracts';
import { once } from 'node:events';
import { Agent, get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { WebSocket } from 'ws';

export interface Audience {
  url: string;
  tournament: string;
  /** These wait on "My next match". */
  players: string[];
  /** These have the standings open. */
  spectators: number;
  /** The round whose games the players wait for. */
  round: number;
}

export interface Tally {
  requests: number;
  failed: number;
  playersWithTheirGame: number;
}

const REST_MS = 300;

const [{ url, tournament, players, spectators, round }] = (await once(process, 'message')) as [Audience];
const agent = new Agent({ keepAlive: true });
const counts = { requests: 0, failed: 0 };
const haveTheirGame = new Set<number>();

/** Gives the body if it is new. */
async function fetchAgain(
  path: string,
  headers: Record<string, string>,
): Promise<(() => string) | undefined> {
  counts.requests++;
  try {
    const [answer] = (await once(get(`${url}/api/v1${path}`, { agent, headers }), 'response')) as [
      IncomingMessage,
    ];
    const body = await buffer(answer);
    if (answer.statusCode === 304) return undefined;
    if (answer.statusCode !== 200) throw new Error(body.toString());
    if (answer.headers.etag) headers['if-none-match'] = answer.headers.etag;
    return () => (answer.headers['content-encoding'] ? gunzipSync(body) : body).toString();
  } catch {
    counts.failed++;
    return undefined;
  }
}

async function openPage(topic: string, paths: string[], session = {}, onBody?: (text: string) => void) {
  const queries = paths.map((path) => ({ path, headers: { ...session, 'accept-encoding': 'gzip' } }));
  let [stale, working] = [false, false];
  async function catchUp() {
    stale = true;
    if (working) return;
    for (working = true; stale; await sleep(REST_MS)) {
      stale = false;
      for (const body of await Promise.all(queries.map(({ path, headers }) => fetchAgain(path, headers))))
        if (body) onBody?.(body());
    }
    working = false;
  }
  const socket = new WebSocket(`${url.replace('http', 'ws')}/api/v1/live`, { headers: session });
  socket.on('message', (frame: Buffer) => {
    if ((JSON.parse(frame.toString()) as ServerMessage).type === 'changed') void catchUp();
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'subscribe', topic }));
  for (const { path, headers } of queries) await fetchAgain(path, headers);
}

for (const [page, token] of players.entries()) {
  await openPage(MY_MATCHES_TOPIC, ['/me/matches'], { authorization: `Bearer ${token}` }, (text) => {
    const [next] = (JSON.parse(text) as MyMatches).upcoming;
    if (next?.round === round && next.currentGame) haveTheirGame.add(page);
  });
  await openPage(MY_NOTIFICATIONS_TOPIC, ['/me/notifications/unread'], { authorization: `Bearer ${token}` });
}
const path = `/tournaments/${tournament}`;
for (let page = 0; page < spectators; page++)
  await openPage(`tournament:${tournament}`, [path, `${path}/stages/1?detail=figures&top=64`]);

const report = () => process.send?.({ ...counts, playersWithTheirGame: haveTheirGame.size } satisfies Tally);
process.on('message', report).on('disconnect', () => process.exit());
report();
