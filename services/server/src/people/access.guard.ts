import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { type Access, message } from '@tradecraft/contracts';
import { explainSuspension } from '../access/sanctions';
import { Config } from '../platform/config';
import { hasMetricsToken } from '../platform/credentials';
import { forbidden, Refusal, signInFirst } from '../platform/refusal';
import { ACCESS, type ViewerRequest } from '../platform/route';
import { isAdmin } from '../platform/viewer';
import { SessionCookie } from './session-cookie';
import { viewerOf } from './sessions';

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly config: Config,
    private readonly cookie: SessionCookie,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    if (!access) throw new Error(`${context.getHandler().name} has no @Route, so nobody may call it`);

    const request = context.switchToHttp().getRequest<ViewerRequest>();
    if (access === 'monitor' && hasMetricsToken(request, this.config)) return true;
    const session = await this.cookie.read(request);
    const viewer = viewerOf(session);
    if (!viewer && access !== 'anyone') {
      throw session?.suspension
        ? new Refusal(401, 'not-signed-in', explainSuspension(session.suspension))
        : signInFirst();
    }
    if ((access === 'admin' || access === 'monitor') && !isAdmin(viewer))
      throw forbidden(message('refusal.access.adminsOnly'));
    request.viewer = viewer;
    return true;
  }
}
