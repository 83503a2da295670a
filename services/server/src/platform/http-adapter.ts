import { ExpressAdapter } from '@nestjs/platform-express';
import { createServer, IncomingMessage, type RequestListener } from 'node:http';
import type { Socket } from 'node:net';
import { API_PREFIX } from './route';

export const SOCKET_PATH = `${API_PREFIX}/live`;

const offersUpgrade = new WeakSet<IncomingMessage>();

/**
 * Node hands every request with an `Upgrade` header to the socket server, and reads no body from it. `curl --http2` and
 * Java's client offer HTTP/2 that way. Node 20 has no `shouldUpgradeCallback`, but it asks this property.
 */
class Request extends IncomingMessage {
  get upgrade(): boolean {
    if (!offersUpgrade.has(this)) return false;
    return this.method === 'CONNECT' || this.url?.split('?')[0]?.endsWith(SOCKET_PATH) === true;
  }

  set upgrade(isOffered: boolean) {
    if (isOffered) offersUpgrade.add(this);
  }
}

export class HttpAdapter extends ExpressAdapter {
  private readonly connections = new Set<Socket>();

  override initHttpServer(): void {
    const server = createServer({ IncomingMessage: Request }, this.getInstance<RequestListener>());
    server.on('connection', (socket) => {
      this.connections.add(socket.once('close', () => this.connections.delete(socket)));
    });
    this.setHttpServer(server);
  }

  /** `Traffic` has drained the node by then. */
  override close() {
    for (const socket of this.connections) socket.destroy();
    return super.close();
  }
}
