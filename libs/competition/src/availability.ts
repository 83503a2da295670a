import { type Availability, DAY_MS, HOUR_MS } from '@tradecraft/contracts';
import { DateTime } from 'luxon';

export interface Span {
  from: number;
  until: number;
}

export interface Suggestion {
  startsAt: number;
  /** How many players of each team are usually free then. */
  free: number[];
}

export interface Wanted extends Span {
  /** How long the match takes, in milliseconds. */
  length: number;
  /** For each team, what those of its players have said who have said anything. */
  teams: Availability[][];
  /** The teams' other matches. */
  busy: Span[];
  /** The league's, whose evenings stand in while nobody has said when they are free. */
  timeZone: string;
}

const STEP = HOUR_MS / 2;
const FURTHEST = 21 * DAY_MS;
const MOST_SUGGESTIONS = 5;
/** First one time a day, so that an offer spans days. Then others, if there are too few. */
const GAPS = [18 * HOUR_MS, 2 * HOUR_MS];
/** A spymaster and an operative. */
const ENOUGH = 2;
const EVENINGS = [1, 2, 3, 4, 5, 6, 7].map((day) => ({ day, from: '19:00', until: '23:59' }));

const overlaps = (a: Span, b: Span) => a.from < b.until && b.from < a.until;

/** Each day is read on the player's own wall clock, so their times hold when their clocks change. */
function freeSpans({ timeZone: zone, weekly, away }: Availability, { from, until }: Span): Span[] {
  const spans: Span[] = [];
  const first = DateTime.fromMillis(from, { zone }).startOf('day').minus({ days: 1 });
  for (let day = first; day.toMillis() < until; day = day.plus({ days: 1 })) {
    const date = day.toISODate() ?? '';
    if (away.some((spell) => spell.from <= date && date <= spell.until)) continue;
    const at = (time: string, days = 0) =>
      day
        .plus({ days })
        .set({ hour: Number(time.slice(0, 2)), minute: Number(time.slice(3)) })
        .toMillis();
    for (const usual of weekly.filter((one) => one.day === day.weekday))
      spans.push({ from: at(usual.from), until: at(usual.until, usual.until <= usual.from ? 1 : 0) });
  }
  return joined(spans);
}

function joined(spans: Span[]): Span[] {
  const whole: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.from - b.from)) {
    const last = whole.at(-1);
    if (last && span.from <= last.until) last.until = Math.max(last.until, span.until);
    else whole.push({ ...span });
  }
  return whole;
}

const mostFreeFirst = (a: Suggestion, b: Suggestion) =>
  Math.min(...b.free) - Math.min(...a.free) ||
  Math.max(...b.free) - Math.max(...a.free) ||
  a.startsAt - b.startsAt;

/** Times at which both teams can field a side, soonest first. A team that has said nothing rules no time out. */
export function suggestTimes({ length, teams, busy, timeZone, ...wanted }: Wanted): Suggestion[] {
  const within = { from: wanted.from, until: Math.min(wanted.until, wanted.from + FURTHEST) };
  const spans = teams.map((players) =>
    players.filter(({ weekly }) => weekly.length > 0).map((player) => freeSpans(player, within)),
  );
  const evenings =
    spans.flat().length === 0
      ? freeSpans({ timeZone, weekly: EVENINGS, away: teams.flat().flatMap(({ away }) => away) }, within)
      : [within];

  const possible: Suggestion[] = [];
  for (let startsAt = Math.ceil(within.from / STEP) * STEP; startsAt <= within.until; startsAt += STEP) {
    const match = { from: startsAt, until: startsAt + length };
    const holds = (span: Span) => span.from <= match.from && match.until <= span.until;
    const free = spans.map((players) => players.filter((player) => player.some(holds)).length);
    const suits = free.every((count, team) => count >= Math.min(ENOUGH, spans[team]?.length ?? 0));
    if (suits && evenings.some(holds) && !busy.some((other) => overlaps(other, match)))
      possible.push({ startsAt, free });
  }

  possible.sort(mostFreeFirst);
  const chosen: Suggestion[] = [];
  for (const gap of GAPS) {
    for (const time of possible) {
      const isApart = chosen.every(({ startsAt }) => Math.abs(startsAt - time.startsAt) >= gap);
      if (isApart && chosen.length < MOST_SUGGESTIONS) chosen.push(time);
    }
  }
  return chosen.sort((a, b) => a.startsAt - b.startsAt);
}
