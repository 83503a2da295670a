import {
  hasWithdrawn,
  isPublished,
  isSide,
  type Match,
  resultOf,
  scheduledTime,
  statusOf,
  type Tournament,
  windowOf,
} from '@tradecraft/competition';
import { message } from '@tradecraft/contracts';
import { type NoticeAction, timeOf } from '../../platform/notifier';
import { SUBJECTS } from './subjects';
import type { Reporter, TournamentChange } from './tournament-change';

/** The matches that teams have just been given: by a round that is published, or by a result that seats them in one. */
export function newPairings({ before, after, events, matches }: TournamentChange): Match[] {
  const tellsByes = events.some(({ type }) => type === 'round-published');
  return matches.flatMap(({ was, match }) => {
    if (match.stage < after.stages.length || !isPublished(after, match)) return [];
    if (was && isPublished(before, was)) return [];
    const result = resultOf(after, match);
    const isOn = result ? result.kind === 'bye' && tellsByes : isSide(match.home) && isSide(match.away);
    return isOn ? match : [];
  });
}

export const reportPairings: Reporter = (change, news) => {
  const { after, names, version } = change;
  for (const match of newPairings(change)) {
    const sides = [match.home, match.away].filter(isSide);
    const start = sides.length === 2 ? scheduledTime(after, match) : null;
    const closesAt = sides.length === 2 ? windowOf(after, match)?.closesAt : undefined;
    for (const side of sides.filter((one) => !hasWithdrawn(after, one))) {
      const about = names.seenBy(match, side);
      const untimed = closesAt
        ? message('notice.pairedInWindow', { ...about, time: timeOf(closesAt) })
        : message(sides.length === 2 ? 'notice.paired' : 'notice.bye', about);
      news.tell({
        type: 'round-published',
        part: match.number,
        to: names.members(side),
        path: names.pathOf(match),
        ...(start === null
          ? { text: untimed }
          : {
              text: message('notice.pairedAt', { ...about, time: timeOf(start) }),
              appointment: names.appointment(match, start, version),
            }),
      });
    }
  }
};

export const awaitedAtCheckIn = (tournament: Tournament): string[] =>
  tournament.plan.checkIn && statusOf(tournament) === 'upcoming'
    ? tournament.entrants.flatMap(({ id, checkedIn }) => (checkedIn ? [] : id))
    : [];

export const checkInAction = (tournament: string, team: string): NoticeAction => ({
  label: message('notice.action.checkIn'),
  route: 'POST /tournaments/:id/commands',
  params: { id: tournament },
  body: { type: 'check-in', team },
});

export const reportCheckIn: Reporter = ({ before, after, events, names }, news) => {
  const [were, are] = [new Set(awaitedAtCheckIn(before)), new Set(awaitedAtCheckIn(after))];
  for (const team of were) if (!are.has(team)) news.settle(SUBJECTS.checkIn(names.id, team));
  if (events.some(({ type }) => type === 'check-in-changed')) return;
  for (const team of [...are].filter((one) => !were.has(one))) {
    news.tell({
      type: 'check-in-open',
      to: names.captains(team),
      text: message('notice.checkIn', { tournament: names.name, team: names.side(team) }),
      path: names.path,
      subject: SUBJECTS.checkIn(names.id, team),
      actions: [checkInAction(names.id, team)],
    });
  }
};

export const reportCancellation: Reporter = ({ before, after, names }, news) => {
  if (before.cancelled || !after.cancelled) return;
  news.tell({
    type: 'tournament-cancelled',
    to: names.members(...after.entrants.flatMap(({ id, withdrawal }) => (withdrawal ? [] : id))),
    text: message('notice.cancelled', { tournament: names.name }),
    path: names.path,
  });
};
