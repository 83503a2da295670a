import { randomUUID } from 'node:crypto';
import { startChild } from '../child';
import { Arrivals, SEATS, type Contender, type Lane } from '../contender';
import type { PlainView } from '../plain-game';
import { scriptFor } from '../script';
import { GAME_NAME, load, type PeerSocket } from './packages';

const { io } = load('socket.io-client') as { io: (url: string, options: object) => PeerSocket };

/** One of the peer's sockets follows one match, so each game has its own four. They speak its protocol without its client's reducer. */
async function prepareGame(address: string): Promise<Lane> {
  const match = randomUUID();
  const arrivals = new Arrivals();
  const sockets: PeerSocket[] = [];
  const views: PlainView[] = [];

  for (const seat of SEATS.keys()) {
    const socket = io(`ws://${address}/${GAME_NAME}`, { transports: ['websocket'], forceNew: true });
    sockets.push(socket);
    socket.on('update', (_match, { G }: { G: PlainView }) => {
      views[seat] = G;
      arrivals.arrived();
    });
    views[seat] = await new Promise((resolve) => {
      socket.on('sync', (_match, { state }: { state: { G: PlainView } }) => resolve(state.G));
      socket.emit('sync', match, String(seat), undefined, SEATS.length);
    });
  }

  const moves = scriptFor(views[0] as PlainView).map(({ seat, move }, stateId) => {
    const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID: String(seat) } };
    return () => arrivals.expect(() => sockets[seat]?.emit('update', action, stateId, match, String(seat)));
  });
  const finish = () => {
    if (views.some(({ status }) => status !== 'finished'))
      throw new Error("One of the peer's games did not end");
    for (const socket of sockets) socket.close();
  };
  return { moves, finish };
}

export async function startPeer(databaseUrl: string): Promise<Contender> {
  const { address, stop } = await startChild('peer-server', databaseUrl);

  async function prepareLane(games: number): Promise<Lane> {
    const prepared: Lane[] = [];
    for (let game = 0; game < games; game++) prepared.push(await prepareGame(address));
    return {
      moves: prepared.flatMap(({ moves }) => moves),
      finish: () => prepared.forEach((game) => game.finish()),
    };
  }
  return { prepareLane, stop };
}
