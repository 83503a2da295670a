import type { ServerMessage } from '@tradecraft/contracts';

/** A message as it goes on the wire, made once for any number of sockets. ws would frame it anew for each. */
export type Frame = Buffer & { readonly isFramed: true };

const WHOLE_TEXT = 0x81;
const [LENGTH_IN_2_BYTES, LENGTH_IN_8_BYTES] = [126, 127];

/** An unmasked text frame, by section 5.2 of RFC 6455. ws's own `Sender.frame` is not in its typed interface. */
export function frameOf(json: string): Frame {
  const length = Buffer.byteLength(json);
  const header = length < LENGTH_IN_2_BYTES ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = WHOLE_TEXT;
  frame[1] = header === 2 ? length : header === 4 ? LENGTH_IN_2_BYTES : LENGTH_IN_8_BYTES;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(json, header);
  return frame as Frame;
}

export const encode = (message: ServerMessage): Frame => frameOf(JSON.stringify(message));
