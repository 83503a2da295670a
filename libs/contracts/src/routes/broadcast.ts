import { Overlay, OverlayLink, OverlayList, OverlayToken } from '../broadcast/overlay';
import { Venue } from '../broadcast/venue';
import type { RouteGroup } from './route';

export const broadcast = {
  'GET /games/:id/overlays': {
    access: 'person',
    summary: "Your overlay links to a game. Its staff get everyone's",
    answer: OverlayList,
  },
  'POST /games/:id/overlays': {
    access: 'person',
    summary: 'Make an overlay link for OBS',
    answer: OverlayLink,
  },
  'GET /overlays/:token': {
    access: 'anyone',
    summary: 'What an overlay shows now: the same for every caller',
    params: { token: OverlayToken },
    answer: Overlay,
  },
  'DELETE /overlays/:token': {
    access: 'person',
    summary: 'Revoke an overlay link',
    description: 'For its maker, or staff.',
    params: { token: OverlayToken },
  },
  'GET /tournaments/:id/venue': {
    access: 'anyone',
    summary: "What the venue screen shows: the public's view, whoever asks",
    description: "A private league's is for its members. Topics: `tournament:ID` and `tables:ID`.",
    answer: Venue,
    tagged: true,
  },
} as const satisfies RouteGroup;
