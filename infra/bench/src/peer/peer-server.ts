// boardgame.io at its best: no undo history, no SQL logging, a pool as large as ours, and WebSocket with no polling.
import { announceListening } from '../child';
import { SEATS, type ScriptedMove } from '../contender';
import { applyMove, newGame, plainView, type PlainGame } from '../plain-game';
import { GAME_NAME, load, type PeerServer } from './packages';

interface Context {
  G: PlainGame;
  playerID: string;
}

const { INVALID_MOVE, ActivePlayers } = load('boardgame.io/core') as {
  INVALID_MOVE: string;
  ActivePlayers: { ALL: object };
};
const { PostgresStore } = load('bgio-postgres') as {
  PostgresStore: new (url?: string, options?: object) => object;
};

const play = ({ G, playerID }: Context, move: ScriptedMove) =>
  applyMove(G, Number(playerID), move) ? undefined : INVALID_MOVE;

const game = {
  name: GAME_NAME,
  disableUndo: true,
  setup: newGame,
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { play: { move: play, client: false } },
  playerView: ({ G, playerID }: Context) => plainView(G, SEATS[Number(playerID)]?.role === 'spymaster'),
};

const db = new PostgresStore(process.env.DATABASE_URL, { logging: false, pool: { max: 10 } });
const server = (load('boardgame.io/server') as PeerServer).Server({ games: [game], db, origins: [] });
// It hands `port` to Node's `listen`, which also takes options.
await server.run({ port: { host: '127.0.0.1', port: Number(process.env.PORT) } });
announceListening();
