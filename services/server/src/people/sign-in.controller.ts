import { Controller } from '@nestjs/common';
import type { MySignIn, OutsideOutcome } from '@tradecraft/contracts';
import { Mailer } from '../platform/mail/mailer';
import { Spends } from '../platform/rate-limits';
import { type Call, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { Accounts } from './accounts';
import { Links } from './links';
import { Addresses } from './mail/addresses';
import { LinkMail } from './mail/link-mail';
import { AttemptCookie } from './outside/attempt-cookie';
import { OutsideAccounts } from './outside/outside-accounts';
import { Providers } from './outside/providers';
import { deviceOf, SessionCookie } from './session-cookie';

/** The ways in besides a password: by mail, and through a provider. */
@Controller()
export class SignInController {
  constructor(
    private readonly accounts: Accounts,
    private readonly addresses: Addresses,
    private readonly attempts: AttemptCookie,
    private readonly cookie: SessionCookie,
    private readonly linkMail: LinkMail,
    private readonly links: Links,
    private readonly mailer: Mailer,
    private readonly outside: OutsideAccounts,
    private readonly providers: Providers,
  ) {}

  @Route('GET /sign-in-options')
  options() {
    return { mail: this.mailer.isOn, providers: this.providers.offered };
  }

  @Route('GET /me/sign-in')
  mine({ viewer }: Call<'GET /me/sign-in'>) {
    return this.describe(viewer);
  }

  @Route('POST /mailed-links')
  @Spends('sign-ins')
  async mailLink({ body }: Call<'POST /mailed-links'>) {
    await this.addresses.mailWayIn(body);
  }

  @Route('PUT /me/email')
  @Spends('passwords')
  async changeEmail({ viewer, body }: Call<'PUT /me/email'>) {
    await this.addresses.change(viewer, body);
    return this.describe(viewer);
  }

  @Route('POST /me/email/confirmation')
  async confirmAgain({ viewer }: Call<'POST /me/email/confirmation'>) {
    await this.addresses.confirmAgain(viewer);
    return this.describe(viewer);
  }

  @Route('POST /outside-sign-ins')
  @Spends('sign-ins')
  async start({ viewer, body, request }: Call<'POST /outside-sign-ins'>) {
    await this.cookie.refuseSuspended(request);
    return {
      url: await this.providers.addressFor(body.provider, this.attempts.begin(request, viewer, body)),
    };
  }

  @Route('POST /outside-sign-ins/finish')
  @Spends('sign-ins')
  async finish({ viewer, body, request }: Call<'POST /outside-sign-ins/finish'>): Promise<OutsideOutcome> {
    await this.cookie.refuseSuspended(request);
    const { next, ...attempt } = this.attempts.end(request, viewer, body.state);
    const identity = await this.providers.identify(attempt.provider, attempt, body.code, body.iss);
    const provider = this.providers.named(attempt.provider);
    if (viewer && !viewer.isGuest) {
      await this.outside.link(viewer, identity);
      return { outcome: 'linked', provider, next };
    }

    const owner = await this.outside.ownerOf(identity);
    // The page of a link shows what a guest would bring along, and whatever stands in the way.
    if (owner && viewer)
      return {
        outcome: 'ask-to-merge',
        provider,
        next: (await this.links.issue('sign-in', owner.id, next)).path,
      };
    const person = owner ?? (await this.outside.signUp(viewer, identity));
    const session = this.cookie.set(request, await this.accounts.openSession(person, deviceOf(request)));
    return { ...session, outcome: owner ? 'signed-in' : 'signed-up', provider, next };
  }

  @Route('DELETE /me/providers/:provider')
  async unlink({ viewer, params }: Call<'DELETE /me/providers/:provider'>) {
    await this.outside.unlink(viewer.id, params.provider);
    return this.describe(viewer);
  }

  private async describe({ id }: Viewer): Promise<MySignIn> {
    const { email, confirmed } = await this.addresses.accountOf(id);
    const mail = (await this.linkMail.latest('confirm-email', [id])).get(id);
    const confirmation = mail && { email: mail.email, state: mail.state, at: mail.at };
    return { email, confirmed, confirmation, ...(await this.outside.waysInOf(id)) };
  }
}
