import type { MutableResponse, MutableToken } from 'oauth2-mock-server';

export interface IdentityProvider {
  /** For `startServer({ env })`. It makes this both the OpenID provider, named Club ID, and Discord. */
  env: Record<string, string>;
  /** Who is signed in there: OpenID claims, or the fields of a Discord user. */
  user: Record<string, unknown>;
  /** Where the provider sends back a browser that is sent to this address. */
  authorise(url: string): Promise<URL>;
  stop(): Promise<void>;
}

/** better-auth has Discord's addresses built in. So the server starts with a `fetch` that takes every other host for the stand-in. */
const rerouting = (issuer: string) => `
  const real = globalThis.fetch;
  globalThis.fetch = (input, options) => {
    const { hostname, pathname } = new URL(input.url ?? input);
    if (hostname === '127.0.0.1') return real(input, options);
    const path = { '/api/oauth2/token': '/token', '/api/users/@me': '/userinfo' }[decodeURIComponent(pathname)];
    return real('${issuer}' + (path ?? '/unknown'), options);
  };`;

/** A real OpenID provider on loopback, which lets anyone in as `user`. */
export async function startIdentityProvider(): Promise<IdentityProvider> {
  const { OAuth2Server } = await import('oauth2-mock-server');
  const server = new OAuth2Server();
  await server.issuer.keys.generate('RS256');
  await server.start(0, '127.0.0.1');
  const issuer = (server.issuer.url = `http://127.0.0.1:${server.address().port}`);

  const provider: IdentityProvider = {
    env: {
      OIDC_ISSUER: issuer,
      OIDC_CLIENT_ID: 'tradecraft',
      OIDC_CLIENT_SECRET: 'oidc-secret',
      OIDC_NAME: 'Club ID',
      DISCORD_CLIENT_ID: '1234',
      DISCORD_CLIENT_SECRET: 'discord-secret',
      NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(rerouting(issuer))}`,
    },
    user: {},
    async authorise(url) {
      const answer = await fetch(`${issuer}/authorize${new URL(url).search}`, { redirect: 'manual' });
      return new URL(answer.headers.get('location') ?? '');
    },
    stop: () => server.stop(),
  };
  server.service.on('beforeTokenSigning', ({ payload }: MutableToken) =>
    Object.assign(payload, provider.user),
  );
  server.service.on('beforeUserinfo', (answer: MutableResponse) => (answer.body = provider.user));
  return provider;
}
