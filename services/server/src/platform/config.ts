import { z } from 'zod';
import { StartupError } from './startup-error';
import { TrustedProxies } from './trusted-proxies';

export const ROLES = ['all', 'api', 'worker'] as const;
export type Role = (typeof ROLES)[number];

const url = (protocol: RegExp, example: string) =>
  z.url({ protocol, error: `must be a URL such as ${example}` }).optional();

const PORT_RANGE = 'must be a whole number from 1 to 65535';
const port = z.coerce.number(PORT_RANGE).int(PORT_RANGE).min(1, PORT_RANGE).max(65535, PORT_RANGE);

const COUNT = 'must be a whole number above 0';

const SENDER = /^([^\s<>@]+@[^\s<>@]+|[^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>)$/;

const proxies = z
  .string()
  .optional()
  .transform((list, context) => {
    try {
      return new TrustedProxies(list);
    } catch {
      context.addIssue('must list addresses, ranges such as 10.0.0.0/8, "loopback" or "private"');
      return z.NEVER;
    }
  });

const Environment = z.object({
  PORT: port.default(3000),
  WORKER_PORT: port.optional(),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('.data'),
  // libpq's URLs may lack a host, which those of the web may not.
  DATABASE_URL: z
    .string()
    .trim()
    .regex(/^postgres(ql)?:\/\//i, 'must be a URL such as postgres://user:password@host/database')
    .optional(),
  REDIS_URL: url(/^rediss?$/, 'redis://host:6379'),
  PUBLIC_URL: url(/^https?$/, 'https://games.example.org'),
  SMTP_URL: url(/^smtps?$/, 'smtps://user:password@mail.example.org'),
  MAIL_FROM: z
    .string()
    .trim()
    .regex(SENDER, 'must be an address, or a name and an address such as "The League <league@example.org>"')
    .optional(),
  DISCORD_CLIENT_ID: z.string().trim().optional(),
  DISCORD_CLIENT_SECRET: z.string().trim().optional(),
  OIDC_ISSUER: url(/^https?$/, 'https://accounts.example.org'),
  OIDC_CLIENT_ID: z.string().trim().optional(),
  OIDC_CLIENT_SECRET: z.string().trim().optional(),
  OIDC_NAME: z.string().trim().max(40, 'must have at most 40 characters').optional(),
  RATE_LIMITS: z.enum(['on', 'off'], 'must be on or off').default('on'),
  TRUSTED_PROXIES: proxies,
  OUTBOUND_ALLOW: proxies,
  MAX_SOCKETS: z.coerce.number(COUNT).int(COUNT).min(1, COUNT).default(20_000),
  METRICS_TOKEN: z.string().min(20, 'must have at least 20 characters').optional(),
  COOKIE_NAME: z
    .string()
    .regex(/^[a-z][\w-]*$/i, 'must start with a letter, and have only letters, digits, - and _')
    .default('tradecraft_session'),
  BOT_PACE: z.enum(['human', 'instant'], 'must be human or instant').default('human'),
  AWAY_SECONDS: z.coerce.number(COUNT).int(COUNT).min(1, COUNT).default(120),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error'], 'must be debug, info, warn or error').default('info'),
});

/** Neither is of any use without the other. */
const PAIRS = [
  ['DISCORD_CLIENT_ID', 'DISCORD_CLIENT_SECRET'],
  ['OIDC_ISSUER', 'OIDC_CLIENT_ID'],
] as const;

export class Config {
  readonly env: z.infer<typeof Environment>;

  constructor(
    readonly role: Role,
    variables: NodeJS.ProcessEnv = process.env,
  ) {
    // Compose files and shells turn an unset variable into an empty one.
    const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value?.trim()));
    const { data, error } = Environment.safeParse(given);
    if (error) {
      const [issue] = error.issues;
      throw new StartupError(`${String(issue?.path[0])} ${issue?.message}.`);
    }
    if (role !== 'all' && !data.DATABASE_URL) {
      throw new StartupError(
        `The ${role} role needs DATABASE_URL: the embedded database serves one process.`,
      );
    }
    for (const [one, other] of PAIRS)
      if (!data[one] !== !data[other]) throw new StartupError(`${one} and ${other} must be set together.`);
    this.env = data;
  }

  /** Where links lead that are opened from outside, as from a mail. Without PUBLIC_URL they work on this machine only. */
  get origin(): string {
    const { PUBLIC_URL, HOST, PORT } = this.env;
    if (PUBLIC_URL) return new URL(PUBLIC_URL).origin;
    const host = HOST === '0.0.0.0' || HOST.includes(':') ? 'localhost' : HOST;
    return `http://${host}:${PORT}`;
  }

  get servesApi(): boolean {
    return this.role !== 'worker';
  }

  get runsWorkers(): boolean {
    return this.role !== 'api';
  }
}
