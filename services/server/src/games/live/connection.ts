import type { ServerMessage } from '@tradecraft/contracts';
import type { WebSocket } from 'ws';
import type { Viewer } from '../../platform/viewer';

/** A client this far behind is dropped. It reconnects and gets the whole view. */
const MAX_BUFFERED_BYTES = 1024 * 1024;

const AS_TEXT = { binary: false };

/** A message serialised once, for any number of sockets. */
export const encode = (message: ServerMessage): Buffer => Buffer.from(JSON.stringify(message));

export class Connection {
  readonly games = new Set<string>();
  readonly topics = new Set<string>();
  /** Whether it has been heard from since the last heartbeat. */
  isAlive = true;

  constructor(
    readonly socket: WebSocket,
    public viewer: Viewer | null,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(message: ServerMessage | Buffer): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > MAX_BUFFERED_BYTES) return this.socket.terminate();
    this.socket.send(Buffer.isBuffer(message) ? message : encode(message), AS_TEXT);
  }
}
