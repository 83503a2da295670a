import type { Problem, Session } from '@tradecraft/contracts';
import { TestSocket } from './socket';

export interface Answer<Body> {
  status: number;
  headers: Headers;
  text: string;
  body: Body & Partial<Problem>;
}

/** One person, or a visitor, calling the API. Paths are relative to /api/v1. */
export class Client {
  readonly id: string;
  readonly name: string;
  readonly token: string | undefined;

  constructor(
    readonly url: string,
    private readonly session?: Session,
  ) {
    this.id = session?.person.id ?? '';
    this.name = session?.person.name ?? '';
    this.token = session?.token;
  }

  /** The same person, on another node. */
  at(url: string): Client {
    return new Client(url, this.session);
  }

  /** Bytes are sent as a file, and anything else as JSON. */
  async request<Body>(method: string, path: string, body?: unknown, headers = {}): Promise<Answer<Body>> {
    const isFile = body instanceof Uint8Array;
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: {
        ...(body !== undefined && {
          'content-type': isFile ? 'application/octet-stream' : 'application/json',
        }),
        ...this.authorization,
        ...headers,
      },
      body: isFile ? new Uint8Array(body) : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = /^application\/(problem\+)?json/.test(response.headers.get('content-type') ?? '');
    const parsed = (isJson ? JSON.parse(text) : text) as Answer<Body>['body'];
    return { status: response.status, headers: response.headers, text, body: parsed };
  }

  /** Gives the body, and throws on a refusal. */
  async call<Body>(method: string, path: string, body?: unknown): Promise<Body> {
    const answer = await this.request<Body>(method, path, body);
    if (answer.status >= 300) throw new Error(`${method} ${path} got ${answer.status}: ${answer.text}`);
    return answer.body;
  }

  get<Body>(path: string): Promise<Body> {
    return this.call('GET', path);
  }

  post<Body>(path: string, body: unknown = {}): Promise<Body> {
    return this.call('POST', path, body);
  }

  /** Posts to a route that answers with a session, and gives that person. */
  async enter(path: string, body: unknown): Promise<Client> {
    return new Client(this.url, await this.post<Session>(path, body));
  }

  connect(headers = {}): Promise<TestSocket> {
    return TestSocket.open(`${this.url.replace('http', 'ws')}/api/v1/live`, {
      ...this.authorization,
      ...headers,
    });
  }

  private get authorization(): Record<string, string> {
    return this.token ? { authorization: `Bearer ${this.token}` } : {};
  }
}
