import { Controller } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Redeemed, RedeemLink, type Person, type Message, message } from '@tradecraft/contracts';
import { SetGrant } from '../access/access.messages';
import { Sanctions } from '../access/sanctions';
import { Spends } from '../platform/rate-limits';
import { Refusal } from '../platform/refusal';
import { type Call, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { Accounts } from './accounts';
import { Links } from './links';
import { IssueLink } from './people.messages';
import { deviceOf, withCookie } from './session-cookie';

const incomplete = (detail: Message) => new Refusal(400, 'bad-request', detail);

@Controller()
export class LinksController {
  constructor(
    private readonly accounts: Accounts,
    private readonly links: Links,
    private readonly commands: CommandBus,
    private readonly sanctions: Sanctions,
  ) {}

  @Route('POST /me/device-links')
  deviceLink({ viewer }: Call<'POST /me/device-links'>) {
    return this.commands.execute(new IssueLink('device', viewer.id));
  }

  @Route('POST /links/preview')
  @Spends('links')
  async preview({ body: { token } }: Call<'POST /links/preview'>) {
    const { purpose, name } = await this.links.find(token);
    return { purpose, name };
  }

  @Route('POST /links/redeem')
  @Spends('links')
  async redeem({ viewer, body, request }: Call<'POST /links/redeem'>) {
    const { purpose, person: id, name, next } = await this.links.find(body.token);
    if (id) await this.sanctions.refuseSuspended(id);
    const person = id && name ? { id, name } : await this.becomeAdmin(viewer, body);
    if (purpose === 'password-reset') {
      if (!body.password) throw incomplete(message('refusal.people.linkNeedsPassword'));
      await this.links.spend(body.token);
      await this.accounts.resetPassword(person.id, body.password);
    } else if (purpose !== 'first-admin') {
      await this.links.spend(body.token);
    }
    return withCookie<Redeemed>(request, {
      ...(await this.accounts.openSession(person, deviceOf(request))),
      next,
    });
  }

  /** The account is made first, so that a mistake in the form doesn't use the link up. */
  private async becomeAdmin(
    viewer: Viewer | null,
    { token, name, email, password }: RedeemLink,
  ): Promise<Person> {
    const account = viewer?.email ? viewer : undefined;
    const person =
      account ?? (email && password ? await this.accounts.signUp(viewer, { name, email, password }) : null);
    if (!person) throw incomplete(message('refusal.people.linkNeedsAccount'));

    await this.links.spend(token);
    await this.commands.execute(new SetGrant(person.id, { role: 'admin', league: null }, true));
    await this.links.revoke('first-admin', null);
    return person;
  }
}
