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
import { isDeepStrictEqual } from 'node:util';
import { concatMap, type Observable } from 'rxjs';
import { RecordAudit, type StaffAction } from './audit.messages';
import type { ViewerRequest } from '../platform/route';
import { authorityIn } from '../platform/viewer';

type Entry = Omit<StaffAction, 'actor' | 'league'> & { league?: string };
/** Gives nothing if the call changed nothing. */
type Describe<Answer, Body> = (
  answer: Answer,
  body: Body,
  params: Record<string, string>,
) => Entry | undefined;

const DESCRIBE = 'audited';

const formerAnswers = new WeakMap<object, object>();

/** What a route would have answered before its change, if it used `changing`. */
export const formerly = <Answer extends object>(answer: Answer) =>
  formerAnswers.get(answer) as Answer | undefined;

/** Makes a change, and answers with the view after it. If that is as it was before, the audit log gets no entry. */
export async function changing<View extends object>(
  look: () => Promise<View>,
  change: () => Promise<unknown>,
): Promise<View> {
  const before = await look();
  await change();
  const after = await look();
  formerAnswers.set(after, before);
  return after;
}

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
        const described = describe(answer, request.body ?? {}, params);
        if (!described || isDeepStrictEqual(answer, formerly(answer as object))) return answer;
        const { league = params.league ?? null, ...entry } = described;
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
