const SYLLABLES = 'ba ke di fo gu ja le mi no pu'.split(' ');

/** Made-up words of one length, so that none is a form or a part of another. */
export const words = (count: number, from = 0): string[] =>
  Array.from({ length: count }, (_, index) =>
    String(from + index)
      .padStart(4, '0')
      .replace(/\d/g, (digit) => SYLLABLES[Number(digit)] ?? ''),
  );

export const wordCards = (count: number, from = 0) => words(count, from).map((word) => ({ word }));

/** A square GIF with one pixel painted. Each number gives other bytes. */
export function gif(number: number, side = 32): Buffer {
  const size = [side & 255, side >> 8];
  const palette = [0x80, 0, 0, number, 0, 0, 255, 255, 255];
  const pixel = Buffer.from('2c00000000010001000002024401003b', 'hex');
  return Buffer.from([...Buffer.from('GIF89a'), ...size, ...size, ...palette, ...pixel]);
}
