import { Injectable } from '@nestjs/common';
import { Email, LIMITS, message, type Provider, type ProviderId } from '@tradecraft/contracts';
import { tidyText } from '@tradecraft/words';
import { betterAuth, type BetterAuthOptions, type OAuthProvider } from 'better-auth';
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Config } from '../../platform/config';
import { log } from '../../platform/log';
import { notFound, Refusal } from '../../platform/refusal';

/** What ties a provider's answer to the browser that asked. */
export interface Challenge {
  state: string;
  codeVerifier: string;
  nonce: string;
  redirectURI: string;
}

export interface OutsideIdentity {
  provider: ProviderId;
  /** Never changes, and is never given to anyone else. */
  subject: string;
  name?: string;
  /** Only if the provider has confirmed it. */
  email?: string;
}

const PATIENCE_MS = 15_000;

function inTime<Result>(work: Promise<Result>): Promise<Result> {
  const late = sleep(PATIENCE_MS, undefined, { ref: false }).then(() => {
    throw new Error(`no answer in ${PATIENCE_MS} ms`);
  });
  return Promise.race([work, late]);
}

function nameFrom(...candidates: unknown[]): string | undefined {
  const names = candidates.map((name) => (typeof name === 'string' ? tidyText(name) : ''));
  const name = names.find(Boolean);
  return name && tidyText([...name].slice(0, LIMITS.nameLength).join(''));
}

/** The whole error may quote a token. */
const causeIn = (error: unknown) =>
  error instanceof Error ? error.message : String(Reflect.get(Object(error), 'error') ?? 'refused');

/** Speaks OAuth, through better-auth's clients. A provider is first contacted when someone wants it, so none can hold up a start. */
@Injectable()
export class Providers {
  readonly offered: Provider[] = [];
  private readonly clients = new Map<ProviderId, OAuthProvider>();

  constructor(private readonly config: Config) {
    const { DISCORD_CLIENT_ID, OIDC_ISSUER, OIDC_NAME } = config.env;
    if (DISCORD_CLIENT_ID) this.offered.push({ id: 'discord', name: 'Discord' });
    if (OIDC_ISSUER) this.offered.push({ id: 'oidc', name: OIDC_NAME ?? new URL(OIDC_ISSUER).hostname });
  }

  named(id: ProviderId): Provider {
    const provider = this.offered.find((one) => one.id === id);
    if (!provider) throw notFound(message('refusal.signIn.noProvider'));
    return provider;
  }

  async addressFor(id: ProviderId, { nonce, ...challenge }: Challenge): Promise<string> {
    const client = await this.clientOf(id);
    return (await client.createAuthorizationURL({ ...challenge, idTokenNonce: nonce })).href;
  }

  async identify(id: ProviderId, challenge: Challenge, code: string, iss?: string): Promise<OutsideIdentity> {
    const client = await this.clientOf(id);
    try {
      if (iss && client.issuer && iss !== client.issuer) throw new Error('another issuer answered');
      return await inTime(this.exchange(id, client, challenge, code));
    } catch (error) {
      log.warn({ provider: id, cause: causeIn(error) }, 'An outside sign-in failed');
      const provider = this.named(id).name;
      throw new Refusal(403, 'provider-refused', message('refusal.signIn.providerRefused', { provider }));
    }
  }

  /** The provider's tokens are used here, once, and never stored. */
  private async exchange(provider: ProviderId, client: OAuthProvider, challenge: Challenge, code: string) {
    const { codeVerifier, redirectURI, nonce } = challenge;
    const tokens = await client.validateAuthorizationCode({ code, codeVerifier, redirectURI });
    if (!tokens || (provider === 'oidc' && !tokens.idToken)) throw new Error('it gave no token');
    const info = await client.getUserInfo({ ...tokens, expectedIdTokenNonce: nonce });
    const subject = info && (await client.accountSubject({ tokens, profile: info.data }));
    if (!info || !subject) throw new Error('it named nobody');

    const { name, email, emailVerified } = info.user;
    const claims = info.data as Record<string, unknown>;
    return {
      provider,
      // Another issuer, set up later, may give the same id to someone else.
      subject: provider === 'oidc' ? `${client.issuer} ${subject}` : String(subject),
      name: nameFrom(claims.preferred_username, claims.nickname, name),
      email: emailVerified ? Email.safeParse(email).data : undefined,
    };
  }

  private async clientOf(id: ProviderId): Promise<OAuthProvider> {
    const { name } = this.named(id);
    const client = this.clients.get(id) ?? (await inTime(this.connect(id)).catch(() => undefined));
    if (!client)
      throw new Refusal(502, 'provider-away', message('refusal.signIn.providerAway', { provider: name }));
    this.clients.set(id, client);
    return client;
  }

  /** An instance with no database, for its client alone. A failed discovery leaves it with none. */
  private async connect(id: ProviderId): Promise<OAuthProvider | undefined> {
    const options: BetterAuthOptions = {
      ...(await this.settingsOf(id)),
      baseURL: this.config.origin,
      secret: randomBytes(32).toString('hex'),
      telemetry: { enabled: false },
      logger: { level: 'error', log: (_level, cause) => log.warn({ cause }, 'An outside sign-in failed') },
    };
    return (await betterAuth(options).$context).socialProviders[0];
  }

  private async settingsOf(id: ProviderId): Promise<BetterAuthOptions> {
    const { env } = this.config;
    if (id === 'discord') {
      const { DISCORD_CLIENT_ID: clientId = '', DISCORD_CLIENT_SECRET: clientSecret = '' } = env;
      // Discord's page then says which account is about to be used, and offers another.
      return { socialProviders: { discord: { clientId, clientSecret, prompt: 'consent' } } };
    }
    const { genericOAuth } = await import('better-auth/plugins/generic-oauth');
    const provider = {
      providerId: id,
      discoveryUrl: `${env.OIDC_ISSUER?.replace(/\/+$/, '')}/.well-known/openid-configuration`,
      clientId: env.OIDC_CLIENT_ID ?? '',
      clientSecret: env.OIDC_CLIENT_SECRET,
      authentication: env.OIDC_CLIENT_SECRET ? ('basic' as const) : undefined,
      scopes: ['openid', 'profile', 'email'],
      requireIdTokenVerification: true,
    };
    return { plugins: [genericOAuth({ config: [provider] })] };
  }
}
