import type { Signals } from '../platform/signals';

/** For a change to a league's settings, staff or teams. `league:ID` also hears of its tournaments, and so far more often. */
export function announceLeague(signals: Signals, league: string): void {
  signals.send('changed', `league:${league}`);
  signals.send('changed', `league-details:${league}`);
}
