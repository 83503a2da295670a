import { ExpressAdapter } from '@nestjs/platform-express';
import type { Express } from 'express';
import { createServer, IncomingMessage, ServerResponse } from 'node:http';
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

/**
 * Express gives each request and response its own prototype, after which V8 finds their properties the slow way, in
 * Node's code too. Those of these classes have that prototype from the start.
 */
function messageClassesFor(express: Express) {
  class Response<Asked extends IncomingMessage> extends ServerResponse<Asked> {}
  express.request = Object.setPrototypeOf(Request.prototype, express.request) as Express['request'];
  express.response = Object.setPrototypeOf(Response.prototype, express.response) as Express['response'];
  return { IncomingMessage: Request, ServerResponse: Response };
}

export class HttpAdapter extends ExpressAdapter {
  private readonly connections = new Set<Socket>();

  override initHttpServer(): void {
    const express = this.getInstance<Express>();
    const server = createServer(messageClassesFor(express), express);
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
