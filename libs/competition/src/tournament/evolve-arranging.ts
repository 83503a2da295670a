import type { TournamentEvent } from './events';
import type { Match } from './state';

type EventOf<Type extends TournamentEvent['type']> = Extract<TournamentEvent, { type: Type }>;
type Arrangement = EventOf<
  'time-proposed' | 'proposal-dropped' | 'match-moved' | 'window-extended' | 'teams-reminded'
>;

const RUNNING = { timeUp: false, waits: null } as const;

const withoutTime = (match: Match): Match => ({
  ...match,
  startsAt: null,
  keptAt: null,
  arranging: { ...match.arranging, hasMet: false },
  clock: { ...match.clock, ...RUNNING },
});

/** A game that is dealt for teams to arrange keeps only a time that is still to come. */
export function toArrange(match: Match, { openUntil, at }: EventOf<'game-ordered'>): Match {
  if (openUntil === undefined) return match;
  const fresh = withoutTime(match);
  const startsAt = (match.startsAt ?? 0) >= at ? match.startsAt : null;
  return { ...fresh, startsAt, clock: { ...fresh.clock, openUntil, windowCreditedTo: at } };
}

export function withArranging(match: Match, event: Arrangement): Match {
  const { arranging } = match;
  const clock =
    'triedAt' in event && event.triedAt ? { ...match.clock, triedAt: event.triedAt } : match.clock;
  switch (event.type) {
    case 'time-proposed': {
      const { by, startsAt, slots } = event;
      const proposal = { by, startsAt, ...(slots && { slots }) };
      return { ...match, clock, proposal, arranging: { ...arranging, declinedBy: null } };
    }
    case 'proposal-dropped':
      return {
        ...match,
        clock,
        proposal: null,
        arranging: { ...arranging, declinedBy: event.declinedBy ?? null },
      };
    case 'match-moved':
      return { ...match, clock: { ...clock, ...RUNNING }, startsAt: event.startsAt, proposal: null };
    case 'window-extended': {
      const extended = event.afresh ? withoutTime(match) : match;
      return { ...extended, clock: { ...extended.clock, openUntil: event.closesAt } };
    }
    case 'teams-reminded':
      return {
        ...match,
        arranging: { ...arranging, reminded: { ...arranging.reminded, [event.by]: event.at } },
      };
  }
}
