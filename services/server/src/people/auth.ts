import { betterAuth } from 'better-auth';
import { anonymous } from 'better-auth/plugins';
import { randomBytes, randomUUID } from 'node:crypto';
import type { Database } from '../platform/database';

/** A guest has nothing but their session, so it lasts as long as a browser keeps a cookie. */
export const SESSION_SECONDS = 400 * 24 * 3600;

/** better-auth needs an address for everyone. This top-level domain can never be real. */
export const guestEmail = (id: string): string => `${id}@guest.invalid`;

/** Null for a guest, and for an account whose provider gave none. */
export const addressOf = ({ id, email }: { id: string; email: string }): string | null =>
  email === guestEmail(id) ? null : email;

/**
 * We call better-auth from our own routes and never mount its handler, whose single trusted origin
 * would refuse a phone that comes by the LAN address.
 */
export function createAuth(db: Database) {
  return betterAuth({
    baseURL: 'http://localhost',
    // Sessions are looked up in the database and nothing signed leaves the process, so nodes share no secret.
    secret: randomBytes(32).toString('hex'),
    database: { db, type: 'postgres' },
    user: { modelName: 'people' },
    session: { modelName: 'sessions', expiresIn: SESSION_SECONDS },
    account: { modelName: 'accounts' },
    verification: { modelName: 'verifications' },
    emailAndPassword: { enabled: true },
    plugins: [anonymous()],
    advanced: { database: { generateId: () => randomUUID() } },
    telemetry: { enabled: false },
    logger: { disabled: true },
  });
}

export type Auth = ReturnType<typeof createAuth>;
