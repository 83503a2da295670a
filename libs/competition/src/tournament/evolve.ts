import { withLineUps, withMerger } from '../mixer/evolve-people';
import { deadlinesOf } from './deadlines';
import type { TournamentEvent } from './events';
import { plannedTime } from './round-times';
import {
  type Entrant,
  type Fixture,
  type Match,
  type MatchClock,
  type MatchGame,
  matchOf,
  type Round,
  type Stage,
  stageOf,
  type Tournament,
} from './state';
import { hasWindow } from './windows';
import { toArrange, withArranging } from './evolve-arranging';

export const UNPLANNED: Tournament = {
  plan: {
    stages: [],
    seeding: 'manual',
    checkIn: false,
    graceMinutes: null,
    timeCapMinutes: null,
    forbiddenPairs: [],
  },
  timeZone: 'UTC',
  entrants: [],
  stages: [],
  matches: [],
  cancelled: false,
};

type EventOf<Type extends TournamentEvent['type']> = Extract<TournamentEvent, { type: Type }>;

const RUNNING = { timeUp: false, waits: null } as const;

const UNPLAYED = {
  keptAt: null,
  clock: {
    ...RUNNING,
    graceFrom: 0,
    capFrom: 0,
    creditedTo: 0,
    pausedAt: null,
    openUntil: 0,
    windowCreditedTo: 0,
    triedAt: {},
  },
  proposal: null,
  arranging: { hasMet: false, declinedBy: null, reminded: {} },
  games: [],
  award: null,
  readyBy: null,
  timeCalled: false,
  hold: null,
  corrections: [],
} as const;

function withFixtures(kept: readonly Match[], stage: number, fixtures: Fixture[]): Match[] {
  const first = kept.length + 1;
  return [
    ...kept,
    ...fixtures.map((one, i) => ({ ...one, ...UNPLAYED, startsAt: null, stage, number: first + i })),
  ];
}

function withEntrant(tournament: Tournament, id: string, change: Partial<Entrant>): Tournament {
  const entrants = tournament.entrants.map((one) => (one.id === id ? { ...one, ...change } : one));
  return { ...tournament, entrants };
}

function withStage(tournament: Tournament, stage: number, change: Partial<Stage>): Tournament {
  return {
    ...tournament,
    stages: tournament.stages.with(stage - 1, { ...stageOf(tournament, stage), ...change }),
  };
}

function withRound(tournament: Tournament, stage: number, round: number, change: Partial<Round>): Tournament {
  const rounds = stageOf(tournament, stage).rounds.map((one, i) =>
    i === round - 1 ? { ...one, ...change } : one,
  );
  return withStage(tournament, stage, { rounds });
}

function withMatch(tournament: Tournament, number: number, change: Partial<Match>): Tournament {
  return {
    ...tournament,
    matches: tournament.matches.with(number - 1, { ...matchOf(tournament, number), ...change }),
  };
}

function withClock(tournament: Tournament, number: number, change: Partial<MatchClock>): Tournament {
  return withMatch(tournament, number, { clock: { ...matchOf(tournament, number).clock, ...change } });
}

function withGame(
  tournament: Tournament,
  { match, gameId }: { match: number; gameId: string },
  change: (game: MatchGame) => Partial<MatchGame>,
): Tournament {
  const games = matchOf(tournament, match).games.map((game) =>
    game.id === gameId ? { ...game, ...change(game) } : game,
  );
  return withMatch(tournament, match, { games });
}

function withoutDraft(tournament: Tournament): Tournament {
  const stage = tournament.stages.length;
  const rounds = stageOf(tournament, stage).rounds.filter(({ publishedAt }) => publishedAt !== null);
  const matches = tournament.matches.filter((match) => match.stage < stage || match.round <= rounds.length);
  return { ...withStage(tournament, stage, { rounds }), matches };
}

function withRoundMoved(tournament: Tournament, event: EventOf<'round-moved'>): Tournament {
  const { stage, round, startsAt, kept = [] } = event;
  const byHand = event.byHand ?? startsAt !== plannedTime(tournament, stage, round);
  const { setByHand } = stageOf(tournament, stage);
  const matches = tournament.matches.map((match) => {
    if (match.stage !== stage || match.round !== round || match.startsAt !== null) return match;
    const keptAt = kept.find((one) => one.match === match.number)?.at ?? null;
    return { ...match, keptAt, clock: keptAt === null ? { ...match.clock, ...RUNNING } : match.clock };
  });
  const moved = withRound({ ...tournament, matches }, stage, round, { startsAt });
  return byHand ? withStage(moved, stage, { setByHand: { ...setByHand, [round]: startsAt } }) : moved;
}

function withGameOrdered(tournament: Tournament, event: EventOf<'game-ordered'>): Tournament {
  const { gameId: id, number, first, at: orderedAt } = event;
  const match = toArrange(matchOf(tournament, event.match), event);
  const { games, clock } = match;
  const startsCap = event.afresh ?? (games.length === 0 || games.some((game) => game.number === number));
  const unplayed = { started: false, outcome: null, firstOutcome: null, endedAt: null };
  const game = { id, number, first, orderedAt, startsCap, ...unplayed, setAside: false, underAppeal: false };
  return withMatch(tournament, event.match, {
    ...match,
    games: [...games, game],
    clock: { ...clock, ...RUNNING, pausedAt: null, capFrom: startsCap ? orderedAt : clock.capFrom },
    timeCalled: false,
  });
}

