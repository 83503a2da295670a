import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { eventually } from './eventually';

export interface Received {
  url: URL;
  headers: Record<string, string>;
  body: Buffer;
  at: number;
}

/** A status, or a function that answers in its own way, or never. */
export type Answering = number | ((response: ServerResponse) => unknown);

/** Stands in, on loopback, for a chat service, a push service or a program's webhook. */
export class Receiver {
  private readonly received: Received[] = [];
  private readonly scripts = new Map<string, Answering[]>();
  private readonly server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const url = new URL(this.urlOf(request.url ?? ''));
      this.received.push({ url, headers: request.headers as Received['headers'], body, at: Date.now() });
      const answer = this.scripts.get(url.pathname)?.shift() ?? 200;
      return typeof answer === 'number' ? response.writeHead(answer).end() : answer(response);
    });
  });

  static async start(): Promise<Receiver> {
    const receiver = new Receiver();
    await once(receiver.server.listen(0, '127.0.0.1'), 'listening');
    return receiver;
  }

  urlOf(path: string): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}${path}`;
  }

  /** For the next requests to that path. After them it answers 200. */
  willAnswer(path: string, ...answers: Answering[]): void {
    this.scripts.set(path, answers);
  }

  at(path: string): Received[] {
    return this.received.filter(({ url }) => url.pathname === path);
  }

  /** Waits until that path has had at least so many requests, and gives them all. */
  waitFor(path: string, count = 1): Promise<Received[]> {
    return eventually(() => {
      const requests = this.at(path);
      if (requests.length < count) throw new Error(`${path} has had ${requests.length} of ${count} requests`);
      return requests;
    });
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }
}
