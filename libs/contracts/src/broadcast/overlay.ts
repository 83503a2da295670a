// GET    /games/:id/overlays → {items: OverlayLink[]}   the caller's own; all of them for staff
// POST   /games/:id/overlays → OverlayLink
// GET    /overlays/:token    → Overlay                  the same for every caller
// DELETE /overlays/:token                               its maker, or staff
import { z } from 'zod';
import { Instant } from '../common';
import { GameView } from '../games/view';

export const OverlayToken = z.string().regex(/^[\w-]{1,64}$/, 'is not the token of an overlay');

export const OverlayLink = z.object({
  token: OverlayToken,
  path: z.string().describe('The page to give to OBS.'),
  madeBy: z.string(),
  madeAt: Instant,
});
export type OverlayLink = z.infer<typeof OverlayLink>;

export const OverlayLinks = z.object({ items: z.array(OverlayLink) });
export type OverlayLinks = z.infer<typeof OverlayLinks>;

export const Overlay = GameView.pick({
  mode: true,
  status: true,
  teams: true,
  cards: true,
  clues: true,
  turn: true,
  case: true,
  pause: true,
  result: true,
}).extend({
  title: z.string().optional(),
  language: z.string(),
  delaySeconds: z.int(),
  now: Instant.describe('The moment that is shown: the time by the server, less the delay.'),
});
export type Overlay = z.infer<typeof Overlay>;
