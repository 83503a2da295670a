import {
  deadlinesOf,
  hasBegun,
  isDraft,
  isSide,
  type Match,
  openGameOf,
  plannedTime,
  resultOf,
  scheduledTime,
} from '@tradecraft/competition';
import { HOUR_MS, message, MINUTE_MS } from '@tradecraft/contracts';
import { type Notice, timeOf } from '../../platform/notifier';
import { awaitedAtCheckIn, checkInAction } from './rounds';
import { SUBJECTS } from './subjects';
import type { TournamentNames } from './tournament-names';

const SOON_MS = 30 * MINUTE_MS;
/** Any later, and a match is no longer tomorrow's. */
const DAY_BEFORE = { from: 24 * HOUR_MS, until: 18 * HOUR_MS };

/** Sent once at some moment from `from`, and dropped if `until` comes first. */
export interface Reminder {
  key: string;
  from: number;
  until: number;
  /** A game in its lobby. The notices are then given the teams that are ready in it. */
  game?: string;
  notices: (ready: string[]) => Omit<Notice, 'key' | 'league'>[];
}

const sidesOf = ({ home, away }: Match) => [home, away].filter(isSide);

function beforeStart(names: TournamentNames, match: Match): Reminder[] {
  const start = scheduledTime(names.tournament, match);
  if (start === null || hasBegun(match)) return [];
  const reminder = (type: 'match-tomorrow' | 'match-soon', from: number, until: number): Reminder => ({
    key: `${names.id}:${type}:${match.number}:${start}`,
    from,
    until,
    notices: () =>
      sidesOf(match).map((side) => ({
        type,
        to: names.players(match, side),
        text: message(type === 'match-soon' ? 'notice.matchSoon' : 'notice.matchTomorrow', {
          ...names.seenBy(match, side),
          time: timeOf(start),
        }),
        path: names.pathOf(match),
        subject: SUBJECTS.reminder(names.id, match.number),
        expiresAt: start,
      })),
  });
  return [
    reminder('match-tomorrow', start - DAY_BEFORE.from, start - DAY_BEFORE.until),
    reminder('match-soon', start - SOON_MS, start),
  ];
}

/** A quarter of the grace period, within bounds, and never more than half of it. */
const warningTime = (grace: number) => Math.min(Math.max(grace / 4, 5 * MINUTE_MS), 24 * HOUR_MS, grace / 2);

function beforeForfeit(names: TournamentNames, match: Match): Reminder[] {
  const { tournament } = names;
  const [{ forfeitAt }, game] = [deadlinesOf(tournament, match), openGameOf(match)?.id];
  if (forfeitAt === null || !game) return [];
  const { graceMinutes, timeCapMinutes } = tournament.plan;
  return [
    {
      key: `${game}:forfeit-warning:${scheduledTime(tournament, match)}`,
      from: forfeitAt - warningTime((graceMinutes ?? timeCapMinutes ?? 0) * MINUTE_MS),
      until: forfeitAt,
      game,
      notices: (ready) =>
        sidesOf(match)
          .filter((side) => !ready.includes(side))
          .map((side) => ({
            type: 'forfeit-warning',
            to: names.players(match, side),
            text: message('notice.forfeitWarning', { ...names.seenBy(match, side), time: timeOf(forfeitAt) }),
            path: `/games/${game}`,
            subject: SUBJECTS.lobby(game, side),
            expiresAt: forfeitAt,
          })),
    },
  ];
}

function beforeCheckInCloses(names: TournamentNames): Reminder[] {
  const awaited = awaitedAtCheckIn(names.tournament);
  const start = awaited.length > 0 ? plannedTime(names.tournament, 1, 1) : null;
  if (start === null) return [];
  return [
    {
      key: `${names.id}:check-in:${start}`,
      from: start - SOON_MS,
      until: start,
      notices: () =>
        awaited.map((team) => ({
          type: 'check-in-open',
          to: names.captains(team),
          text: message('notice.checkInClosing', {
            tournament: names.name,
            team: names.side(team),
            time: timeOf(start),
          }),
          path: names.path,
          subject: SUBJECTS.checkIn(names.id, team),
          actions: [checkInAction(names.id, team)],
        })),
    },
  ];
}

/** Every reminder that the tournament calls for as it now stands, past and future. */
export function remindersOf(names: TournamentNames): Reminder[] {
  const { tournament } = names;
  if (tournament.cancelled) return [];
  const ahead = tournament.matches.filter(
    (match) => sidesOf(match).length === 2 && !isDraft(tournament, match) && !resultOf(tournament, match),
  );
  return [
    ...beforeCheckInCloses(names),
    ...ahead.flatMap((match) => [...beforeStart(names, match), ...beforeForfeit(names, match)]),
  ];
}
