import { QueryBus } from '@nestjs/cqrs';
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { LIMITS } from '@tradecraft/contracts';
import type { IncomingMessage } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import type { WebSocket, WebSocketServer } from 'ws';
import { Authenticate } from '../../people/people.messages';
import { Config } from '../../platform/config';
import { isOwnOrigin, credentialsOf } from '../../platform/credentials';
import { problemFrom, Refusal } from '../../platform/refusal';
import { API_PREFIX } from '../../platform/route';
import { Signals } from '../../platform/signals';
import { Timers } from '../../platform/timers';
import type { Viewer } from '../../platform/viewer';
import { Connection } from './connection';
import { Messages } from './messages';
import { Rooms } from './rooms';

const HEARTBEAT_MS = 15_000;
const SIGNED_OUT = 4401;

/** The life of a socket: who may open one, whether it is still there, and when it must close. */
@WebSocketGateway({ path: `${API_PREFIX}/live`, maxPayload: LIMITS.frameBytes })
export class LiveGateway implements OnGatewayInit<WebSocketServer> {
  private readonly connections = new Set<Connection>();
  private readonly admitted = new WeakMap<IncomingMessage, Viewer | null>();

  constructor(
    private readonly config: Config,
    private readonly queries: QueryBus,
    private readonly messages: Messages,
    private readonly rooms: Rooms,
    private readonly signals: Signals,
    private readonly timers: Timers,
  ) {}

  afterInit(server: WebSocketServer): void {
    // The caller is known before the upgrade, so no message can arrive ahead of that.
    server.options.verifyClient = (
      { req }: { req: IncomingMessage },
      done: (ok: boolean, status?: number) => void,
    ) => {
      this.admit(req).then(
        () => done(true),
        (error: unknown) => done(false, problemFrom(error).status),
      );
    };
    server.on('connection', (socket, request) => this.open(socket, this.admitted.get(request) ?? null));

    this.timers.every('Socket heartbeats', HEARTBEAT_MS, () => this.beat());
    this.signals.on('person-changed', (person) => this.recheck(({ id }) => id === person));
    this.signals.on('reconnected', () => this.recheck(() => true));
  }

  private async admit(request: IncomingMessage): Promise<void> {
    if (!isOwnOrigin(request, this.config))
      throw new Refusal(403, 'bad-origin', 'Sockets from other sites are refused.');
    const viewer = await this.queries.execute(new Authenticate(credentialsOf(request)));
    this.admitted.set(request, viewer);
  }

  private open(socket: WebSocket, viewer: Viewer | null): void {
    const connection = new Connection(socket, viewer);
    this.connections.add(connection);
    socket.on('message', (frame: Buffer) => void this.messages.answer(connection, frame));
    socket.on('pong', () => (connection.isAlive = true));
    socket.on('close', () => {
      this.connections.delete(connection);
      this.messages.forget(connection);
    });
    connection.send({
      type: 'hello',
      person: viewer && { id: viewer.id, name: viewer.name },
      now: Date.now(),
    });
  }

  private beat(): void {
    for (const connection of this.connections) {
      if (connection.isAlive) connection.socket.ping();
      else connection.socket.terminate();
      connection.isAlive = false;
    }
  }

  private recheck(concerns: (viewer: Viewer) => boolean): void {
    const concerned = [...this.connections].filter(({ viewer }) => viewer && concerns(viewer));
    // After every listener of the signal has run, so that the cached session is already gone.
    this.timers.after('Checking sessions', 0, async () => {
      for (const connection of concerned)
        await this.reauthenticate(connection).catch(() => connection.socket.terminate());
    });
  }

  private async reauthenticate(connection: Connection): Promise<void> {
    const before = connection.viewer;
    connection.viewer = await this.queries.execute(new Authenticate({ token: before?.token }));
    if (!connection.viewer) connection.socket.close(SIGNED_OUT, 'Signed out');
    else if (!isDeepStrictEqual(before?.grants, connection.viewer.grants))
      await this.rooms.review(connection);
  }
}
