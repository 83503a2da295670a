import {
  applyDecorators,
  createParamDecorator,
  HttpCode,
  RequestMapping,
  RequestMethod,
  Res,
  SetMetadata,
} from '@nestjs/common';
import {
  type Answer,
  Id,
  message,
  paramNames,
  type Parsed,
  type PathParams,
  type RouteName,
  ROUTES,
  type Routes,
  type RouteSpec,
  splitRoute,
} from '@tradecraft/contracts';
import type { Request, Response } from 'express';
import { z } from 'zod';
import { inLanguage, languageOf, reworded } from './i18n';
import { badRequest, malformed } from './refusal';
import { sendTagged } from './tagged-answer';
import type { Viewer } from './viewer';
import { Written } from './written';

export const API_PREFIX = '/api/v1';
export const ACCESS = 'access';

export type ViewerRequest = Request & { viewer: Viewer | null };

/** A request that has passed its route's row in the table. */
export interface Call<Name extends RouteName> {
  viewer: Routes[Name]['access'] extends 'person' | 'admin' ? Viewer : Viewer | null;
  params: PathParams<Name>;
  query: Parsed<Name, 'query'>;
  body: Parsed<Name, 'body'>;
  request: Request;
  response: Response;
}

/** A route that answers with a file writes to the response itself. */
type Returned<Name extends RouteName> = Routes[Name] extends { file: unknown }
  ? void
  : Routes[Name] extends { answer: unknown }
    ? Answer<Name> | Written<Answer<Name>>
    : void;

type Handler<Name extends RouteName> = (call: Call<Name>) => Returned<Name> | Promise<Returned<Name>>;

/** The name of each route's handler, which is its `operationId`. */
export const HANDLERS = new Map<string, string>();

export function pathSchema(name: RouteName) {
  const { params }: RouteSpec = ROUTES[name];
  return z.object(Object.fromEntries(paramNames(name).map((param) => [param, params?.[param] ?? Id])));
}

function parse(schema: z.ZodType | undefined, value: unknown): unknown {
  const parsed = schema?.safeParse(value);
  if (parsed?.error) throw malformed(parsed.error.issues);
  return parsed?.data;
}

function callParameter(name: RouteName): ParameterDecorator {
  const { query, body }: RouteSpec = ROUTES[name];
  const params = pathSchema(name);
  return createParamDecorator((_data: unknown, context) => {
    const request = context.switchToHttp().getRequest<ViewerRequest>();
    const path = params.safeParse(request.params);
    const part = path.error?.issues[0]?.path.join();
    if (part) throw badRequest(message('refusal.request.brokenLink', { part }));
    return {
      viewer: request.viewer,
      params: path.data,
      query: query && parse(query, request.query),
      body: parse(body, request.body),
      request,
      response: request.res,
    };
  })();
}

/** Serves a row of the route table. A method that takes or returns something else doesn't compile. */
export function Route<Name extends RouteName>(name: Name) {
  const { access, answer, file, tagged }: RouteSpec = ROUTES[name];
  const { method, path } = splitRoute(name);

  return <Method extends Handler<Name>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    HANDLERS.set(name, `${target.constructor.name}_${key}`);
    callParameter(name)(target, key, 0);
    if (file ?? tagged) Res()(target, key, 1);
    descriptor.value = answering(descriptor.value as Method, (returned, { request, response }) => {
      if (tagged) return sendTagged(request, response, returned as object);
      if (file) return returned;
      if (returned instanceof Written) return (returned as Written<unknown>).bodyFor(response);
      return answer ? reworded(returned) : {};
    });
    applyDecorators(
      RequestMapping({ method: RequestMethod[method], path }),
      SetMetadata(ACCESS, access),
      HttpCode(200),
    )(target, key, descriptor);
  };
}

/** Runs a method in its caller's language, passes what it returns through `finish`, and keeps what other decorators have noted on the method. */
function answering<Method extends (call: never) => unknown>(
  handle: Method,
  finish: (returned: unknown, call: Pick<Call<RouteName>, 'request' | 'response'>) => unknown,
): Method {
  function wrapped(this: unknown, call: Call<RouteName>) {
    return inLanguage(languageOf(call.request), async () =>
      finish(await handle.call(this, call as never), call),
    );
  }
  for (const key of Reflect.getOwnMetadataKeys(handle))
    Reflect.defineMetadata(key, Reflect.getOwnMetadata(key, handle), wrapped);
  return wrapped as unknown as Method;
}
