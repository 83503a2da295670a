import {
  type Answer,
  IDEMPOTENCY_HEADER,
  type Problem,
  type RouteName,
  type Routes,
  type Sent,
  splitRoute,
} from '@tradecraft/contracts';
import { language, t } from '../i18n';
import { urlOf, type Address, type Given, type LooseAddress } from './address';
import { ApiError } from './api-error';
import { once } from './once';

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

async function exchange(method: string, url: string, body?: unknown, init?: RequestInit) {
  const encoded = encode(body);
  const headers = { 'accept-language': language, ...encoded.headers, ...init?.headers };
  const response = await fetch(url, { method, ...encoded, ...init, headers }).catch(unreachable);
  if (response.ok) return response;
  const text = await response.text().catch(unreachable);
  // A proxy in front of the server refuses in its own format.
  if (response.headers.get('content-type')?.includes('problem+json'))
    throw new ApiError(JSON.parse(text) as Problem);
  const { status } = response;
  throw new ApiError({ status, code: 'unexpected', detail: t('refusal.request.unexpected', { status }) });
}

const readAnswer = async (response: Response): Promise<unknown> =>
  JSON.parse((await response.text().catch(unreachable)) || '{}');

/** For an answer that is read as it arrives. Like `request`, it throws a refusal. */
export function respond<Name extends RouteName>(name: Name, ...[input]: Given<Input<Name>>) {
  const { body, signal, headers, ...address } = (input ?? {}) as LooseAddress & Options & { body?: unknown };
  return exchange(splitRoute(name).method, urlOf(name, address), body, { signal, headers });
}

/** These store nothing. */
const NEEDS_NO_KEY = /^GET |(previews?|checks)$/;
const SECOND_TAP_MS = 10_000;

/** Calls a row of the route table. A body goes as JSON, but a Blob or File as its bytes. A change is safe to send twice. */
export function request<Name extends RouteName>(name: Name, ...[input]: Given<Input<Name>>) {
  const { body, ...address } = (input ?? {}) as LooseAddress & { body?: object };
  const send = async (headers?: Options['headers']) =>
    (await readAnswer(
      await respond(name, ...([{ ...input, headers }] as Given<Input<Name>>)),
    )) as Answer<Name>;

  if (NEEDS_NO_KEY.test(name) || body instanceof Blob || (body && 'commandId' in body)) return send();
  const isForm = name.startsWith('POST ') && body !== undefined;
  const change = [name, urlOf(name, address), body];
  return once(change, (key) => send({ [IDEMPOTENCY_HEADER]: key }), isForm ? SECOND_TAP_MS : 0);
}
