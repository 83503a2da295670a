import { message, slotsOf } from '@tradecraft/contracts';
import { same } from '../same';
import { localTime } from '../schedule';
import type { SideId } from '../side';
import type { CommandOf } from './commands';
import { onWaitingMatch, PAST } from './decide-times';
import { type Ledger, refuse, type Verdict } from './ledger';
import { hasSide, type Match, opponentIn, type TriedAt } from './state';
import { hasWindow, noticeOf, standingOffer, windowOf } from './windows';

const NOT_IN_MATCH = refuse('not-in-match', message('refusal.tournaments.notInMatch'));

function slotRefusal({ tournament, context }: Ledger, match: Match, slot: number): Verdict {
  if (slot < context.now) return PAST;
  const window = windowOf(tournament, match);
  if (!window || (window.opensAt <= slot && slot <= window.closesAt)) return undefined;
  const zone = tournament.timeZone;
  const [opens, closes] = [localTime(window.opensAt, zone), localTime(window.closesAt, zone)];
  const why =
    window.closesAt < context.now
      ? message('refusal.arranging.windowClosed', { closes, zone })
      : message('refusal.arranging.outsideWindow', { time: localTime(slot, zone), opens, closes, zone });
  return refuse('outside-window', why);
}

/** An offer that ends before it has stood long enough earns its team nothing. */
const cutShort = (triedAt: TriedAt, side: SideId | undefined, now: number): TriedAt =>
  Object.fromEntries(Object.entries(triedAt).filter(([team, at]) => team !== side || at <= now));

function triedAfterOffer({ tournament, context: { now } }: Ledger, match: Match, by: SideId, last: number) {
  const standing = standingOffer(match, now);
  const isAnswer = (standing !== null && standing.by !== by) || match.arranging.declinedBy === by;
  // A team that changes its own offer keeps the time for which it has had one out.
  const countsAt = Math.min(
    match.clock.triedAt[by] ?? Infinity,
    isAnswer ? now : now + noticeOf(tournament, match),
  );
  const others = cutShort(match.clock.triedAt, standing?.by, now);
  return countsAt <= last ? { ...others, [by]: countsAt } : others;
}

export const offerTimes = (
  ledger: Ledger,
  { match: number, by, inPlaceOf, ...offer }: CommandOf<'offer-times'>,
): Verdict =>
  onWaitingMatch(ledger, number, (match) => {
    if (!hasSide(match, by)) return NOT_IN_MATCH;
    const slots = [...new Set(offer.slots)].sort((a, b) => a - b);
    const refusal = slots.map((slot) => slotRefusal(ledger, match, slot)).find(Boolean);
    if (refusal) return refusal;

    const standing = standingOffer(match, ledger.context.now);
    if (standing?.by === by && same(slotsOf(standing), slots)) return undefined;
    // Of two captains who offer at once, the second is shown the first one's times.
    if (inPlaceOf && standing && standing.by !== by && !same(slotsOf(standing), inPlaceOf))
      return refuse('offer-crossed', message('refusal.arranging.offerCrossed'));

    return ledger.add({
      type: 'time-proposed',
      match: number,
      by,
      startsAt: Math.min(...slots),
      slots: slots.length > 1 ? slots : undefined,
      triedAt: hasWindow(ledger.tournament, match)
        ? triedAfterOffer(ledger, match, by, Math.max(...slots))
        : undefined,
    });
  });

export const proposeTime = (ledger: Ledger, { match, by, startsAt }: CommandOf<'propose-time'>): Verdict =>
  offerTimes(ledger, { type: 'offer-times', match, by, slots: [startsAt] });

/** The answer names the time that it is about, so it never accepts a newer offer unseen. */
export const answerProposal = (
  ledger: Ledger,
  { match: number, by, startsAt, accept }: CommandOf<'answer-proposal'>,
): Verdict =>
  onWaitingMatch(ledger, number, (match) => {
    const { proposal, clock } = match;
    const { now } = ledger.context;
    if (!hasSide(match, by)) return NOT_IN_MATCH;
    if (!proposal || !slotsOf(proposal).includes(startsAt))
      return refuse('no-such-proposal', message('refusal.tournaments.notProposed'));
    const isOwn = proposal.by === by;
    const inWindow = hasWindow(ledger.tournament, match);

    if (!accept) {
      // An offer that is turned down goes on counting, or the other team could keep anyone from ever having tried.
      const effect = isOwn ? { triedAt: cutShort(clock.triedAt, by, now) } : { declinedBy: by };
      return ledger.add({ type: 'proposal-dropped', match: number, ...(inWindow && effect) });
    }
    if (isOwn) return refuse('no-such-proposal', message('refusal.tournaments.ownProposal'));
    const triedAt = inWindow ? { [by]: now, [opponentIn(match, by) as SideId]: now } : undefined;
    return (
      slotRefusal(ledger, match, startsAt) ??
      ledger.add({ type: 'match-moved', match: number, startsAt, triedAt })
    );
  });
