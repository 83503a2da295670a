import type { GameView, ServerMessage } from '@tradecraft/contracts';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { eventually } from './eventually';

/** A socket that keeps all that it receives. */
export class TestSocket {
  readonly frames: string[] = [];
  readonly received: ServerMessage[] = [];
  /** Resolves to the close code. */
  readonly closed: Promise<number>;
  private sent = 0;

  private constructor(readonly socket: WebSocket) {
    this.closed = new Promise((resolve) => socket.on('close', resolve).on('error', () => {}));
    socket.on('message', (frame: Buffer) => {
      this.frames.push(frame.toString());
      this.received.push(JSON.parse(frame.toString()) as ServerMessage);
    });
  }

  static async open(url: string, headers: Record<string, string>): Promise<TestSocket> {
    const opening = new TestSocket(new WebSocket(url, { headers }));
    await once(opening.socket, 'open');
    return opening;
  }

  get views(): GameView[] {
    return this.received.flatMap((message) => (message.type === 'view' ? [message.view] : []));
  }

  /** Sends a message under a new id, and gives the answer to it. */
  ask(message: object): Promise<ServerMessage> {
    const id = ++this.sent;
    this.socket.send(JSON.stringify({ id, ...message }));
    return this.waitFor((answer) => 'id' in answer && answer.id === id);
  }

  watch(game: string): Promise<ServerMessage> {
    return this.ask({ type: 'watch', game });
  }

  /** The first message, received or still to come, that matches. */
  waitFor(matches: (message: ServerMessage) => boolean): Promise<ServerMessage> {
    return eventually(() => {
      const found = this.received.find(matches);
      if (!found) throw new Error(`No such message. The last was ${this.frames.at(-1)}`);
      return found;
    });
  }

  async waitForView(matches: (view: GameView) => boolean): Promise<GameView> {
    await this.waitFor((message) => message.type === 'view' && matches(message.view));
    return this.views.find(matches) as GameView;
  }

  async close(): Promise<void> {
    this.socket.close();
    await this.closed;
  }
}
