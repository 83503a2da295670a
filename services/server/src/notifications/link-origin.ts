import type { Request } from 'express';
import type { Config } from '../platform/config';

/** Where links should lead for something that this caller sets up: without PUBLIC_URL, to the address that they use. */
export const linkOrigin = (config: Config, { protocol, host }: Request): string =>
  config.env.PUBLIC_URL ? config.origin : (URL.parse(`${protocol}://${host}`)?.origin ?? config.origin);
