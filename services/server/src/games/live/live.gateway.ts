import { QueryBus } from '@nestjs/cqrs';
import { WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import { LIMITS } from '@tradecraft/contracts';
import type { Request } from 'express';
import type { IncomingMessage } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import type { WebSocket, WebSocketServer } from 'ws';
import { Authenticate } from '../../people/people.messages';
import { SOCKET_PATH } from '../../platform/http-adapter';
import { languageOf } from '../../platform/i18n';
import { problemFrom } from '../../platform/refusal';
import { Signals } from '../../platform/signals';
import { Timers } from '../../platform/timers';
import { Traffic } from '../../platform/traffic';
import type { Viewer } from '../../platform/viewer';
import { Admission } from './admission';
import { Connection } from './connection';
import { Messages } from './messages';
import { Rooms } from './rooms';

const HEARTBEAT_MS = 15_000;
const GOING_AWAY = 1001;
const SIGNED_OUT = 4401;

/** The life of a socket: its opening, whether it is still there, and when it must close. */
@WebSocketGateway({ path: SOCKET_PATH, maxPayload: LIMITS.frameBytes })
export class LiveGateway implements OnGatewayInit<WebSocketServer> {
  private readonly connections = new Set<Connection>();
  private readonly admitted = new WeakMap<IncomingMessage, Viewer | null>();

  constructor(
    private readonly admission: Admission,
    private readonly queries: QueryBus,
    private readonly messages: Messages,
    private readonly rooms: Rooms,
    private readonly signals: Signals,
    private readonly timers: Timers,
    private readonly traffic: Traffic,
  ) {}

  afterInit(server: WebSocketServer): void {
    // The caller is known before the upgrade, so no message can arrive ahead of that.
    server.options.verifyClient = (
      { req }: { req: IncomingMessage },
      done: (ok: boolean, status?: number) => void,
    ) => {
      this.admission.admit(req).then(
        (viewer) => {
          this.admitted.set(req, viewer);
          done(true);
        },
        (error: unknown) => done(false, problemFrom(error).status),
      );
    };
    server.on('connection', (socket, request) => this.open(socket, request));

    this.traffic.onDrained(() => {
      for (const { socket } of this.connections) socket.close(GOING_AWAY, 'The server is restarting');
    });
    this.timers.every('Socket heartbeats', HEARTBEAT_MS, () => this.beat());
    this.signals.on('person-changed', (person) => this.recheck(({ id }) => id === person));
    this.signals.on('reconnected', () => this.recheck(() => true));
  }

  private open(socket: WebSocket, request: IncomingMessage): void {
    const viewer = this.admitted.get(request) ?? null;
    const connection = new Connection(socket, request.socket, viewer, languageOf(request as Request));
    this.traffic.sockets = this.connections.add(connection).size;
    socket.on('message', (frame: Buffer) => void this.messages.answer(connection, frame));
    socket.on('ping', () => connection.dropIfBehind());
    socket.on('pong', () => (connection.isAlive = true));
    socket.on('close', () => {
      this.connections.delete(connection);
      this.traffic.sockets = this.connections.size;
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
