import {
  hasBegun,
  isPublished,
  isSide,
  type Match,
  type Offer,
  opponentIn,
  resultOf,
  scheduledTime,
} from '@tradecraft/competition';
import { type Message, message, slotsOf } from '@tradecraft/contracts';
import { type NoticeAction, timeOf } from '../../platform/notifier';
import { SUBJECTS } from './subjects';
import type { Reporter, TournamentChange } from './tournament-change';

function answersTo(tournament: string, match: number, offer: Offer): NoticeAction[] {
  const answer = (label: Message, startsAt: number, accept: boolean): NoticeAction => ({
    label,
    route: 'POST /tournaments/:id/commands',
    params: { id: tournament },
    body: { type: 'answer-proposal', match, startsAt, accept },
  });
  const accepting = offer.slots?.map((slot) =>
    answer(message('notice.action.acceptSlot', { time: timeOf(slot) }), slot, true),
  ) ?? [answer(message('notice.action.accept'), offer.startsAt, true)];
  return [...accepting, answer(message('notice.action.decline'), offer.startsAt, false)];
}

const matchesIn = (events: TournamentChange['events'], type: 'proposal-dropped' | 'match-moved') =>
  new Set(events.flatMap((event) => (event.type === type ? [event.match] : [])));

/** An offer is for the captains who can answer it. */
export const reportOffers: Reporter = ({ after, events, actor, matches, names }, news) => {
  const dropped = matchesIn(events, 'proposal-dropped');
  for (const { was, match } of matches) {
    const [old, offer] = [was?.proposal, after.cancelled ? null : match.proposal];
    const common = { part: match.number, path: names.pathOf(match) };
    const subject = SUBJECTS.offer(names.id, match.number);
    if (offer && offer !== old) {
      const { by, startsAt, slots } = offer;
      news.tell({
        ...common,
        type: 'time-proposed',
        to: names.captains(opponentIn(match, by)),
        text: slots
          ? message('notice.timesOffered', { ...names.seenBy(match, by), count: slots.length })
          : message('notice.timeProposed', { ...names.seenBy(match, by), time: timeOf(startsAt) }),
        subject,
        expiresAt: Math.max(...slotsOf(offer)),
        actions: answersTo(names.id, match.number, offer),
      });
    }
    if (!offer && (old ?? !was)) news.settle(subject);

    const other = old && opponentIn(match, old.by);
    if (dropped.has(match.number) && other && actor && names.captains(other).includes(actor)) {
      const text = message(old.slots ? 'notice.offerDeclined' : 'notice.timeDeclined', {
        ...names.seenBy(match, other),
        time: timeOf(old.startsAt),
      });
      news.tell({ ...common, type: 'time-declined', to: names.captains(old.by), text });
    }
  }
};

interface NewTime {
  type: 'time-agreed' | 'time-moved';
  match: Match;
  start: number | null;
  text: Message;
}

/** Of matches that their teams have been told of, or have arranged themselves. */
export function newTimes({ before, after, events, actor, matches, names }: TournamentChange): NewTime[] {
  const moved = matchesIn(events, 'match-moved');
  return matches.flatMap(({ was, match }): NewTime[] => {
    if (!was || !isSide(match.home) || !isSide(match.away) || resultOf(after, match)) return [];
    const start = scheduledTime(after, match);
    const isOwnMove = moved.has(match.number);
    const isMoved = isPublished(before, was) && start !== scheduledTime(before, was);
    if (!isOwnMove && !isMoved) return [];

    const label = names.label(match);
    if (start === null)
      return [{ type: 'time-moved', match, start, text: message('notice.timeRemoved', { match: label }) }];
    const isAgreed =
      !!was.proposal &&
      slotsOf(was.proposal).includes(start) &&
      names.captains(match.home, match.away).includes(actor ?? '');
    const text = message(isAgreed ? 'notice.timeAgreed' : 'notice.timeMoved', {
      match: label,
      time: timeOf(start),
    });
    return [{ type: isAgreed ? 'time-agreed' : 'time-moved', match, start, text }];
  });
}

export const reportTimes: Reporter = (change, news) => {
  const { names, version } = change;
  for (const { type, match, start, text } of newTimes(change)) {
    news.tell({
      type,
      part: match.number,
      to: names.players(match, match.home, match.away),
      text,
      path: names.pathOf(match),
      appointment: start === null ? undefined : names.appointment(match, start, version),
    });
  }
};

/** Nobody is reminded of a time that no longer holds, or of a game that has begun or is off. */
export const settleReminders: Reporter = ({ before, after, events, matches, names }, news) => {
  const leftLobby = new Set(
    events.flatMap((event) => (event.type !== 'game-ordered' && 'gameId' in event ? [event.gameId] : [])),
  );
  for (const { was, match } of matches) {
    const old = before.matches[match.number - 1];
    if (!old) continue;
    const isMoved = !was || scheduledTime(before, was) !== scheduledTime(after, match);
    const isOver = !resultOf(before, old) && (after.cancelled || !!resultOf(after, match));
    if (isMoved || isOver || (hasBegun(match) && !hasBegun(old)))
      news.settle(SUBJECTS.reminder(names.id, match.number));

    for (const { id, started, outcome } of old.games)
      if (!started && !outcome && (isMoved || leftLobby.has(id)))
        news.settle(...[old.home, old.away].filter(isSide).map((side) => SUBJECTS.lobby(id, side)));
  }
};
