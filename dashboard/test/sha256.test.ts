import { createHash } from 'node:crypto';
import { sha256 } from '../src/features/replay/sha256';

test("it agrees with Node's hash on each side of every block boundary, and beyond ASCII", () => {
  const texts = [...Array.from({ length: 200 }, (_, length) => 'k'.repeat(length)), 'Straße 🕵️'];
  expect(texts.map(sha256)).toEqual(texts.map((text) => createHash('sha256').update(text).digest('hex')));
});
