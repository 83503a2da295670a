import type { z } from 'zod';

/**
 * The least that a route asks for. Rights that depend on the game or the league are checked by its handler.
 * A `monitor` is an admin, or a program with METRICS_TOKEN.
 */
export type Access = 'anyone' | 'person' | 'monitor' | 'admin';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export interface RouteSpec {
  access: Access;
  summary: string;
  /** Who may call it beyond `access`, and the topic that says when to ask again. */
  description?: string;
  /** The parameters of the path that are not ids. */
  params?: Record<string, z.ZodType>;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** The body is a file, of this description. */
  upload?: string;
  /** Without one, or a `file`, the answer is `{}`. */
  answer?: z.ZodType;
  /** The answer has an ETag, and is 304 to a caller who already has it. */
  tagged?: true;
  /** The answer is a file or a stream, of one of these media types. */
  file?: readonly string[];
  /** Its requests are too many to log one by one, except at the debug level. */
  routine?: 'always' | 'on-success';
}

/** Paths start after `/api/v1`. */
export type RouteGroup = Record<`${Method} /${string}`, RouteSpec>;

/** With the same value in this header, a change that is sent twice is made once. */
export const IDEMPOTENCY_HEADER = 'idempotency-key';
