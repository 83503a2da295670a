import type { Socket } from 'node:net';
import type { Settings } from './backend';
import { HEADER_BYTES, message, readText, replaceText, text, typeOf } from './wire';

const COMMENTS = /--[^\n]*|\/\*[^]*?\*\//g;
const LISTEN_STATEMENTS = /(?:^|;)\s*(un)?listen\s+(?:"((?:[^"]|"")+)"|([^\s;]+))/gi;
const LASTING_SET_CONFIG = /set_config\s*\([^;]*?\bfalse\s*\)/i;
const SESSION_LOCK = /\bpg_(try_)?advisory_(un)?lock/i;

/** The backend can't wait for data in the middle of a statement, and would end. */
const COPY_FROM_CLIENT = /^\s*copy\b[^;]*\bfrom\s+stdin\b/i;
const COPY_REFUSAL = `do $$ begin
  raise feature_not_supported using message = 'The embedded database has no COPY FROM STDIN. Use INSERT.';
end $$`;

/** Where the SQL starts in a Query or a Parse message. */
function sqlStart(original: Buffer): number | undefined {
  if (typeOf(original) === 'Q') return HEADER_BYTES;
  return typeOf(original) === 'P' ? readText(original, HEADER_BYTES)[1] : undefined;
}

/** The `-c name=value` pairs of a connection's `options`. Timeouts are left out: they would end the shared backend. */
export function settingsIn(options: string): Settings {
  const pairs = [...options.matchAll(/(?:-c\s*|--)([\w.]+)=((?:\\.|\S)*)/g)];
  return new Map(
    pairs
      .map(([, name = '', value = '']) => [name, value.replace(/\\(.)/g, '$1')] as const)
      .filter(([name]) => !name.endsWith('timeout')),
  );
}

let statementCount = 0;

/** What real Postgres would keep for one connection, and the shared backend can't. */
export class Session {
  readonly requests: Buffer[][] = [];
  readonly channels = new Set<string>();
  settings: Settings = new Map();
  changedSettings = false;
  changedChannels = false;
  changedLocks = false;
  /** The client's names for its prepared statements, and the backend's. */
  private readonly statements = new Map<string, string>();
  private lastSql = '';

  constructor(readonly socket: Socket) {}

  /** A client's message as the backend should get it. */
  translate(original: Buffer): Buffer {
    switch (typeOf(original)) {
      case 'Q':
        return this.inspectSql(original);
      case 'P':
        return this.renameStatement(this.inspectSql(original), HEADER_BYTES);
      case 'B':
        return this.renameStatement(original, readText(original, HEADER_BYTES)[1]);
      case 'D':
      case 'C': {
        const ofStatement = original.toString('latin1', HEADER_BYTES, HEADER_BYTES + 1) === 'S';
        return ofStatement ? this.renameStatement(original, HEADER_BYTES + 1) : original;
      }
      default:
        return original;
    }
  }

  /** Takes note of a command that the backend has completed. */
  completed(tag: string): void {
    if (tag === 'SET' || tag === 'RESET' || tag === 'DISCARD ALL') this.changedSettings = true;
    if (tag !== 'LISTEN' && tag !== 'UNLISTEN') return;
    this.changedChannels = true;
    for (const [, un, quoted, bare = ''] of this.lastSql.replace(COMMENTS, ' ').matchAll(LISTEN_STATEMENTS)) {
      const channel = quoted?.replaceAll('""', '"') ?? bare.toLowerCase();
      if (!un) this.channels.add(channel);
      else if (bare === '*') this.channels.clear();
      else this.channels.delete(channel);
    }
  }

  /** The request that frees this connection's prepared statements. */
  farewell(): Buffer {
    const closes = [...this.statements.values()].map((name) => message('C', Buffer.from('S'), text(name)));
    return Buffer.concat([...closes, message('S')]);
  }

  get asksForLock(): boolean {
    return (this.requests[0] ?? []).some((part) => {
      const start = sqlStart(part);
      return start !== undefined && SESSION_LOCK.test(readText(part, start)[0]);
    });
  }

  private inspectSql(original: Buffer): Buffer {
    const start = sqlStart(original) ?? HEADER_BYTES;
    const [sql] = readText(original, start);
    this.lastSql = sql;
    if (LASTING_SET_CONFIG.test(sql)) this.changedSettings = true;
    if (SESSION_LOCK.test(sql)) this.changedLocks = true;
    return COPY_FROM_CLIENT.test(sql) ? replaceText(original, start, COPY_REFUSAL) : original;
  }

  private renameStatement(original: Buffer, start: number): Buffer {
    const [name] = readText(original, start);
    if (name === '') return original;
    const shared = this.statements.get(name) ?? `statement_${++statementCount}`;
    this.statements.set(name, shared);
    return replaceText(original, start, shared);
  }
}
