import { z } from 'zod';
import { Id, typedText } from '../common';
import { RulesetChanges } from '../games/ruleset';
import { CLUB_LIMITS } from '../leagues/club-limits';
import { LEAGUE_LIMITS } from '../leagues/constants';
import { TeamRef } from '../leagues/league';
import { TournamentPlan } from '../tournaments/plan';
import { TournamentSummary } from '../tournaments/tournament';

const SeasonName = typedText(CLUB_LIMITS.seasonNameLength);
const DivisionName = typedText(CLUB_LIMITS.divisionNameLength);
const fromTheTop = <Item extends z.ZodType>(item: Item) =>
  z.array(item).min(1).max(CLUB_LIMITS.divisions).describe('The top division first.');
const promoted = z
  .int()
  .min(0)
  .max(CLUB_LIMITS.promoted)
  .describe('How many teams go up from each division when this season is over, and so how many go down.');

export const NewSeason = z.strictObject({
  name: SeasonName,
  promoted: promoted.default(2),
  divisions: fromTheTop(
    z.strictObject({ name: DivisionName, teams: z.array(Id).max(LEAGUE_LIMITS.entrants).default([]) }),
  ),
  plan: TournamentPlan.describe('Each division plays it.'),
  rules: RulesetChanges.default({}),
});
export type NewSeason = z.infer<typeof NewSeason>;

export const AdoptedSeason = z.strictObject({
  name: SeasonName,
  promoted: promoted.default(2),
  divisions: fromTheTop(z.strictObject({ name: DivisionName, tournament: Id })),
});
export type AdoptedSeason = z.infer<typeof AdoptedSeason>;

export const NextSeason = z.strictObject({ name: SeasonName.optional() });

export const SeasonChanges = z
  .strictObject({
    name: SeasonName,
    promoted,
    divisions: fromTheTop(DivisionName),
    plan: TournamentPlan,
    rules: RulesetChanges,
    keepsSilent: z.boolean().describe('A team of the last season that gives no answer plays.'),
  })
  .partial();
export type SeasonChanges = z.infer<typeof SeasonChanges>;

export const SeasonAnswer = z.strictObject({ plays: z.boolean() });

export const SeasonPlacements = z.strictObject({
  teams: z
    .array(
      z.strictObject({
        team: Id,
        division: z
          .int()
          .min(0)
          .max(CLUB_LIMITS.divisions)
          .nullable()
          .describe('From 1. With 0 the team is left out, and with null its results and its answer decide.'),
      }),
    )
    .max(LEAGUE_LIMITS.teams),
});
export type SeasonPlacements = z.infer<typeof SeasonPlacements>;

export const SeasonStart = z.strictObject({
  preview: z
    .string()
    .max(100)
    .optional()
    .describe('The draft’s `preview`. If the divisions have changed since, the start is refused.'),
});

export const SeasonSummary = z
  .object({
    id: Id,
    name: z.string(),
    status: z.enum(['draft', 'running', 'finished']),
    promoted: z.int(),
    divisions: z.array(z.object({ name: z.string(), tournament: TournamentSummary.nullable() })),
  })
  .meta({ id: 'SeasonSummary' });
export type SeasonSummary = z.infer<typeof SeasonSummary>;

export const SeasonTeam = TeamRef.extend({
  division: z.int().nullable().describe('From 1. Null if it is not playing.'),
  last: z.object({ division: z.int(), name: z.string(), place: z.int() }).nullable(),
  move: z.enum(['promoted', 'relegated', 'stays', 'reprieved', 'new', 'out']),
  plays: z.boolean().nullable().describe('Its captain’s answer.'),
  placed: z.boolean().describe('An organiser has put it there.'),
});
export type SeasonTeam = z.infer<typeof SeasonTeam>;

export const SeasonDraft = z.object({
  follows: z.object({ id: Id, name: z.string(), isOver: z.boolean() }).nullable(),
  plan: TournamentPlan,
  rules: RulesetChanges,
  keepsSilent: z.boolean(),
  teams: z.array(SeasonTeam).describe('All of the league’s, by division and then in order of seed.'),
  problems: z.array(z.string()).describe('Why it can’t start yet.'),
  preview: z.string().describe('Changes whenever a team’s division does.'),
});
export type SeasonDraft = z.infer<typeof SeasonDraft>;

export const SeasonView = SeasonSummary.extend({ draft: SeasonDraft.optional() }).meta({ id: 'SeasonView' });
export type SeasonView = z.infer<typeof SeasonView>;
