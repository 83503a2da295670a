import { builtInPicture } from '@tradecraft/packs';
import { API_PREFIX } from '../platform/route';

const FOLDER = `${API_PREFIX}/pictures/`;

export const picturePath = (name: string): string => FOLDER + name;

export const pictureName = (path: string): string =>
  path.startsWith(FOLDER) ? path.slice(FOLDER.length) : '';

/** An upload is named by the SHA-256 of its bytes. */
export const isUpload = (name: string): boolean => /^[\da-f]{64}$/.test(name);

export const builtInSvg = (name: string): string | undefined =>
  name.endsWith('.svg') ? builtInPicture(name.slice(0, -'.svg'.length)) : undefined;
