import { randomUUID } from 'node:crypto';
import { startChild } from '../child';
import { Arrivals, repeat, SEATS, type Contender, type Lane } from '../contender';
import { finishWith, RawSocket } from '../raw-socket';
import { scriptFor } from '../script';

export async function startFloor(databaseUrl: string): Promise<Contender> {
  const { address, stop } = await startChild('floor-server', databaseUrl);

  async function prepareLane(games: number): Promise<Lane> {
    const arrivals = new Arrivals();
    const sockets = await repeat(SEATS.length, () => RawSocket.open(`ws://${address}`, arrivals));
    const moves: Lane['moves'] = [];
    for (let game = 0; game < games; game++) {
      const id = randomUUID();
      await arrivals.expect(() => sockets.forEach((socket, seat) => socket.send({ id, seat })));
      for (const { seat, move } of scriptFor((sockets[0] as RawSocket).view())) {
        moves.push(() => arrivals.expect(() => sockets[seat]?.send({ id, seat, move })));
      }
    }
    return { moves, finish: () => finishWith(sockets) };
  }
  return { prepareLane, stop };
}
