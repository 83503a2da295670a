import { type MatchView, MINUTE_MS } from '@tradecraft/contracts';
import ical, { escape, foldLines, ICalAlarmType, ICalEventStatus } from 'ical-generator';
import { t } from '../../platform/i18n';
import type { SheetContext } from '../tournament-access';

/** What a calendar shows of a match. */
export interface CalendarEntry {
  start: number;
  end: number;
  summary: string;
  description: string;
  state: 'ahead' | 'over' | 'cancelled';
}

export interface RevisedEntry extends CalendarEntry {
  tournament: string;
  match: number;
  sequence: number;
  changedAt: number;
}

const MINUTES_A_GAME = 30;
const ALARM_SECONDS = 30 * 60;

const LINE_BYTES = 74;
const END = 'END:VCALENDAR';
/** RFC 5545 wants a component in every calendar, and this one shows nothing. */
const UTC = [
  ...['BEGIN:VTIMEZONE', 'TZID:UTC', 'BEGIN:STANDARD', 'DTSTART:19700101T000000'],
  ...['TZOFFSETFROM:+0000', 'TZOFFSETTO:+0000', 'END:STANDARD', 'END:VTIMEZONE'],
];

/** How long to allow for a match, in milliseconds. */
export const lengthOf = ({ outline }: SheetContext['sheet'], bestOf: number) =>
  (outline.plan.timeCapMinutes ?? bestOf * MINUTES_A_GAME) * MINUTE_MS;

export const hasNoOpponent = ({ result }: MatchView) => result?.kind === 'bye' || result?.kind === 'empty';

function stateOf(match: MatchView): CalendarEntry['state'] {
  const { cancelled, result, games, startsAt } = match;
  const isUnplayed = !!result?.kind.endsWith('forfeit') && games.length === 0;
  if (cancelled || isUnplayed || hasNoOpponent(match) || startsAt === null) return 'cancelled';
  return result ? 'over' : 'ahead';
}

export function entryOf({ row, sheet }: SheetContext, match: MatchView, start: number): CalendarEntry {
  const { title, home, away, bestOf, result, cancelled, startsAt } = match;
  const state = stateOf(match);
  const pairing = t('term.versus', { home: home.label, away: away.label });
  return {
    start,
    end: start + lengthOf(sheet, bestOf),
    // Some calendars draw a cancelled event like any other.
    summary: state === 'cancelled' ? t('competition.calendar.cancelled', { pairing }) : pairing,
    description: [
      t('competition.title.fixture', { tournament: row.name, match: title }),
      cancelled ? t('story.cancelled') : result?.text,
      startsAt === null && t('competition.calendar.noTime'),
    ]
      .filter(Boolean)
      .join('\n'),
    state,
  };
}

/** The library measures a line letter by letter, which is slow, so it gets only those that are too long. */
const folded = (text: string) =>
  text
    .split('\r\n')
    .map((line) => (Buffer.byteLength(line) > LINE_BYTES ? foldLines(line) : line))
    .join('\r\n');

/** An event keeps its id when its match moves or gets its teams, so calendars update it in place. */
export function* calendarOf(name: string, origin: string, entries: RevisedEntry[]): Iterable<string> {
  const prodId = { company: 'Tradecraft', product: 'leagues' };
  // The library escapes an event's texts, but not the calendar's name.
  const calendar = ical({ name: escape(name, false), prodId, ttl: 3600 });
  yield calendar.toString().slice(0, -END.length);
  for (const entry of entries) {
    const { tournament, match, sequence, changedAt, start, end, summary, description, state } = entry;
    const event = calendar.createEvent({
      id: `${tournament}-${match}`,
      sequence,
      stamp: new Date(changedAt),
      lastModified: new Date(changedAt),
      start: new Date(start),
      end: new Date(end),
      summary,
      description,
      url: `${origin}/tournaments/${tournament}/matches/${match}`,
      status: state === 'cancelled' ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      alarms: state === 'ahead' ? [{ type: ICalAlarmType.display, trigger: ALARM_SECONDS }] : [],
    });
    yield folded(event.toString());
  }
  yield `${[...(entries.length === 0 ? UTC : []), END].join('\r\n')}\r\n`;
}
