import { message } from '@tradecraft/contracts';
import { raw, type Request, type Response } from 'express';
import { badRequest } from './refusal';

/** Reads a file that was sent as the whole body. Call it after the caller's rights are checked. */
export async function readUpload(request: Request, maxBytes: number): Promise<Buffer> {
  await new Promise<void>((resolve, reject) => {
    const parse = raw({ type: () => true, limit: maxBytes });
    parse(request, request.res as Response, (error?: Error) => (error ? reject(error) : resolve()));
  });
  const body: unknown = request.body;
  if (Buffer.isBuffer(body)) return body;
  throw badRequest(message('refusal.request.upload'));
}