export function evolve(tournament: Tournament, event: TournamentEvent): Tournament {
  const current = tournament.stages.length;
  switch (event.type) {
    case 'tournament-planned':
      return { ...tournament, plan: event.plan, timeZone: event.timeZone };
    case 'tournament-cancelled':
      return { ...tournament, cancelled: true };
    case 'teams-entered': {
      const entered = event.teams.map((id) => ({ id, checkedIn: false, withdrawal: null }));
      const joined = { ...tournament, entrants: [...tournament.entrants, ...entered] };
      if (current === 0) return joined;
      const seeds = [...stageOf(tournament, current).seeds, ...event.teams];
      return withStage(joined, current, { seeds, groups: [seeds] });
    }
    case 'team-removed':
      return { ...tournament, entrants: tournament.entrants.filter(({ id }) => id !== event.team) };
    case 'entrants-ordered': {
      const place = ({ id }: Entrant) => event.teams.indexOf(id);
      return { ...tournament, entrants: tournament.entrants.toSorted((a, b) => place(a) - place(b)) };
    }
    case 'check-in-changed':
      return withEntrant(tournament, event.team, { checkedIn: event.checkedIn });
    case 'team-withdrew':
      return withEntrant(tournament, event.team, { withdrawal: { stage: current, struck: event.struck } });
    case 'team-returned':
      return withEntrant(tournament, event.team, { withdrawal: null });
    case 'sitting-out-changed':
      return withEntrant(tournament, event.person, { sitsOut: event.sitsOut });
    case 'entrants-merged':
      return withMerger(tournament, event.from, event.into);
    case 'line-ups-changed':
      return withMatch(
        tournament,
        event.match,
        withLineUps(tournament, matchOf(tournament, event.match), event.lineUps),
      );

    case 'stage-drawn': {
      const { stage, seeds, groups, roundTimes, fixtures, groupsApart = false } = event;
      const setByHand = tournament.stages[stage - 1]?.setByHand ?? {};
      const rounds = roundTimes.map((startsAt) => ({ startsAt, publishedAt: null }));
      const earlier = tournament.matches.filter((match) => match.stage < stage);
      return {
        ...tournament,
        stages: [...tournament.stages.slice(0, stage - 1), { seeds, groups, rounds, setByHand, groupsApart }],
        matches: withFixtures(earlier, stage, fixtures),
      };
    }
    case 'bracket-reseeded':
      return withStage(tournament, event.stage, { seeds: event.seeds, groups: [event.seeds] });
    case 'round-paired': {
      const published = withoutDraft(tournament);
      const rounds = [...stageOf(published, current).rounds, { startsAt: event.startsAt, publishedAt: null }];
      const fixtures = event.pairings.map((pairing) => ({ ...pairing, round: event.round, group: 1 }));
      return {
        ...withStage(published, current, { rounds }),
        matches: withFixtures(published.matches, current, fixtures),
      };
    }
    case 'draft-discarded':
      return withoutDraft(tournament);
    case 'round-published':
      return withRound(tournament, current, event.round, { publishedAt: event.at });
    case 'round-moved':
      return withRoundMoved(tournament, event);
    case 'match-seated': {
      const { home, away } = event;
      const match = matchOf(tournament, event.match);
      const startsAt = hasWindow(tournament, match) ? null : match.startsAt;
      return withMatch(tournament, event.match, {
        ...UNPLAYED,
        home,
        away,
        startsAt,
        ...(match.lineUps && { lineUps: undefined, departed: undefined }),
      });
    }
    case 'time-proposed':
    case 'proposal-dropped':
    case 'match-moved':
    case 'window-extended':
    case 'teams-reminded':
      return withMatch(tournament, event.match, withArranging(matchOf(tournament, event.match), event));
    case 'match-clock-changed':
      return withClock(tournament, event.match, event.clock);
    case 'match-awarded': {
      const { match, award } = event;
      const isNoShow = award?.kind === 'forfeit' && award.cause === 'no-show';
      const readyBy = isNoShow ? deadlinesOf(tournament, matchOf(tournament, match)).forfeitAt : null;
      return withMatch(tournament, match, { award, readyBy, proposal: null });
    }
    case 'time-called':
      return withMatch(tournament, event.match, { timeCalled: true });
    case 'hold-changed':
      return withMatch(tournament, event.match, { hold: event.hold });
    case 'match-corrected': {
      const corrections = [
        ...matchOf(tournament, event.match).corrections,
        { note: event.note, at: event.at },
      ];
      const restarted = withClock(tournament, event.match, { capFrom: event.at, timeUp: false });
      return withMatch(restarted, event.match, { corrections });
    }
    case 'game-ordered':
      return withGameOrdered(tournament, event);
    case 'match-game-started': {
      const arranging = { ...matchOf(tournament, event.match).arranging, hasMet: true };
      return withGame(withMatch(tournament, event.match, { proposal: null, arranging }), event, () => ({
        started: true,
      }));
    }
    case 'game-recorded':
      return withGame(tournament, event, ({ endedAt, firstOutcome }) => ({
        outcome: event.outcome,
        firstOutcome: firstOutcome ?? event.outcome,
        setAside: false,
        endedAt: endedAt ?? event.at,
      }));
    case 'game-rated':
      return withGame(tournament, event, () => ({ setAside: event.winner === null }));
    case 'game-cancelled':
      return withGame(tournament, event, () => ({
        outcome: { kind: 'cancelled' },
        underAppeal: false,
        underReview: undefined,
      }));
    case 'review-noted':
      return withGame(tournament, event, () => ({ underReview: event.open || undefined }));
    case 'appeal-noted':
      return withGame(tournament, event, () => ({ underAppeal: event.open }));
  }
}
