import { z } from 'zod';
import { Instant, MessageData } from '../common';
import { Ruleset } from '../games/ruleset';
import { GameView, PackRef } from '../games/view';

export const OverlayToken = z.string().regex(/^[\w-]{1,64}$/);

export const OverlayLink = z.object({
  token: OverlayToken,
  path: z.string().describe('The page to give to OBS.'),
  madeBy: z.string(),
  madeAt: Instant,
});
export type OverlayLink = z.infer<typeof OverlayLink>;

export const OverlayList = z.object({ items: z.array(OverlayLink) });
export type OverlayList = z.infer<typeof OverlayList>;

export const Overlay = GameView.pick({
  mode: true,
  status: true,
  teams: true,
  cards: true,
  clues: true,
  turn: true,
  timeouts: true,
  case: true,
  pause: true,
  result: true,
  seats: true,
  delayed: true,
}).extend({
  title: z.string().optional(),
  titleMessage: MessageData.optional(),
  pack: PackRef.pick({ language: true }),
  rules: Ruleset.pick({ duetTurns: true }),
  now: Instant.describe("By the server's clock."),
});
export type Overlay = z.infer<typeof Overlay>;
