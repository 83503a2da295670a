import { z } from 'zod';
import { Id, Instant, MessageData, NoteHidden } from '../common';
import { GameStatus, TurnView } from '../games/view';
import { COLOURS } from '../games/modes';
import { Person } from '../people';
import { SQUAD_ROLES } from '../leagues/constants';
import { LeagueRef, LeagueViewer, SearchQuery, TeamRef } from '../leagues/league';
import { LeagueTeam } from '../leagues/teams';

export const TOURNAMENT_STATUSES = ['upcoming', 'running', 'finished', 'cancelled'] as const;

const ordinal = z.coerce.number().int().min(1).max(100_000);

export const MatchListQuery = SearchQuery.extend({
  stage: ordinal.optional(),
  round: ordinal.optional(),
  group: ordinal.optional(),
  team: Id.optional(),
  show: z.enum(['all', 'unfinished', 'finished']).default('all'),
});
export type MatchListQuery = z.infer<typeof MatchListQuery>;

export const MatchSide = z.object({
  team: TeamRef.extend({ seed: z.int() }).nullable(),
  label: z.string().describe('The team, or what stands in for it: "Winner of match 3", "Bye".'),
  from: z
    .object({ match: z.int(), as: z.enum(['winner', 'loser']) })
    .optional()
    .describe('In a bracket.'),
  games: z.int().describe('Won so far.'),
});
export type MatchSide = z.infer<typeof MatchSide>;

export const MatchOutcome = z.object({
  kind: z
    .enum(['played', 'time-cap', 'entered', 'forfeit', 'double-forfeit', 'bye', 'empty'])
    .describe(
      '`entered`: played with the physical box. `empty`: no team reached it, or a replay that was not needed.',
    ),
  winner: Id.nullable(),
  text: z.string().describe('Such as "Night Owls won 2–1".'),
  readyBy: Instant.optional().describe('Of a forfeit by not being ready: the deadline that was missed.'),
  provisional: z.boolean().describe('A game is under appeal, or a missed case in it waits for a review.'),
  corrected: z.boolean(),
  struck: z.boolean().describe("It doesn't count, because a team left before half-way."),
});
export type MatchOutcome = z.infer<typeof MatchOutcome>;

export const MatchGameView = z.object({
  id: Id,
  number: z.int(),
  first: Id.describe('The team that starts.'),
  status: z.enum(['lobby', 'playing', 'won', 'void', 'abandoned']),
  winner: Id.nullable(),
  underAppeal: z.boolean(),
  underReview: z.literal(true).optional(),
});
export type MatchGameView = z.infer<typeof MatchGameView>;

export const RoundWindow = z.object({ opensAt: Instant, closesAt: Instant });

export const MatchView = z
  .object({
    number: z.int().describe('Within the tournament.'),
    stage: z.int(),
    round: z.int(),
    group: z.int(),
    title: z.string().describe('Such as "Group B, round 3" or "Semi-final".'),
    section: z
      .string()
      .optional()
      .describe('What tells it from other matches of its round, such as "Group B" or "Third place".'),
    cancelled: z
      .boolean()
      .describe('Its tournament was cancelled before it had a result. This outranks `status`.'),
    status: z
      .enum(['draft', 'scheduled', 'open', 'playing', 'stalled', 'finished'])
      .describe('`open`: its game waits for line-ups. `stalled`: the organiser must replay or decide it.'),
    night: z
      .literal(true)
      .optional()
      .describe('It is a table at a games night. One with the box is `open` during play.'),
    home: MatchSide.describe('Starts the first game, and plays red.'),
    away: MatchSide,
    bestOf: z.int(),
    bracket: z
      .object({
        side: z.enum(['upper', 'lower', 'third-place', 'grand-final']),
        column: z.int(),
        row: z.int(),
      })
      .optional()
      .describe('Columns and rows count from 1 within a side.'),
    startsAt: Instant.nullable().describe('In a window, null until a time is agreed.'),
    window: RoundWindow.optional().describe('When its teams may play it. It can close later than its round.'),
    proposal: z
      .object({
        by: Id,
        startsAt: Instant.describe('The first slot.'),
        slots: z.array(Instant).optional().describe('All of them, if there are several.'),
      })
      .nullable()
      .describe('For the two teams and staff.'),
    finishedAt: Instant.nullable().describe(
      'When it got its result. A correction keeps this, and a bye has none.',
    ),
    forfeitAt: Instant.nullable().describe('A team that is not ready by then forfeits.'),
    timeCapAt: Instant.nullable(),
    clock: z
      .enum(['outage', 'unclaimed', 'unarranged', 'other-match', 'paused', 'time-up'])
      .optional()
      .describe(
        'Why a deadline is not running. It waits for the organiser or a new time after `outage` (the server was away when it was due) and `unclaimed` (neither team came back after the cap). In a window, `outage` waits for the teams to agree another time, and `unarranged` (it closed, with neither team to blame) for the organiser. `other-match`: a team is still playing. `paused`: so is the cap. `time-up`: the cap passed between games, and the leader must be ready by `forfeitAt` to win.',
      ),
    games: z.array(MatchGameView),
    currentGame: Id.nullable(),
    result: MatchOutcome.nullable(),
    hold: z
      .enum(['awaits-choice', 'kept'])
      .optional()
      .describe(
        'It was corrected, but later matches that were played still follow its old result. See `choose`.',
      ),
    warnings: z.array(z.string()).optional().describe('Of a draft: a rematch, a second bye and the like.'),
  })
  .meta({ id: 'MatchView' });
