import type { GameView } from '@tradecraft/contracts';
import type { Client, TestServer } from '@tradecraft/testing';
import { randomUUID } from 'node:crypto';
import { Arrivals, repeat, SEATS, type Lane } from '../contender';
import { RawSocket } from '../raw-socket';
import { scriptFor } from '../script';

export const socketUrl = ({ url }: TestServer) => `${url.replace('http', 'ws')}/api/v1/live`;

/** Four guests with a socket each, who play as any client would. */
export class Crew {
  private constructor(
    private readonly people: Client[],
    readonly sockets: RawSocket[],
    private readonly arrivals: Arrivals,
  ) {}

  static async gather(server: TestServer): Promise<Crew> {
    const arrivals = new Arrivals();
    const people = await repeat(SEATS.length, (seat) => server.guest(`Player ${seat + 1}`));
    const sockets = await Promise.all(
      people.map(({ token }) => RawSocket.open(socketUrl(server), arrivals, token)),
    );
    return new Crew(people, sockets, arrivals);
  }

  async deal(path: 'socket' | 'http' = 'socket'): Promise<{ game: string; moves: Lane['moves'] }> {
    const { id: game } = await (this.people[0] as Client).post<GameView>('/games', { mode: 'classic' });
    const command = (seat: number, order: object) =>
      this.arrivals.expect(() =>
        this.sockets[seat]?.send({ type: 'command', game, command: { commandId: randomUUID(), ...order } }),
      );
    const post = async (seat: number, order: object) => {
      const body = { commandId: randomUUID(), ...order };
      await Promise.all([
        this.arrivals.expect(() => {}),
        this.people[seat]?.post(`/games/${game}/commands`, body),
      ]);
    };

    await this.arrivals.expect(() => this.sockets.forEach((socket) => socket.send({ type: 'watch', game })));
    for (const [seat, place] of SEATS.entries()) await command(seat, { type: 'take-seat', ...place });
    await command(0, { type: 'start' });

    const steps = scriptFor((this.sockets[0] as RawSocket).view());
    return {
      game,
      moves: steps.map(
        ({ seat, move }) =>
          () =>
            (path === 'http' ? post : command)(seat, move),
      ),
    };
  }

  leave(game: string): void {
    for (const socket of this.sockets) socket.send({ type: 'unwatch', game });
  }
}
