import { LEAGUE_LIMITS, message } from '@tradecraft/contracts';
import { localTime } from '../schedule';
import { isSide, type SideId } from '../side';
import { clockChanged } from './clocks';
import type { CommandOf } from './commands';
import { awaitsNewTime, closesOn, nextReminder } from './deadlines';
import { changeResult } from './decide-results';
import { onWaitingMatch, PAST } from './decide-times';
import { type Ledger, refuse, type Verdict } from './ledger';
import type { Match } from './state';
import { awaitedIn, isUnarranged, triedIn, windowOf } from './windows';

/** A team that tried beats one that didn't. If neither did, both forfeit, and if both did, the organiser decides. */
export function closeWindow(ledger: Ledger, match: Match, closedAt: number): Verdict {
  const tried = triedIn(match, closedAt);
  const absent = [match.home, match.away].filter(isSide).filter((side) => !tried.includes(side));
  if (absent.length === 0 || match.startsAt !== null || match.arranging.hasMet)
    return ledger.add(clockChanged(match, { waits: 'unarranged' }));
  const award = { kind: 'forfeit', absent, cause: 'silent' } as const;
  return changeResult(ledger, match, [{ type: 'match-awarded', match: match.number, award }], 'later');
}

function extend(ledger: Ledger, match: Match, closesAt: number): Verdict {
  const { tournament } = ledger;
  const window = windowOf(tournament, match);
  if (!window) return refuse('out-of-order', message('refusal.arranging.noWindow', { match: match.number }));
  if (closesAt <= window.closesAt) {
    const zone = tournament.timeZone;
    const closes = localTime(window.closesAt, zone);
    return refuse(
      'outside-window',
      message('refusal.arranging.notLonger', { match: match.number, closes, zone }),
    );
  }
  const afresh = awaitsNewTime(tournament, match) || undefined;
  return ledger.add({ type: 'window-extended', match: match.number, closesAt, afresh });
}

export function extendWindow(ledger: Ledger, { matches, closesAt }: CommandOf<'extend-window'>): Verdict {
  if (closesAt < ledger.context.now) return PAST;
  for (const number of new Set(matches)) {
    const refusal = onWaitingMatch(ledger, number, (match) => extend(ledger, match, closesAt));
    if (refusal) return refusal;
  }
  return undefined;
}

export function remind(ledger: Ledger, { matches }: CommandOf<'remind'>): Verdict {
  const { tournament } = ledger;
  const { now } = ledger.context;
  const named = matches && new Set(matches);
  for (const match of tournament.matches) {
    if (!isUnarranged(tournament, match) || (closesOn(tournament, match) ?? 0) <= now) continue;
    const send = (by: 'window' | 'organiser', teams: SideId[]) =>
      ledger.add({ type: 'teams-reminded', match: match.number, teams, by, at: now });
    const isRested =
      (match.arranging.reminded.organiser ?? -Infinity) + LEAGUE_LIMITS.betweenRemindersMs <= now;
    if (named?.has(match.number) && isRested) send('organiser', awaitedIn(match, now));
    if (!named && (nextReminder(tournament, [match]) ?? Infinity) <= now)
      send('window', [match.home, match.away].filter(isSide));
  }
  return undefined;
}
