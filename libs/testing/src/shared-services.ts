import type { LocalService } from './local-service';

export type SharedService = Pick<LocalService, 'url' | 'stop'>;

/** Jest loads set-up and tear-down separately, so what they share has to be global. */
const holder = globalThis as { sharedTestServices?: SharedService[] };
export const sharedServices = (holder.sharedTestServices ??= []);
