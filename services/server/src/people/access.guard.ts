import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { QueryBus } from '@nestjs/cqrs';
import { type Access, message } from '@tradecraft/contracts';
import { Config } from '../platform/config';
import { credentialsOf, hasMetricsToken } from '../platform/credentials';
import { forbidden, signInFirst } from '../platform/refusal';
import { ACCESS, type ViewerRequest } from '../platform/route';
import { isAdmin } from '../platform/viewer';
import { Authenticate } from './people.messages';

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly config: Config,
    private readonly queries: QueryBus,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler());
    if (!access) throw new Error(`${context.getHandler().name} has no @Route, so nobody may call it`);

    const request = context.switchToHttp().getRequest<ViewerRequest>();
    if (access === 'monitor' && hasMetricsToken(request, this.config)) return true;
    const viewer = await this.queries.execute(new Authenticate(credentialsOf(request)));
    if (!viewer && access !== 'anyone') throw signInFirst();
    if ((access === 'admin' || access === 'monitor') && !isAdmin(viewer))
      throw forbidden(message('refusal.access.adminsOnly'));
    request.viewer = viewer;
    return true;
  }
}
