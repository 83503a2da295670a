import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Arrivals } from './contender';

const TYPE_AT = '{"type":"'.length;
const [VIEW, REFUSED] = Buffer.from('vr');

/** The client for ours and the floor. It shares the cores with the server, so it reads only a frame's type. */
export class RawSocket {
  private latest: Buffer = Buffer.from('{}');

  private constructor(
    readonly socket: WebSocket,
    arrivals: Pick<Arrivals, 'arrived' | 'failed'>,
  ) {
    socket.on('message', (frame: Buffer) => {
      if (frame[TYPE_AT] === REFUSED) arrivals.failed(frame.toString());
      if (frame[TYPE_AT] !== VIEW) return;
      this.latest = frame;
      arrivals.arrived();
    });
    socket.on('close', () => arrivals.failed('A socket was closed'));
  }

  static async open(
    url: string,
    arrivals: Pick<Arrivals, 'arrived' | 'failed'>,
    token?: string,
  ): Promise<RawSocket> {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const opening = new RawSocket(new WebSocket(url, { headers, skipUTF8Validation: true }), arrivals);
    await once(opening.socket, 'open');
    return opening;
  }

  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  view<View>(): View {
    return (JSON.parse(this.latest.toString()) as { view: View }).view;
  }
}

export function finishWith(sockets: RawSocket[]): void {
  if (sockets.some((each) => each.view<{ status: string }>().status !== 'finished'))
    throw new Error('A game did not end');
  for (const { socket } of sockets) socket.terminate();
}
