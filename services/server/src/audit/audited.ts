import {
  applyDecorators,
  Injectable,
  SetMetadata,
  UseInterceptors,
  type CallHandler,
  type ExecutionContext,
  type NestInterceptor,
} from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import { concatMap, type Observable } from 'rxjs';
import { RecordAudit, type StaffAction } from './audit.messages';
import type { ViewerRequest } from '../platform/route';
import { authorityIn } from '../platform/viewer';

type Entry = Omit<StaffAction, 'actor' | 'league'> & { league?: string };
type Describe<Answer, Body> = (answer: Answer, body: Body, params: Record<string, string>) => Entry;

const DESCRIBE = 'audited';

@Injectable()
class Auditor implements NestInterceptor {
  constructor(
    private readonly reflector: Reflector,
    private readonly commands: CommandBus,
  ) {}

  intercept(context: ExecutionContext, next: CallHandler<unknown>): Observable<unknown> {
    const describe = this.reflector.get<Describe<unknown, unknown>>(DESCRIBE, context.getHandler());
    const request = context.switchToHttp().getRequest<ViewerRequest>();
    const ids = Object.entries(request.params).map(([name, value]) => [name, String(value).toLowerCase()]);
    const params = Object.fromEntries(ids) as Record<string, string>;
    return next.handle().pipe(
      concatMap(async (answer) => {
        const { viewer } = request;
        const { league = params.league ?? null, ...entry } = describe(answer, request.body ?? {}, params);
        // Captains share some of these routes, and they are not staff. A founder's role is newer than their request.
        if (viewer && (authorityIn(viewer, league) ?? entry.action === 'league-founded')) {
          await this.commands.execute(
            new RecordAudit({ actor: viewer.id, league, person: params.person, ...entry }),
          );
        }
        return answer;
      }),
    );
  }
}

/** Puts a staff member's successful call in the league's audit log. The route's `:league` and `:person` are filled in. */
export const Audited = <Answer, Body = unknown>(describe: Describe<Answer, Body>) =>
  applyDecorators(SetMetadata(DESCRIBE, describe), UseInterceptors(Auditor));
