import {
  splitRoute,
  type Answer,
  type Problem,
  type RouteName,
  type Routes,
  type Sent,
} from '@tradecraft/contracts';
import { t } from '../i18n';
import { urlOf, type Address, type Given, type LooseAddress } from './address';

/** A refusal, whose `message` is fit to show. Status 0 means that no answer came. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(readonly problem: Omit<Problem, 'title'>) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }
}

/** Whether the same request may succeed later. */
export const isTransient = (error: unknown) =>
  error instanceof ApiError && (error.status === 0 || error.status >= 500);

type WithBody<Name extends RouteName> = Routes[Name] extends { upload: string }
  ? { body: Blob }
  : Routes[Name] extends { body: unknown }
    ? { body: Sent<Name, 'body'> }
    : { body?: never };

interface Options {
  signal?: AbortSignal;
  headers?: Record<string, string>;
}

export type Input<Name extends RouteName> = Address<Name> & WithBody<Name> & Options;

function encode(body: unknown) {
  if (body === undefined) return {};
  if (body instanceof Blob) return { body, headers: { 'content-type': 'application/octet-stream' } };
  return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
}

function unreachable(): never {
  throw new ApiError({ status: 0, code: 'unreachable', detail: t('refusal.request.unreachable') });
}

export async function exchange(method: string, url: string, body?: unknown, init?: RequestInit) {
  const encoded = encode(body);
  const headers = { ...encoded.headers, ...init?.headers };
  const response = await fetch(url, { method, ...encoded, ...init, headers }).catch(unreachable);
  if (response.ok) return response;
  const text = await response.text().catch(unreachable);
  // A proxy in front of the server refuses in its own format.
  if (response.headers.get('content-type')?.includes('problem+json'))
    throw new ApiError(JSON.parse(text) as Problem);
  const { status } = response;
  throw new ApiError({ status, code: 'unexpected', detail: t('refusal.request.unexpected', { status }) });
}

export const readAnswer = async (response: Response): Promise<unknown> =>
  JSON.parse((await response.text().catch(unreachable)) || '{}');

/** For an answer that is read as it arrives. Like `request`, it throws a refusal. */
export function respond<Name extends RouteName>(name: Name, ...[input]: Given<Input<Name>>) {
  const { body, signal, headers, ...address } = (input ?? {}) as LooseAddress & Options & { body?: unknown };
  return exchange(splitRoute(name).method, urlOf(name, address), body, { signal, headers });
}

/** Calls a row of the route table. A body goes as JSON, but a Blob or File as its bytes. */
export async function request<Name extends RouteName>(name: Name, ...input: Given<Input<Name>>) {
  return (await readAnswer(await respond(name, ...input))) as Answer<Name>;
}
