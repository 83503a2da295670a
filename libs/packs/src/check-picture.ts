import { message, type Message } from '@tradecraft/contracts';
import { imageDimensionsFromData } from 'image-dimensions';

const MEGABYTE = 1024 * 1024;

/** A small file can unpack to a huge picture, and a board shows twenty at once on a phone. */
export const PICTURE_LIMITS = {
  bytes: 2 * MEGABYTE,
  shortestSide: 32,
  longestSide: 4096,
  pixels: 4_200_000,
} as const;

export interface CheckedPicture {
  mediaType: 'image/png' | 'image/jpeg' | 'image/webp' | 'image/gif';
  width: number;
  height: number;
}

/**
 * Tells a picture's type and size from its content, never from its name. The pixels are not decoded, so serve
 * it with this `mediaType` and `X-Content-Type-Options: nosniff`.
 */
export function checkPicture(bytes: Uint8Array): CheckedPicture | { problem: Message } {
  const { shortestSide, longestSide, pixels } = PICTURE_LIMITS;
  if (bytes.length > PICTURE_LIMITS.bytes) {
    return { problem: message('file.picture.tooLarge', { megabytes: PICTURE_LIMITS.bytes / MEGABYTE }) };
  }
  const found = imageDimensionsFromData(bytes);
  if (!found) return { problem: message(`file.picture.${whatItIsInstead(bytes)}`) };

  const { type, width, height } = found;
  if (type === 'heic' || type === 'avif') {
    return { problem: message('file.picture.rareKind', { kind: type.toUpperCase() }) };
  }
  if (Math.min(width, height) < shortestSide)
    return { problem: message('file.picture.tooSmall', { width, height, limit: shortestSide }) };
  if (Math.max(width, height) > longestSide || width * height > pixels) {
    return {
      problem: message('file.picture.tooManyPixels', {
        width,
        height,
        side: longestSide,
        millions: pixels / 1e6,
      }),
    };
  }
  if (isCutShort(type, Buffer.from(bytes))) return { problem: message('file.picture.cutShort') };
  return { mediaType: `image/${type}`, width, height };
}

function whatItIsInstead(bytes: Uint8Array) {
  if (bytes.length === 0) return 'empty';
  return Buffer.from(bytes.subarray(0, 1024)).includes('<svg') ? 'svg' : 'otherKind';
}

/** Cameras append data after a picture's end marker, so the marker need not come last. */
function isCutShort(type: 'png' | 'jpeg' | 'webp' | 'gif', file: Buffer): boolean {
  switch (type) {
    case 'png':
      return !file.includes('IEND');
    case 'jpeg':
      return file.lastIndexOf('ffd9', undefined, 'hex') <= file.indexOf('ffda', 0, 'hex');
    case 'webp':
      return file.readUInt32LE(4) + 8 > file.length;
    case 'gif':
      return !file.includes('003b', 0, 'hex');
  }
}
