import type { MatchView } from '@tradecraft/contracts';
import ical, { ICalEventStatus } from 'ical-generator';
import { t } from '../../platform/i18n';

export interface Fixtures {
  id: string;
  name: string;
  timeCapMinutes: number | null;
  matches: MatchView[];
}

const MINUTES_A_GAME = 30;

/** An event keeps its id when its match moves or gets its teams, so calendars update it in place. */
export function calendarOf(name: string, origin: string, tournaments: Fixtures[]): string {
  const calendar = ical({ name, prodId: { company: 'Tradecraft', product: 'leagues' }, ttl: 3600 });
  for (const tournament of tournaments) {
    for (const { number, title, startsAt, home, away, bestOf, result } of tournament.matches) {
      if (startsAt === null || result?.kind === 'bye' || result?.kind === 'empty') continue;
      calendar.createEvent({
        id: `${tournament.id}-${number}`,
        start: new Date(startsAt),
        end: new Date(startsAt + (tournament.timeCapMinutes ?? bestOf * MINUTES_A_GAME) * 60_000),
        summary: t('term.versus', { home: home.label, away: away.label }),
        description: [
          t('competition.title.fixture', { tournament: tournament.name, match: title }),
          result?.text,
        ]
          .filter(Boolean)
          .join('\n'),
        url: `${origin}/tournaments/${tournament.id}/matches/${number}`,
        status: result?.kind.endsWith('forfeit') ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      });
    }
  }
  return calendar.toString();
}
