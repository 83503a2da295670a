import { z } from 'zod';
import { Id, Instant } from '../common';
import { Ruleset, RulesetChanges } from '../games/ruleset';
import { LEAGUE_LIMITS } from '../leagues/constants';
import { Description, LeagueRef, LeagueViewer, TeamRef, Title } from '../leagues/league';
import { FORMATS } from './constants';
import { MatchView, RoundWindow } from './match';
import { TournamentPlan } from './plan';
import { StageView } from './standings';

export const TournamentChanges = z
  .strictObject({
    name: Title,
    description: Description,
    plan: TournamentPlan.describe(
      'The whole plan. A stage that has begun keeps its format; a Swiss can change its rounds.',
    ),
    rules: RulesetChanges.describe("On top of the league's, for games dealt from now on."),
  })
  .partial();
export type TournamentChanges = z.infer<typeof TournamentChanges>;

export const PlanPreview = z.object({
  rounds: z
    .array(
      z.object({
        stage: z.int(),
        round: z.int(),
        name: z.string(),
        before: Instant.nullable(),
        after: Instant.nullable(),
        kept: z
          .enum(['set-by-hand', 'begun', 'announced'])
          .optional()
          .describe('Why it stays. `announced`: it is published, and the plan has no time for it.'),
        keptMatches: z
          .array(z.int())
          .describe('Matches that have begun or have their own time, and so stay.'),
      }),
    )
    .describe('The drawn rounds for which the plan has a new time.'),
});
export type PlanPreview = z.infer<typeof PlanPreview>;

export const NewTournament = TournamentChanges.required({ name: true, plan: true }).extend({
  teams: z.union([z.literal('all'), z.array(Id).max(LEAGUE_LIMITS.entrants)]).default([]),
});
export type NewTournament = z.infer<typeof NewTournament>;

export const TournamentSummary = z
  .object({
    id: Id,
    name: z.string(),
    status: z.enum(['upcoming', 'running', 'finished', 'cancelled']),
    formats: z.array(z.enum(FORMATS)),
    teams: z.int(),
    progress: z.string().describe('Such as "Groups, round 3 of 5".'),
    startsAt: Instant.nullable(),
    winner: TeamRef.nullable(),
  })
  .meta({ id: 'TournamentSummary' });
export type TournamentSummary = z.infer<typeof TournamentSummary>;

export const RoundSummary = z.object({
  number: z.int(),
  name: z.string(),
  status: z.enum(['draft', 'scheduled', 'running', 'finished']),
  startsAt: Instant.nullable(),
  closesAt: RoundWindow.shape.closesAt.optional().describe('If it has a window.'),
  matches: z.int().describe('Byes aside.'),
  finished: z.int(),
});
export type RoundSummary = z.infer<typeof RoundSummary>;

export const StageSummary = z.object({
  number: z.int(),
  name: z.string(),
  format: z.enum(FORMATS),
  status: z.enum(['upcoming', 'running', 'finished']),
  rounds: z.array(RoundSummary).describe('Those that are drawn. Only organisers get a draft.'),
});
export type StageSummary = z.infer<typeof StageSummary>;

/** The first three steps are commands of the same name, which take this `stage` and `round`. */
export const NextStepView = z.object({
  step: z.enum(['start-stage', 'pair-round', 'publish-round', 'await-results', 'too-few-teams', 'none']),
  stage: z.int().optional(),
  round: z.int().optional(),
  text: z.string().describe('What it is, as a sentence.'),
  problem: z.string().optional().describe('Why it would be refused now.'),
  automatic: z
    .object({ at: Instant.nullable().describe('Null while it waits for results or a dispute.') })
    .optional()
    .describe('It needs no command.'),
});
export type NextStepView = z.infer<typeof NextStepView>;

export const TournamentView = TournamentSummary.extend({
  league: LeagueRef,
  description: z.string(),
  night: z.literal(true).optional().describe('It is run as the games night of the same id.'),
  plan: TournamentPlan,
  ruleChanges: RulesetChanges,
  rules: Ruleset,
  entrants: z.array(TeamRef.extend({ seed: z.int(), checkedIn: z.boolean(), withdrawn: z.boolean() })),
  stages: z.array(StageSummary),
  heldUpBy: z
    .array(z.int())
    .optional()
    .describe('With `autoPublish`: the disputed matches that the next round or stage waits for.'),
  you: LeagueViewer,
  delayed: z.boolean().describe('The caller sees it `delaySeconds` late.'),
  delaySeconds: z
    .int()
    .describe(
      'For a spectator, `rules.spectatorDelaySeconds` or the longer delay of a game under way. Else 0.',
    ),
  calendarPath: z.string(),
  next: NextStepView.optional().describe('For organisers.'),
  attention: z
    .array(MatchView)
    .optional()
    .describe('For organisers: matches that are stalled, or await a choice or a new time.'),
}).meta({ id: 'TournamentView' });
export type TournamentView = z.infer<typeof TournamentView>;

export const TournamentExport = z.object({
  tournament: TournamentView.omit({ you: true, calendarPath: true, next: true, attention: true }),
  standings: z.array(StageView.omit({ bracket: true })),
  matches: z.array(MatchView),
});
export type TournamentExport = z.infer<typeof TournamentExport>;
