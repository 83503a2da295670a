import { LIMITS } from '@tradecraft/contracts';

const LONGEST_SIDE = 800;

/**
 * A phone's photo is far larger than a card needs. Drawing it again also drops where and when it was taken.
 * A file that the browser can't draw goes as it is, and the server says what is wrong with it.
 */
export async function scaledDown(file: File): Promise<Blob> {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return file;

  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(bitmap.width * scale);
  canvas.height = Math.round(bitmap.height * scale);
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const type = file.type === 'image/jpeg' ? file.type : 'image/webp';
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob ?? file), type, 0.85));
}

/** "007 Big_Ben.png" gives "Big Ben": an export numbers its files in that way. */
export function captionFrom(fileName: string): string | undefined {
  const stem = fileName.replace(/^\d{3}(?=[ .])|\.[^.]*$/g, '').replaceAll('_', ' ');
  return [...stem.trim()].slice(0, LIMITS.cardWordLength).join('') || undefined;
}
