import { Injectable } from '@nestjs/common';
import {
  type LanguageCode,
  message,
  type NewPassword,
  type Person,
  type Session,
  type SignIn,
  type SignUp,
} from '@tradecraft/contracts';
import { isAPIError } from 'better-auth/api';
import { randomUUID } from 'node:crypto';
import { Sanctions } from '../access/sanctions';
import { Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import type { Viewer } from '../platform/viewer';
import { createAuth, guestEmail, type Auth } from './auth';
import { Links } from './links';
import { Mergers } from './mergers';
import { Seats } from './people.ports';

const UNIQUE_VIOLATION = '23505';

export const emailTaken = () => new Refusal(409, 'email-taken', message('refusal.people.emailTaken'));
const wrongPassword = () => new Refusal(403, 'bad-credentials', message('refusal.people.wrongPassword'));

/** For a write of an address that someone else may have taken since it was checked. */
export function refuseTakenEmail(error: Error & { code?: string }): never {
  throw error.code === UNIQUE_VIOLATION ? emailTaken() : error;
}

@Injectable()
export class Accounts {
  readonly auth: Auth;

  constructor(
    private readonly db: Database,
    private readonly links: Links,
    private readonly mergers: Mergers,
    private readonly sanctions: Sanctions,
    private readonly seats: Seats,
    private readonly signals: Signals,
  ) {
    this.auth = createAuth(db);
  }

  async createGuest(name: string, id: string = randomUUID()): Promise<Person> {
    const { adapter } = await this.auth.$context;
    const data = { id, name, email: guestEmail(id), emailVerified: false, isAnonymous: true };
    await adapter.create({ model: 'user', data, forceAllowId: true });
    return { id, name };
  }

  /** `device` is the browser's own description of itself. */
  async openSession({ id, name }: Person, device = ''): Promise<Session> {
    const { internalAdapter } = await this.auth.$context;
    const { token } = await internalAdapter.createSession(id, false, { userAgent: device.slice(0, 300) });
    return this.signedIn({ token, person: { id, name } });
  }

  /** A guest becomes the account in place. Events hold their id, so their games stay theirs. */
  async signUp(viewer: Viewer | null, { name, email, password }: SignUp): Promise<Person> {
    if (viewer && !viewer.isGuest)
      throw new Refusal(409, 'has-account', message('refusal.people.hasAccount'));
    const { internalAdapter } = await this.auth.$context;
    if (await internalAdapter.findUserByEmail(email)) throw emailTaken();

    const chosenName = name ?? viewer?.name;
    if (!chosenName) throw new Refusal(400, 'bad-request', message('refusal.people.needsName'));
    if (viewer) await this.rename(viewer, chosenName);
    const { id } = viewer ?? (await this.createGuest(chosenName));

    // The password comes first: cut off halfway, this leaves a guest, and not an account that nobody can enter.
    await this.setPassword(id, password);
    await internalAdapter.updateUser(id, { email, isAnonymous: false }).catch(refuseTakenEmail);
    // A league hands out a place, and never an account.
    await this.links.revoke('claim', id);
    this.signals.send('person-changed', id);
    return { id, name: chosenName };
  }

  /** With `guest`, that guest becomes part of the account, or nobody is signed in. */
  async signIn({ email, password }: SignIn, device = '', guest?: Person): Promise<Session> {
    const { token, user } = await this.auth.api
      .signInEmail({ body: { email, password }, headers: { 'user-agent': device } })
      .catch((error: unknown) => {
        if (!isAPIError(error) || error.statusCode >= 500) throw error;
        throw new Refusal(401, 'bad-credentials', message('refusal.people.badCredentials'));
      });
    const person = { id: user.id, name: user.name };
    const merge =
      guest && guest.id !== person.id ? () => this.mergers.merge({ from: guest, into: person }) : undefined;
    return this.signedIn({ token, person }, merge);
  }

  /** An unused device link would let the next person at this browser back in. A guest's is their only way back. */
  async signOut({ id, isGuest, token }: Viewer): Promise<void> {
    await (await this.auth.$context).internalAdapter.deleteSession(token);
    if (!isGuest) await this.links.revoke('device', id);
    this.signals.send('person-changed', id);
  }

  async signOutEverywhere(person: string): Promise<void> {
    await (await this.auth.$context).internalAdapter.deleteUserSessions(person);
    await this.links.endAll(person);
    this.signals.send('person-changed', person);
  }

  /** An account's sessions end. A guest has no other way back, so theirs only wait for the suspension to end. */
  async shutOut(person: string): Promise<void> {
    const account = this.db
      .selectFrom('people')
      .select('id')
      .where('id', '=', person)
      .where('isAnonymous', '=', false);
    await this.db
      .updateTable('sessions')
      .set({ expiresAt: new Date(0) })
      .where('userId', 'in', account)
      .execute();
    await this.links.endAll(person);
    this.signals.send('person-changed', person);
  }

  /** An account that was made through a provider has no password to ask for. */
  async checkPassword(person: string, password: string): Promise<void> {
    const context = await this.auth.$context;
    const hash = (await context.internalAdapter.findCredentialAccount(person))?.password;
    if (hash && !(await context.password.verify({ hash, password }))) throw wrongPassword();
  }

  async changePassword(viewer: Viewer, { current, password }: NewPassword): Promise<void> {
    if (viewer.isGuest) throw wrongPassword();
    if (!viewer.email) throw new Refusal(409, 'no-address', message('refusal.signIn.needsAddress'));
    await this.checkPassword(viewer.id, current);
    await this.resetPassword(viewer.id, password);
  }

  /** Whoever knew the old password is signed out. */
  async resetPassword(person: string, password: string): Promise<void> {
    await this.setPassword(person, password);
    await this.signOutEverywhere(person);
  }

  async rename({ id, name: current }: Viewer, name: string): Promise<void> {
    if (name === current) return;
    await this.sanctions.refuseHiddenName(id, name);
    // A spymaster could otherwise spell out the key in their name.
    if (await this.seats.isPlaying(id)) {
      throw new Refusal(409, 'name-frozen', message('refusal.people.nameFrozen'));
    }
    await this.setName(id, name);
  }

  async setName(id: string, name: string): Promise<void> {
    await (await this.auth.$context).internalAdapter.updateUser(id, { name });
    this.signals.send('person-changed', id);
  }

  async setLanguage({ id, language: current }: Viewer, language: LanguageCode): Promise<void> {
    if (language === current) return;
    await this.db.updateTable('people').set({ language }).where('id', '=', id).execute();
    this.signals.send('person-changed', id);
  }

  /** A suspension is stored and then ends sessions, so checking after the session is made leaves no gap. */
  private async signedIn(session: Session, merge?: () => Promise<void>): Promise<Session> {
    try {
      await this.sanctions.refuseSuspended(session.person.id);
      await merge?.();
    } catch (error) {
      await (await this.auth.$context).internalAdapter.deleteSession(session.token);
      throw error;
    }
    await this.db.insertInto('sign_ins').values({ person: session.person.id, at: Date.now() }).execute();
    return session;
  }

  private async setPassword(userId: string, plain: string): Promise<void> {
    const { internalAdapter, password: hasher } = await this.auth.$context;
    const password = await hasher.hash(plain);
    if (await internalAdapter.findCredentialAccount(userId))
      await internalAdapter.updatePassword(userId, password);
    else await internalAdapter.linkAccount({ userId, providerId: 'credential', accountId: userId, password });
  }
}
