// `crypto.subtle` is missing on plain HTTP, which is how phones reach a server in the room. This follows FIPS 180-4.
const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, _, all) =>
  all.every((divisor) => divisor >= number || number % divisor !== 0),
);

const fractionBits = (root: number) => Math.floor((root % 1) * 2 ** 32);
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

const rotate = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits));

function padded(bytes: Uint8Array): DataView {
  const message = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  message.set(bytes);
  message[bytes.length] = 0x80;
  const view = new DataView(message.buffer);
  view.setBigUint64(message.length - 8, BigInt(bytes.length * 8));
  return view;
}

function scheduleOf(message: DataView, offset: number): number[] {
  const words = Array.from({ length: 16 }, (_, index) => message.getUint32(offset + index * 4));
  const back = (distance: number) => words.at(-distance) ?? 0;
  while (words.length < 64) {
    const early = rotate(back(15), 7) ^ rotate(back(15), 18) ^ (back(15) >>> 3);
    const late = rotate(back(2), 17) ^ rotate(back(2), 19) ^ (back(2) >>> 10);
    words.push((back(16) + early + back(7) + late) >>> 0);
  }
  return words;
}

function round([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0]: number[], word: number, at: number) {
  const choice = (e & f) ^ (~e & g);
  const majority = (a & b) ^ (a & c) ^ (b & c);
  const first =
    h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + (ROUND_CONSTANTS[at] ?? 0) + word;
  const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
  return [(first + second) >>> 0, a, b, c, (d + first) >>> 0, e, f, g];
}

/** Of the text as UTF-8, in hex. */
export function sha256(text: string): string {
  const message = padded(new TextEncoder().encode(text));
  let hash = START;
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    const mixed = scheduleOf(message, offset).reduce(round, hash);
    hash = hash.map((word, index) => (word + (mixed[index] ?? 0)) >>> 0);
  }
  return hash.map((word) => word.toString(16).padStart(8, '0')).join('');
}
