import { Injectable } from '@nestjs/common';
import { HOUR_MS, type Message, message } from '@tradecraft/contracts';
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { type IncomingHttpHeaders, type IncomingMessage, request as overHttp } from 'node:http';
import { request as overHttps } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { Config } from '../../platform/config';
import { Refusal } from '../../platform/refusal';
import { isReservedName, mayCall } from './addresses';

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  /** Only its start. */
  body: string;
}

/** Says why no answer came, with no more of the URL than its host. */
export class CallFailure extends Error {
  constructor(
    readonly reason: Message,
    /** It is the address itself that is refused. */
    readonly isForbidden = false,
  ) {
    super(reason.key);
  }
}

const CALL_SECONDS = 10;
const CHECK_WITHIN_MS = 3000;
const MOST_BYTES_READ = 4096;

async function startOf(response: IncomingMessage): Promise<string> {
  let body = Buffer.alloc(0);
  try {
    for await (const chunk of response) {
      body = Buffer.concat([body, chunk as Buffer]);
      if (body.length >= MOST_BYTES_READ) break;
    }
  } catch {
    // The status has come, and that is the answer.
  }
  return body.toString('utf8', 0, MOST_BYTES_READ);
}

/** The one way to call a URL that a user gave. It follows no redirect, and caps the time and what is read. */
@Injectable()
export class Outbound {
  constructor(private readonly config: Config) {}

  /** For when the URL is given. A name that doesn't resolve just now passes, since every call is judged afresh. */
  async refuseUncallable(url: string): Promise<void> {
    await this.resolve(new URL(url), AbortSignal.timeout(CHECK_WITHIN_MS)).catch((error: unknown) => {
      if (error instanceof CallFailure && error.isForbidden)
        throw new Refusal(422, 'address-refused', error.reason);
    });
  }

  /** Resolves with any status, or throws a `CallFailure`. */
  async post(address: string, headers: Record<string, string>, body: string | Buffer): Promise<Reply> {
    const url = new URL(address);
    const signal = AbortSignal.timeout(CALL_SECONDS * 1000);
    try {
      // It connects to the very addresses that were judged, so a name can't turn into another in between.
      const [first, ...others] = await this.resolve(url, signal);
      const pinned: LookupFunction = (_host, { all }, done) =>
        process.nextTick(() =>
          all ? done(null, [first, ...others]) : done(null, first.address, first.family),
        );
      const options = { method: 'POST', headers, signal, lookup: pinned, agent: false };
      const request = (url.protocol === 'https:' ? overHttps : overHttp)(url, options).on('error', () => {});
      const [response] = (await once(request.end(body), 'response', { signal })) as [IncomingMessage];
      return { status: response.statusCode ?? 0, headers: response.headers, body: await startOf(response) };
    } catch (error) {
      if (error instanceof CallFailure) throw error;
      if (signal.aborted)
        throw new CallFailure(message('refusal.notifications.timedOut', { seconds: CALL_SECONDS }));
      const { code = 'unknown' } = error as NodeJS.ErrnoException;
      throw new CallFailure(
        code === 'ENOTFOUND'
          ? message('refusal.notifications.noSuchHost', { host: url.hostname })
          : message('refusal.notifications.unreachable', { code }),
      );
    }
  }

  /** The addresses of its host that may be called. */
  private async resolve(url: URL, signal: AbortSignal): Promise<[LookupAddress, ...LookupAddress[]]> {
    const host = url.hostname.replace(/^\[|\]$/g, '');
    if (isReservedName(host))
      throw new CallFailure(message('refusal.notifications.noSuchHost', { host }), true);
    const late = once(signal, 'abort').then(() =>
      Promise.reject(new Error('The name was not resolved in time')),
    );
    const family = isIP(host);
    const found = await Promise.race([
      family ? [{ address: host, family }] : lookup(host, { all: true }),
      late,
    ]);
    const [first, ...others] = found.filter(({ address }) =>
      mayCall(address, this.config.env.OUTBOUND_ALLOW),
    );
    if (!first) throw new CallFailure(message('refusal.notifications.notPublic', { host }), true);
    return [first, ...others];
  }
}

export const isSuccess = ({ status }: Reply): boolean => status >= 200 && status < 300;

export function problemIn({ status }: Reply): Message {
  if (status === 429) return message('refusal.notifications.tooFast');
  const isRedirect = status >= 300 && status < 400;
  return message(isRedirect ? 'refusal.notifications.redirect' : 'refusal.notifications.status', { status });
}

const LONGEST_PAUSE_MS = HOUR_MS;

/** How long the receiver has asked to be left alone, in milliseconds. Discord says so in the body, with a fraction. */
export function pauseAskedIn({ headers, body }: Reply): number | undefined {
  const asked = /"retry_after"\s*:\s*([\d.]+)/.exec(body)?.[1] ?? headers['retry-after'];
  const milliseconds = Number(asked) * 1000 || Date.parse(asked ?? '') - Date.now();
  return milliseconds > 0 ? Math.min(Math.ceil(milliseconds), LONGEST_PAUSE_MS) : undefined;
}
