import type { LanguageCode, ServerMessage } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import type { Writable } from 'node:stream';
import type { WebSocket } from 'ws';
import { slowSocketsDropped } from '../../platform/metrics';
import type { Viewer } from '../../platform/viewer';
import { encode } from './frames';

/** A client this far behind is dropped. It reconnects and gets the whole view. */
const MAX_BUFFERED_BYTES = 1024 * 1024;

const uncork = (wire: Writable) => wire.uncork();

export class Connection {
  readonly games = new Set<string>();
  readonly topics = new Set<string>();
  /** Whether it has been heard from since the last heartbeat. */
  isAlive = true;
  unanswered = 0;
  /** How far its refused messages outnumber those that were let in. */
  excess = 0;
  /** Whose allowance its messages spend. Visitors at a venue share an address, so each of their sockets has its own. */
  readonly spender: string;

  constructor(
    readonly socket: WebSocket,
    private readonly wire: Writable,
    public viewer: Viewer | null,
    /** Of its refusals. A view is shared, and holds each message as data beside its English. */
    readonly language: LanguageCode = 'en',
  ) {
    this.spender = viewer?.id ?? randomUUID();
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  dropIfBehind(): void {
    if (this.socket.bufferedAmount <= MAX_BUFFERED_BYTES || !this.isOpen) return;
    slowSocketsDropped.inc();
    this.socket.terminate();
  }

  send(message: ServerMessage | Buffer): void {
    if (this.wire.writableCorked === 0) this.dropIfBehind();
    if (!this.isOpen) return;
    // A move's sender gets a view and an answer. Held until this tick's promises have run, they share a system call.
    if (this.unanswered > 0 && this.wire.writableCorked === 0) {
      this.wire.cork();
      process.nextTick(uncork, this.wire);
    }
    this.socket.send(Buffer.isBuffer(message) ? message : encode(message), { binary: false });
  }
}
