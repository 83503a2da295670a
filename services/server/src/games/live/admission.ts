import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { LIMITS, message } from '@tradecraft/contracts';
import type { IncomingMessage } from 'node:http';
import { Authenticate } from '../../people/people.messages';
import { Config } from '../../platform/config';
import { credentialsOf, isOwnOrigin } from '../../platform/credentials';
import { RateLimits } from '../../platform/rate-limits';
import { notFound, Refusal } from '../../platform/refusal';
import { Traffic } from '../../platform/traffic';
import type { Viewer } from '../../platform/viewer';

/** Who may open a socket, and how many. */
@Injectable()
export class Admission {
  /** Open sockets, by address and by person. */
  private readonly open = new Map<string, number>();

  constructor(
    private readonly config: Config,
    private readonly queries: QueryBus,
    private readonly limits: RateLimits,
    private readonly traffic: Traffic,
  ) {}

  /** Holds a place for the caller until the connection ends, whether or not the upgrade succeeds. */
  async admit(request: IncomingMessage): Promise<Viewer | null> {
    if (!this.config.servesApi) throw notFound(message('refusal.games.socket.notServed'));
    if (!isOwnOrigin(request, this.config))
      throw new Refusal(403, 'bad-origin', message('refusal.games.socket.badOrigin'));
    const address = this.config.env.TRUSTED_PROXIES.addressOf(request);
    this.limits.spend('sockets', address);
    const viewer = await this.queries.execute(new Authenticate(credentialsOf(request, this.config)));

    this.traffic.refuseIfDraining();
    if (this.traffic.sockets >= this.config.env.MAX_SOCKETS)
      throw new Refusal(503, 'try-again', message('refusal.games.socket.serverFull'));
    if (this.limits.areOn) {
      this.hold(request, address, LIMITS.socketsPerAddress);
      if (viewer) this.hold(request, viewer.id, LIMITS.socketsPerPerson);
    }
    return viewer;
  }

  private hold({ socket }: IncomingMessage, holder: string, most: number): void {
    if (socket.destroyed) return;
    const held = this.open.get(holder) ?? 0;
    if (held >= most)
      throw new Refusal(429, 'too-many-sockets', message('refusal.games.socket.tooManySockets', { most }));
    this.open.set(holder, held + 1);
    socket.once('close', () => {
      const left = (this.open.get(holder) ?? 0) - 1;
      if (left > 0) this.open.set(holder, left);
      else this.open.delete(holder);
    });
  }
}
