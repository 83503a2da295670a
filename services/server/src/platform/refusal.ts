import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { english, type LanguageCode, type Message, message, type Problem } from '@tradecraft/contracts';
import { isDiskFull, isReadOnly, isTransient } from '@tradecraft/event-store';
import type { Response } from 'express';
import { STATUS_CODES } from 'node:http';
import pg from 'pg';
import { type z } from 'zod';
import { inLanguage, languageOf, render } from './i18n';
import { explainIssues } from './input-fault';
import { log } from './log';

/** An answer of "no" that the caller can act on. `code` is stable; `detail` is for people. */
export class Refusal extends Error {
  /** Seconds until the same request may succeed. */
  readonly retryAfter?: number;

  constructor(
    readonly status: number,
    readonly code: string,
    readonly detail: Message,
  ) {
    super(english.render(detail));
  }
}

export const notFound = (detail: Message) => new Refusal(404, 'not-found', detail);
export const forbidden = (detail: Message) => new Refusal(403, 'forbidden', detail);
export const signInFirst = () => new Refusal(401, 'not-signed-in', message('refusal.request.signIn'));

export const badRequest = (detail: Message) => new Refusal(400, 'bad-request', detail);

export const malformed = (issues: readonly z.core.$ZodIssue[]) => badRequest(explainIssues(issues));

/** Nest's own exceptions, and those of Express and its body parser. */
function fromFramework(error: unknown): Refusal | undefined {
  if (!(error instanceof Error)) return undefined;
  const status = error instanceof HttpException ? error.getStatus() : Number(Reflect.get(error, 'status'));
  if (status === 404) return notFound(message('refusal.request.noRoute'));
  if (status === 413) {
    // Nest wraps the body parser's error when it comes from middleware.
    const { limit = 0 } = (error.cause ?? error) as { limit?: number };
    return new Refusal(413, 'too-large', message('refusal.request.tooLarge', { limit }));
  }
  const isCallersFault = status >= 400 && status < 500;
  return isCallersFault
    ? new Refusal(status, 'bad-request', message('refusal.request.unreadable', { cause: error.message }))
    : undefined;
}

/** Postgres found a number or a time out of range, or text that is no value of the column's type. */
const UNUSABLE_VALUE = /^22(003|007|008|009|021|P02|P05)$/;

function whyUnavailable(err: unknown): Message {
  if (isDiskFull(err)) return message('refusal.operations.database.disk-full');
  return message(isReadOnly(err) ? 'refusal.operations.database.read-only' : 'refusal.request.databaseAway');
}

function refusalFor(err: unknown): Refusal {
  const known = err instanceof Refusal ? err : fromFramework(err);
  if (known) return known;
  if (isTransient(err)) return new Refusal(503, 'try-again', whyUnavailable(err));
  if (err instanceof pg.DatabaseError && UNUSABLE_VALUE.test(err.code ?? '')) {
    log.warn({ code: err.code }, 'A value passed its schema, and Postgres refused it');
    return badRequest(message('refusal.request.outOfRange'));
  }
  log.error({ err }, 'A request failed');
  return new Refusal(500, 'internal', message('refusal.request.internal'));
}

export function problemFrom(error: unknown, language: LanguageCode = 'en'): Problem {
  const { status, code, detail: said } = refusalFor(error);
  const detail = inLanguage(language, () => render(said));
  return { status, title: STATUS_CODES[status] ?? 'Error', code, detail };
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const response = host.switchToHttp().getResponse<Response>();
    const problem = problemFrom(error, languageOf(response.req));
    if (response.headersSent) return void response.destroy();
    const retryAfter = problem.status === 503 ? 1 : error instanceof Refusal && error.retryAfter;
    if (retryAfter) response.set('retry-after', String(retryAfter));
    if (problem.status === 401) response.set('www-authenticate', 'Bearer');
    response.locals.refusal = problem.code;
    response.status(problem.status).type('application/problem+json').send(JSON.stringify(problem));
  }
}
