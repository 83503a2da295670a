import type { ServerMessage } from '@tradecraft/contracts';

/** The bytes of a message, made once for any number of sockets. */
export const encode = (message: ServerMessage): Buffer => Buffer.from(JSON.stringify(message));
