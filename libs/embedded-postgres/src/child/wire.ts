// The little of Postgres's wire protocol that sharing one backend needs.
// A message is a type byte, a length that counts itself, and a body.

export const HEADER_BYTES = 5;

export const typeOf = (message: Buffer) => String.fromCharCode(message.readUInt8(0));

export const text = (value: string) => Buffer.from(`${value}\0`);

export function int32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(value);
  return bytes;
}

export function message(type: string, ...parts: Buffer[]): Buffer {
  const length = parts.reduce((sum, part) => sum + part.length, 4);
  return Buffer.concat([Buffer.from(type), int32(length), ...parts]);
}

/** The zero-terminated string at `start`, and where the next field begins. */
export function readText(bytes: Buffer, start: number): [value: string, next: number] {
  const found = bytes.indexOf(0, start);
  const end = found === -1 ? bytes.length : found;
  return [bytes.toString('utf8', start, end), end + 1];
}

export function replaceText(original: Buffer, start: number, value: string): Buffer {
  const [, next] = readText(original, start);
  return message(
    typeOf(original),
    original.subarray(HEADER_BYTES, start),
    text(value),
    original.subarray(next),
  );
}

/** Calls `visit` with the type and bounds of each message in a run of whole ones. */
export function eachMessage(bytes: Buffer, visit: (type: string, start: number, end: number) => void): void {
  for (let start = 0; start < bytes.length;) {
    const end = start + 1 + bytes.readInt32BE(start + 1);
    visit(String.fromCharCode(bytes.readUInt8(start)), start, end);
    start = end;
  }
}

export function readRow(row: Buffer): string[] {
  let at = HEADER_BYTES + 2;
  return Array.from({ length: row.readInt16BE(HEADER_BYTES) }, () => {
    const start = at + 4;
    at = start + Math.max(0, row.readInt32BE(at));
    return row.toString('utf8', start, at);
  });
}

export const readError = (error: Buffer): string =>
  error
    .toString('utf8', HEADER_BYTES)
    .split('\0')
    .find((field) => field.startsWith('M'))
    ?.slice(1) ?? 'unknown error';

export const fatalError = (code: string, reason: string) =>
  message('E', text('SFATAL'), text(`C${code}`), text(`M${reason}`), text(''));

export const quoteLiteral = (value: string) => `'${value.replaceAll("'", "''")}'`;
export const quoteName = (name: string) => `"${name.replaceAll('"', '""')}"`;
