import type { Socket } from 'node:net';
import type { Backend } from './backend';
import { greeting, hangUp, readRequests } from './connection';
import { Session, settingsIn } from './session';
import { eachMessage, HEADER_BYTES, message, quoteName, readText } from './wire';

const IDLE = 'I'.charCodeAt(0);

/** Lends the one backend to a connection until it is outside a transaction again, then to the next in line. */
export class Multiplexer {
  private readonly sessions = new Set<Session>();
  /** Sessions with a request, and the multiplexer's own chores. */
  private readonly line = new Set<Session | (() => void)>();
  private holder: Session | undefined;
  /** The backend would grant an advisory lock to all at once, so while one connection has any, others that ask wait. */
  private lockOwner: Session | undefined;
  private watchdog: NodeJS.Timeout | undefined;

  constructor(
    private readonly backend: Backend,
    private readonly idleTransactionMs: number,
  ) {}

  accept(socket: Socket): void {
    const session = new Session(socket);
    socket.on('close', () => this.drop(session));
    readRequests(socket, {
      onStartup: (parameters) => {
        this.sessions.add(session);
        session.settings = settingsIn(parameters.get('options') ?? '');
        socket.write(greeting(this.backend.version));
      },
      onRequest: (messages) => {
        session.requests.push(messages);
        if (session !== this.holder) this.line.add(session);
        this.serve();
      },
    });
  }

  /** Runs the chore between two transactions. */
  whenFree(chore: () => void): void {
    this.line.add(chore);
    this.serve();
  }

  close(): void {
    this.line.clear();
    for (const session of this.sessions) this.dismiss(session, '57P01', 'The database is shutting down.');
  }

  private serve(): void {
    for (;;) {
      if (this.holder) {
        const request = this.holder.requests.shift();
        if (!request) return this.watch(this.holder);
        this.run(this.holder, request);
        continue;
      }
      const next = this.nextInLine();
      if (!next) return;
      this.line.delete(next);
      if (next instanceof Session) this.lendTo(next);
      else next();
    }
  }

  private nextInLine(): Session | (() => void) | undefined {
    for (const next of this.line) {
      const mustWait =
        this.lockOwner && next instanceof Session && next !== this.lockOwner && next.asksForLock;
      if (!mustWait) return next;
    }
    return undefined;
  }

  private lendTo(session: Session): void {
    try {
      this.backend.applySettings(session.settings);
      this.holder = session;
    } catch (error) {
      this.dismiss(session, '22023', String(error));
    }
  }

  private run(session: Session, request: Buffer[]): void {
    this.stopWatching();
    const response = this.backend.exchange(Buffer.concat(request.map((part) => session.translate(part))));
    const own: Buffer[] = [];
    const notifications: Buffer[] = [];
    let kept = 0;
    let idle = false;
    eachMessage(response, (type, start, end) => {
      if (type === 'C') session.completed(readText(response, start + HEADER_BYTES)[0]);
      if (type === 'Z') idle = response[start + HEADER_BYTES] === IDLE;
      if (type !== 'A') return;
      own.push(response.subarray(kept, start));
      notifications.push(response.subarray(start, end));
      kept = end;
    });
    session.socket.write(kept === 0 ? response : Buffer.concat([...own, response.subarray(kept)]));
    for (const notification of notifications) this.route(notification);
    if (idle) this.takeBackFrom(session);
  }

  private route(notification: Buffer): void {
    const [channel] = readText(notification, HEADER_BYTES + 4);
    for (const { channels, socket } of this.sessions) if (channels.has(channel)) socket.write(notification);
  }

  private takeBackFrom(session: Session): void {
    this.holder = undefined;
    if (session.changedSettings) session.settings = this.backend.readSettings();
    if (session.changedChannels) this.listenForAll();
    if (session.changedLocks)
      this.lockOwner = this.backend.holdsAdvisoryLocks() ? (this.lockOwner ?? session) : undefined;
    session.changedSettings = session.changedChannels = session.changedLocks = false;
    if (session.requests.length > 0) this.line.add(session);
  }

  /** One connection's UNLISTEN must not silence a channel for the others. */
  private listenForAll(): void {
    const channels = new Set([...this.sessions].flatMap((session) => [...session.channels]));
    this.backend.query(['unlisten *', ...[...channels].map((name) => `listen ${quoteName(name)}`)].join(';'));
  }

  /** Code that uses the pool inside its own transaction would wait for itself, and stop everyone, for ever. */
  private watch(holder: Session): void {
    if (!this.nextInLine()) return;
    this.watchdog ??= setTimeout(() => {
      const reason =
        'A transaction sat idle while others waited for the embedded database, and was rolled back.';
      this.dismiss(holder, '25P03', reason);
    }, this.idleTransactionMs);
  }

  private stopWatching(): void {
    clearTimeout(this.watchdog);
    this.watchdog = undefined;
  }

  private dismiss(session: Session, code: string, reason: string): void {
    hangUp(session.socket, code, reason);
    this.drop(session);
  }

  private drop(session: Session): void {
    if (!this.sessions.delete(session)) return;
    session.requests.length = 0;
    this.line.delete(session);
    if (this.holder === session) {
      this.stopWatching();
      // An unfinished extended query ignores all until its Sync, which would also commit it: so it is made to fail first.
      this.backend.exchange(
        Buffer.concat([message('E', Buffer.from('no such portal\0\0\0\0\0')), message('S')]),
      );
      this.backend.query('rollback');
      this.takeBackFrom(session);
    }
    this.whenFree(() => {
      this.backend.exchange(session.farewell());
      if (this.lockOwner !== session) return;
      this.backend.query('select pg_catalog.pg_advisory_unlock_all()');
      this.lockOwner = undefined;
    });
  }
}
