import type { Problem } from '@tradecraft/contracts';

export const API_ROOT = '/api/v1';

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

export type Search = Record<string, string | number | boolean | null | undefined>;

/** Leaves out empty values. */
export function withSearch(path: string, search: Search = {}): string {
  const given = Object.entries(search).filter(([, value]) => (value ?? '') !== '');
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}${path.includes('?') ? '&' : '?'}${text}` : path;
}

function encode(body: unknown): RequestInit {
  if (body === undefined) return {};
  if (body instanceof Blob) return { body, headers: { 'content-type': 'application/octet-stream' } };
  return { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
}

function unreachable(): never {
  throw new ApiError({
    status: 0,
    code: 'unreachable',
    detail: 'The server did not answer. Check your connection and try again.',
  });
}

/** For an answer that is read as it arrives. Like `api`, it throws a refusal. */
export async function respond(method: string, path: string, body?: unknown, init?: RequestInit) {
  const response = await fetch(API_ROOT + path, { method, ...encode(body), ...init }).catch(unreachable);
  if (response.ok) return response;
  const text = await response.text().catch(unreachable);
  // A proxy in front of the server refuses in its own format.
  if (response.headers.get('content-type')?.includes('problem+json'))
    throw new ApiError(JSON.parse(text) as Problem);
  throw new ApiError({
    status: response.status,
    code: 'unexpected',
    detail: `The server answered with status ${response.status}. Try again in a moment.`,
  });
}

async function request<Answer>(...call: Parameters<typeof respond>): Promise<Answer> {
  const text = await (await respond(...call)).text().catch(unreachable);
  return JSON.parse(text || '{}') as Answer;
}

const sending =
  (method: string) =>
  <Answer = unknown>(path: string, body?: unknown, init?: RequestInit) =>
    request<Answer>(method, path, body, init);

/** Paths start after `/api/v1`. A body goes as JSON, but a Blob or File as its bytes. */
export const api = {
  get: <Answer>(path: string, search?: Search) => request<Answer>('GET', withSearch(path, search)),
  post: sending('POST'),
  put: sending('PUT'),
  patch: sending('PATCH'),
  delete: sending('DELETE'),
};
