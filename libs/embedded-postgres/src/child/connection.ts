import type { Socket } from 'node:net';
import { fatalError, HEADER_BYTES, int32, message, text, typeOf } from './wire';

const PROTOCOL_3 = 3;
const ENCRYPTION_REQUESTS = [80877103, 80877104];
const MAX_MESSAGE_BYTES = 256 * 1024 * 1024;

/** Query, Sync and Flush: after these a client waits for an answer. */
const ENDS_A_REQUEST = 'QSH';

export interface ConnectionEvents {
  onStartup(parameters: Map<string, string>): void;
  onRequest(messages: Buffer[]): void;
}

export function greeting(serverVersion: string): Buffer {
  const status = {
    server_version: serverVersion,
    client_encoding: 'UTF8',
    standard_conforming_strings: 'on',
  };
  return Buffer.concat([
    message('R', int32(0)),
    ...Object.entries(status).map(([name, value]) => message('S', text(name), text(value))),
    message('K', int32(0), int32(0)),
    message('Z', Buffer.from('I')),
  ]);
}

function startupParameters(packet: Buffer): Map<string, string> {
  const pairs = packet.toString('utf8', 8).matchAll(/([^\0]+)\0([^\0]*)\0/g);
  return new Map([...pairs].map(([, name = '', value = '']) => [name, value]));
}

/** Cuts a client's bytes into whole requests, since the backend can't wait for the rest of one. */
export function readRequests(socket: Socket, events: ConnectionEvents): void {
  let chunks: Buffer[] = [];
  let buffered = 0;
  let needed = HEADER_BYTES;
  let started = false;
  let request: Buffer[] = [];

  function onPacket(packet: Buffer): void {
    if (started) {
      if (typeOf(packet) === 'X') return void socket.destroy();
      request.push(packet);
      if (!ENDS_A_REQUEST.includes(typeOf(packet))) return;
      events.onRequest(request);
      request = [];
    } else if (ENCRYPTION_REQUESTS.includes(packet.readInt32BE(4))) {
      socket.write('N');
    } else if (packet.readInt16BE(4) === PROTOCOL_3) {
      started = true;
      events.onStartup(startupParameters(packet));
    } else {
      socket.destroy();
    }
  }

  socket.on('data', (chunk: Buffer) => {
    chunks.push(chunk);
    buffered += chunk.length;
    if (buffered < needed) return;

    let bytes = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    for (needed = HEADER_BYTES; bytes.length >= HEADER_BYTES && socket.writable; needed = HEADER_BYTES) {
      // The first packet has no type byte.
      needed = started ? 1 + bytes.readInt32BE(1) : bytes.readInt32BE(0);
      if (needed < (started ? HEADER_BYTES : 8) || needed > MAX_MESSAGE_BYTES) {
        return hangUp(
          socket,
          '08P01',
          `A message must be well formed and at most ${MAX_MESSAGE_BYTES} bytes.`,
        );
      }
      if (bytes.length < needed) break;
      onPacket(bytes.subarray(0, needed));
      bytes = bytes.subarray(needed);
    }
    chunks = bytes.length > 0 ? [bytes] : [];
    buffered = bytes.length;
  });
}

export function hangUp(socket: Socket, code: string, reason: string): void {
  socket.removeAllListeners('data');
  socket.end(fatalError(code, reason), () => socket.destroy());
}
