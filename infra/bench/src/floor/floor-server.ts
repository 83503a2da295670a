// The least that a durable server can do: bare ws, state in memory, one INSERT a move.
import pg from 'pg';
import { WebSocketServer, type WebSocket } from 'ws';
import { announceListening } from '../child';
import { SEATS, type ScriptedMove } from '../contender';
import { applyMove, newGame, plainView, type PlainGame } from '../plain-game';

interface Table {
  game: PlainGame;
  version: number;
  sockets: WebSocket[];
}

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
await pool.query('create table moves (game uuid, version integer, move json, primary key (game, version))');
const tables = new Map<string, Table>();

const viewFor = ({ game, version }: Table, seesKey: boolean) =>
  JSON.stringify({ type: 'view', view: { version, ...plainView(game, seesKey) } });

async function handle(socket: WebSocket, frame: Buffer): Promise<void> {
  const { id, seat, move } = JSON.parse(frame.toString()) as {
    id: string;
    seat: number;
    move?: ScriptedMove;
  };
  const table = tables.get(id) ?? { game: newGame(), version: 0, sockets: [] };
  if (!move) {
    tables.set(id, table);
    table.sockets[seat] = socket;
    return socket.send(viewFor(table, SEATS[seat]?.role === 'spymaster'));
  }
  if (!applyMove(table.game, seat, move)) return socket.send('{"type":"refused"}');

  const values = [id, ++table.version, JSON.stringify(move)];
  await pool.query({ name: 'move', text: 'insert into moves values ($1, $2, $3)', values });
  const views = { spymaster: viewFor(table, true), operative: viewFor(table, false) };
  SEATS.forEach(({ role }, each) => table.sockets[each]?.send(views[role]));
  if (table.game.winner) tables.delete(id);
}

new WebSocketServer({ host: '127.0.0.1', port: Number(process.env.PORT) }, announceListening).on(
  'connection',
  (socket) => socket.on('error', () => {}).on('message', (frame: Buffer) => void handle(socket, frame)),
);
