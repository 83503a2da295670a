import { english } from '@tradecraft/contracts';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { checkPicture as check, PICTURE_LIMITS } from '.';

function checkPicture(bytes) {
  const checked = check(bytes);
  return 'problem' in checked ? { problem: english.render(checked.problem) } : checked;
}

const TYPES = ['png', 'jpeg', 'webp', 'gif'];
const sample = (type) => readFileSync(new URL(`test/fixtures/48x32.${type}`, import.meta.url));

function pngClaiming(width, height) {
  const png = sample('png');
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  return png;
}

test.each(TYPES)('a %s picture is known by its content, and refused when cut short', (type) => {
  expect(checkPicture(sample(type))).toEqual({ mediaType: `image/${type}`, width: 48, height: 32 });
  expect(checkPicture(sample(type).subarray(0, -10)).problem).toContain('incomplete');
});

test.each([
  [Buffer.from('<?xml version="1.0"?><svg onload="alert(1)"/>'), 'SVG is not accepted'],
  [Buffer.from('<html><script></script>'), 'of another kind'],
  [Buffer.alloc(0), 'empty'],
  [Buffer.concat([sample('png'), Buffer.alloc(PICTURE_LIMITS.bytes)]), 'larger than 2 MB'],
  [pngClaiming(4097, 32), '4097 × 32'],
  [pngClaiming(3000, 3000), '4.2 million'],
  [pngClaiming(0, 100), 'at least 32'],
])('bad picture %# is refused with the cause', (bytes, problem) => {
  expect(checkPicture(bytes).problem).toContain(problem);
});

test('a damaged picture is refused or keeps its type, and never crashes', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...TYPES),
      fc.nat(40),
      fc.nat(255),
      fc.nat(900),
      (type, index, byte, length) => {
        const checked = checkPicture(sample(type).with(index, byte).subarray(0, length));
        expect(checked.problem ?? checked.mediaType).toMatch(new RegExp(`^image/${type}$|\\.$`));
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});
