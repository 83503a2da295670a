import { Controller } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type LinkPurpose, type RedeemLink, type Person, type Message, message } from '@tradecraft/contracts';
import { SetGrant } from '../access/access.messages';
import { Spends } from '../platform/rate-limits';
import { Refusal } from '../platform/refusal';
import { type Call, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { Accounts } from './accounts';
import { type FoundLink, Links } from './links';
import { Addresses } from './mail/addresses';
import { Mergers, type Pair } from './mergers';
import { IssueLink } from './people.messages';
import { deviceOf, SessionCookie } from './session-cookie';

const incomplete = (detail: Message) => new Refusal(400, 'bad-request', detail);

/** An account remains. Of two guests, a claim link adds a place to whoever is there, and any other brings its own person. */
function pairFor({ purpose, person }: FoundLink, viewer: Viewer | null): Pair | undefined {
  if (!viewer || !person || viewer.id === person.id) return undefined;
  const keepsViewer = !viewer.isGuest || (person.isGuest && purpose === 'claim');
  return keepsViewer ? { from: person, into: viewer } : { from: viewer, into: person };
}

@Controller()
export class LinksController {
  constructor(
    private readonly accounts: Accounts,
    private readonly addresses: Addresses,
    private readonly links: Links,
    private readonly mergers: Mergers,
    private readonly commands: CommandBus,
    private readonly cookie: SessionCookie,
  ) {}

  @Route('POST /me/device-links')
  deviceLink({ viewer, query }: Call<'POST /me/device-links'>) {
    return this.commands.execute(new IssueLink('device', viewer.id, query.next));
  }

  @Route('POST /links/preview')
  @Spends('links')
  async preview({ viewer, body: { token } }: Call<'POST /links/preview'>) {
    const link = await this.links.find(token);
    await this.addresses.refuseStranger(link, viewer);
    const pair = pairFor(link, viewer);
    const merge = pair && viewer ? await this.mergers.plan(pair, viewer) : undefined;
    return { purpose: link.purpose, name: link.person?.name ?? null, merge };
  }

  @Route('POST /links/redeem')
  @Spends('links')
  async redeem({ viewer, body, request }: Call<'POST /links/redeem'>) {
    await this.cookie.refuseSuspended(request);
    const link = await this.links.find(body.token);
    await this.addresses.refuseStranger(link, viewer);
    const pair = body.merge ? pairFor(link, viewer) : undefined;
    const person = link.person
      ? await this.use(link.purpose, link.person, body, pair)
      : await this.becomeAdmin(viewer, body);
    await this.addresses.confirmBy(link);
    const session = await this.accounts.openSession(person, deviceOf(request));
    return this.cookie.set(request, { ...session, next: link.next });
  }

  private async use(
    purpose: LinkPurpose,
    person: Person,
    { token, password }: RedeemLink,
    pair?: Pair,
  ): Promise<Person> {
    const isReset = purpose === 'password-reset';
    if (isReset && !password) throw incomplete(message('refusal.people.linkNeedsPassword'));
    await (pair ? this.mergers.merge(pair, (trx) => this.links.spend(token, trx)) : this.links.spend(token));
    if (isReset && password) await this.accounts.resetPassword(person.id, password);
    return pair?.into ?? person;
  }

  /** The account is made first, so that a mistake in the form doesn't use the link up. */
  private async becomeAdmin(
    viewer: Viewer | null,
    { token, name, email, password }: RedeemLink,
  ): Promise<Person> {
    const account = viewer && !viewer.isGuest ? viewer : undefined;
    const person =
      account ?? (email && password ? await this.accounts.signUp(viewer, { name, email, password }) : null);
    if (!person) throw incomplete(message('refusal.people.linkNeedsAccount'));

    await this.links.spend(token);
    await this.commands.execute(new SetGrant(person.id, { role: 'admin', league: null }, true));
    await this.links.revoke('first-admin', null);
    if (!account && email) await this.addresses.welcome(person.id, email);
    return person;
  }
}
