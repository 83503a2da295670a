import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { Config } from '../platform/config';
import { ALLOWANCE, goesByAddress, RateLimits, type Allowance } from '../platform/rate-limits';
import type { ViewerRequest } from '../platform/route';

function usualAllowance(request: ViewerRequest): Allowance | undefined {
  if (request.method === 'GET' || request.method === 'HEAD') return undefined;
  return request.get('content-type') && !request.is('json') ? 'uploads' : 'writes';
}

/** Runs after the guard that finds out who is asking. */
@Injectable()
export class RateLimitGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly config: Config,
    private readonly limits: RateLimits,
  ) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<ViewerRequest>();
    const allowance =
      this.reflector.get<Allowance | undefined>(ALLOWANCE, context.getHandler()) ?? usualAllowance(request);
    if (!allowance) return true;
    const person = goesByAddress(allowance) ? undefined : request.viewer?.id;
    this.limits.spend(allowance, person ?? this.config.env.TRUSTED_PROXIES.addressOf(request));
    return true;
  }
}
