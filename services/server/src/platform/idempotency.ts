import { HOUR_MS, IDEMPOTENCY_HEADER, message } from '@tradecraft/contracts';
import type { Request, RequestHandler, Response } from 'express';
import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from './config';
import { credentialsOf } from './credentials';
import type { Database } from './database';
import { log } from './log';
import { statements } from './migrations';
import { badRequest, Refusal } from './refusal';

declare module './database' {
  interface Tables {
    /** `answer` is null while the request is being served. */
    answered_requests: { id: string; at: number; answer: string | null };
  }
}

export const idempotencyMigrations = {
  '270-answered-requests': statements(
    'create table answered_requests (id text primary key, at bigint not null, answer text)',
    'create index on answered_requests (at)',
  ),
};

const KEY = /^[\w-]{16,128}$/;
const KEPT_MS = HOUR_MS;
const WAIT_FOR_FIRST_MS = 10_000;
const LOOK_AGAIN_MS = 100;
/** A request that has no answer by then was cut off by a crash. */
const LOST_AFTER_MS = 60_000;

interface Answer {
  body: string;
  cookies?: string | string[];
}

/** An answer may hold a token or a name. Only a repeat of its request can open it, so the table and its backups give away nothing. */
class Receipt {
  readonly id: string;
  private readonly secret: Buffer;

  constructor(key: string, request: Request, config: Config) {
    const asked = JSON.stringify([credentialsOf(request, config), request.method, request.url, request.body]);
    const derive = (purpose: string) => createHmac('sha256', key).update(purpose).update(asked).digest();
    this.id = derive('id').toString('base64url');
    this.secret = derive('secret');
  }

  seal(answer: Answer): string {
    const nonce = randomBytes(12);
    const cipher = createCipheriv('aes-256-gcm', this.secret, nonce);
    const sealed = Buffer.concat([cipher.update(JSON.stringify(answer)), cipher.final()]);
    return [nonce, cipher.getAuthTag(), sealed].map((part) => part.toString('base64url')).join('.');
  }

  open(stored: string): Answer {
    const parts = stored.split('.').map((part) => Buffer.from(part, 'base64url'));
    const [nonce, tag, sealed] = parts as [Buffer, Buffer, Buffer];
    const decipher = createDecipheriv('aes-256-gcm', this.secret, nonce).setAuthTag(tag);
    return JSON.parse(Buffer.concat([decipher.update(sealed), decipher.final()]).toString()) as Answer;
  }
}

const forget = (db: Database, { id }: Receipt) =>
  db.deleteFrom('answered_requests').where('id', '=', id).execute();

/** Resolves to the first request's answer, or to undefined if this one is the first. */
async function earlierAnswer(db: Database, receipt: Receipt): Promise<Answer | undefined> {
  const began = Date.now();
  await db
    .deleteFrom('answered_requests')
    .where('at', '<', began - KEPT_MS)
    .execute();
  while (Date.now() - began < WAIT_FOR_FIRST_MS) {
    const at = Date.now();
    const isFirst = await db
      .insertInto('answered_requests')
      .values({ id: receipt.id, at, answer: null })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isFirst) return undefined;

    const first = await db
      .selectFrom('answered_requests')
      .selectAll()
      .where('id', '=', receipt.id)
      .executeTakeFirst();
    if (first?.answer) return receipt.open(first.answer);
    if (first && first.at < at - LOST_AFTER_MS) {
      await forget(db, receipt);
      throw new Refusal(409, 'outcome-unknown', message('refusal.request.outcomeUnknown'));
    }
    await sleep(LOOK_AGAIN_MS);
  }
  throw new Refusal(503, 'try-again', message('refusal.request.stillWorking'));
}

/** Stores a success before it is sent. A refusal is not kept, so the request can be tried again. */
function keepAnswer(db: Database, receipt: Receipt, response: Response): void {
  const send = response.send.bind(response);
  response.send = (body: string) => {
    const answer = { body, cookies: response.get('set-cookie') };
    const kept =
      response.statusCode < 400
        ? db
            .updateTable('answered_requests')
            .set({ answer: receipt.seal(answer) })
            .where('id', '=', receipt.id)
            .execute()
        : forget(db, receipt);
    void kept
      .catch((err: unknown) => log.warn({ err }, 'An answer could not be kept'))
      .then(() => send(body));
    return response;
  };
}

/** A request that is sent again with the same `Idempotency-Key` is done once, and gets the first one's answer. */
export function idempotency(db: Database, config: Config): RequestHandler {
  return async (request, response, next) => {
    const key = request.get(IDEMPOTENCY_HEADER);
    const isUpload = request.get('content-type') && !request.is('json');
    if (key === undefined || isUpload || ['GET', 'HEAD'].includes(request.method)) return next();
    if (!KEY.test(key)) throw badRequest(message('refusal.request.idempotencyKey'));

    const receipt = new Receipt(key, request, config);
    const earlier = await earlierAnswer(db, receipt);
    if (earlier?.cookies) response.set('set-cookie', earlier.cookies);
    if (earlier) return void response.type('json').send(earlier.body);
    keepAnswer(db, receipt, response);
    next();
  };
}