export type MatchView = z.infer<typeof MatchView>;

const TournamentRef = z.object({ id: Id, name: z.string() });

export const CorrectionNote = z.object({
  id: Id.describe('By which to hide or restore the reason.'),
  reason: z.string(),
  noteHidden: NoteHidden,
  by: Person.nullable(),
});
export type CorrectionNote = z.infer<typeof CorrectionNote>;

export const MatchStoryStep = z.object({
  at: Instant,
  kind: z.string().describe('Such as `forfeit`, `game-changed` or `result`. More may be added.'),
  text: z.string(),
  message: MessageData,
  readyBy: Instant.optional().describe('Of a forfeit by not being ready: the deadline that was missed.'),
  times: z
    .array(Instant)
    .optional()
    .describe('That were offered or agreed, or to which a window was extended.'),
  note: CorrectionNote.optional(),
});
export type MatchStoryStep = z.infer<typeof MatchStoryStep>;

export const MatchDetail = MatchView.extend({
  league: LeagueRef,
  tournament: TournamentRef,
  squads: z.array(LeagueTeam).describe('Home first.'),
  enteredGames: z.array(z.object({ winner: Id, margin: z.int() })).optional(),
  tournamentStatus: z.enum(TOURNAMENT_STATUSES),
  corrections: z.array(CorrectionNote.extend({ at: Instant })),
  story: z.array(MatchStoryStep).describe('How it came to stand as it does, oldest first.'),
  voiceLink: z.string().nullable().describe('For the two teams and staff.'),
  you: LeagueViewer,
}).meta({ id: 'MatchDetail' });
export type MatchDetail = z.infer<typeof MatchDetail>;

export const LiveTable = z.object({
  game: Id,
  status: GameStatus,
  sides: z
    .array(
      z.object({
        team: Id,
        colour: z.enum(COLOURS),
        agents: z.int(),
        agentsLeft: z.int(),
        ready: z.boolean(),
        seated: z.int(),
        absent: z.array(Person).optional().describe('Seated but not connected. For staff.'),
      }),
    )
    .describe('Home first.'),
  turn: TurnView.pick({ number: true, team: true, phase: true, deadline: true }).optional(),
  delaySeconds: z.int().describe('How late the caller sees this game.'),
  paused: z.boolean(),
  caseOpenedAt: Instant.nullable(),
});
export type LiveTable = z.infer<typeof LiveTable>;

/** The present round, and any other match that is overdue, in play, stalled or awaits a choice. */
export const ControlRoom = z.object({
  title: z.string(),
  delayed: z.boolean(),
  tables: z.array(z.object({ match: MatchView, live: LiveTable.nullable() })),
});
export type ControlRoom = z.infer<typeof ControlRoom>;

const TeamMatch = MatchView.extend({ tournament: TournamentRef });

export const TeamMatches = z.object({
  upcoming: z.array(TeamMatch).describe('The next match first. At most 20.'),
  recent: z.array(TeamMatch).describe('The latest first. At most 10.'),
});
export type TeamMatches = z.infer<typeof TeamMatches>;

export const TeamSituation = z.object({
  tournament: TournamentRef,
  team: TeamRef,
  kind: z.enum([
    'not-started',
    'left-out',
    'withdrawn',
    'bye',
    'awaiting-pairing',
    'awaiting-results',
    'qualified',
    'not-qualified',
    'knocked-out',
    'all-played',
    'finished',
    'cancelled',
  ]),
  round: z.string().optional().describe('Of a bye.'),
});
export type TeamSituation = z.infer<typeof TeamSituation>;

export const MyMatches = z.object({
  teams: z.array(TeamRef.extend({ league: LeagueRef, role: z.enum(SQUAD_ROLES), calendarPath: z.string() })),
  checkIns: z
    .array(z.object({ tournament: TournamentRef, team: TeamRef, checkedIn: z.boolean() }))
    .describe('Tournaments that have not started and ask for a check-in.'),
  waiting: z.array(TournamentRef).describe('Tournaments that the team is in with no match to play yet.'),
  situations: z.array(TeamSituation).describe('Why a team has nothing to play in a tournament just now.'),
  upcoming: z.array(MatchDetail).describe('The next match first. At most 20.'),
  recent: z.array(MatchDetail).describe('At most 5.'),
});
export type MyMatches = z.infer<typeof MyMatches>;
