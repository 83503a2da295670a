import type { Link, Problem, Session } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import { API_PREFIX } from '../platform/route';

/** One of the demo's staff, who uses this server's own routes as anyone would. */
export class OwnApi {
  constructor(
    readonly address: string,
    readonly session?: Session,
  ) {}

  async asGuest(name: string): Promise<OwnApi> {
    return new OwnApi(this.address, await this.post('/guests', { name }));
  }

  async asHolderOf({ path }: Link): Promise<OwnApi> {
    return new OwnApi(this.address, await this.post('/links/redeem', { token: path.split('#')[1] }));
  }

  get<Answer>(path: string): Promise<Answer> {
    return this.call('GET', path);
  }

  post<Answer>(path: string, body: object): Promise<Answer> {
    return this.call('POST', path, JSON.stringify(body));
  }

  put<Answer>(path: string, body: object): Promise<Answer> {
    return this.call('PUT', path, JSON.stringify(body));
  }

  /** To a game or a tournament. */
  command(path: string, order: object): Promise<unknown> {
    return this.post(`${path}/commands`, { commandId: randomUUID(), ...order });
  }

  private async call<Answer>(method: string, path: string, body?: string): Promise<Answer> {
    const headers = {
      'content-type': 'application/json',
      ...(this.session && { authorization: `Bearer ${this.session.token}` }),
    };
    const response = await fetch(`${this.address}${API_PREFIX}${path}`, { method, headers, body });
    const answer = await response.json();
    if (!response.ok)
      throw new Error(`The demo's ${method} ${path} was refused: ${(answer as Problem).detail}`);
    return answer as Answer;
  }
}
