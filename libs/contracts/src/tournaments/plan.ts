import { z } from 'zod';
import { Id } from '../common';
import { term } from '../i18n/en/term';
import { fault } from '../input-faults';
import { LEAGUE_LIMITS } from '../leagues/constants';
import { Title } from '../leagues/league';
import { MIXER_SIDE, SEEDINGS, TIE_BREAKS, type TieBreak } from './constants';

const points = z.number().min(-100).max(100).multipleOf(0.5);

export const Scoring = z.strictObject({
  win: points.default(1),
  draw: points.default(0.5),
  loss: points.default(0),
  bye: points.optional().describe('Unless set, worth a win in a Swiss and nothing in a round robin'),
  forfeit: points.default(0).describe('For the team that failed to play'),
});
export type Scoring = z.output<typeof Scoring>;

/** A time on the wall clock of the league's time zone, as `<input type="datetime-local">` gives it. */
const LocalTime = z
  .string()
  .regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d$/, 'Give a date and time such as 2027-03-21T19:30.');

export const Schedule = z.strictObject({
  firstRound: LocalTime,
  every: z.int().min(1).max(1440),
  unit: z.enum(['minutes', 'days', 'weeks']),
  windowMinutes: z
    .number()
    .positive()
    .max(LEAGUE_LIMITS.windowMinutes)
    .optional()
    .describe('Each round opens at its time and closes this much later. Captains agree a time in between'),
});
export type Schedule = z.output<typeof Schedule>;

export const Break = z.strictObject({ from: LocalTime, until: LocalTime });
export type Break = z.output<typeof Break>;

const anyStage = {
  name: Title.optional(),
  bestOf: z.int().min(1).max(LEAGUE_LIMITS.bestOf).default(1).describe('An even number allows draws'),
  schedule: Schedule.optional().describe('Without one, a round starts when it is published'),
};

const tableStage = (tieBreaks: TieBreak[]) => ({
  ...anyStage,
  scoring: Scoring.prefault({}),
  tieBreaks: z
    .array(z.enum(TIE_BREAKS))
    .refine((list) => new Set(list).size === list.length, fault('repeatedTieBreak'))
    .default(tieBreaks),
  advance: z
    .int()
    .min(1)
    .max(LEAGUE_LIMITS.entrants)
    .optional()
    .describe('How many teams of each group go on to the next stage'),
});

export const StagePlan = z.discriminatedUnion('format', [
  z.strictObject({
    format: z.literal('round-robin'),
    ...tableStage(['head-to-head', 'game-difference', 'agent-margin', 'sonneborn-berger']),
    groups: z.int().min(1).max(LEAGUE_LIMITS.groups).default(1),
    legs: z.literal([1, 2]).default(1),
  }),
  z.strictObject({
    format: z.literal('swiss'),
    ...tableStage(['buchholz', 'sonneborn-berger', 'head-to-head', 'agent-margin']),
    rounds: z.int().min(1).max(LEAGUE_LIMITS.swissRounds),
  }),
  z.strictObject({
    format: z.literal('single-elimination'),
    ...anyStage,
    thirdPlace: z.boolean().default(false),
  }),
  z.strictObject({
    format: z.literal('double-elimination'),
    ...anyStage,
    replayFinal: z.boolean().default(true).describe('Replay the grand final if the unbeaten team loses it'),
  }),
  z.strictObject({
    format: z.literal('mixer'),
    ...tableStage(['agent-margin']),
    bestOf: z.int().min(1).max(1).default(1),
    scoring: Scoring.extend({
      win: points.default(3),
      closeLoss: points.default(1).describe('With three or fewer agents left'),
      assassin: points.default(-1),
    }).prefault({}),
    rounds: z.int().min(1).max(LEAGUE_LIMITS.swissRounds),
    sideSize: z.int().min(MIXER_SIDE.least).max(MIXER_SIDE.most).default(3).describe('The size to aim for'),
    final: z
      .boolean()
      .default(false)
      .describe('In the last round the leaders share a table, and rank by its result'),
  }),
]);
export type StagePlan = z.output<typeof StagePlan>;

const minutes = z.number().positive().max(20_160).nullable().default(null);

export const TournamentPlan = z.strictObject({
  stages: z.array(StagePlan).min(1).max(LEAGUE_LIMITS.stages),
  seeding: z.enum(SEEDINGS).default('rating'),
  checkIn: z.boolean().default(false).describe('Teams that have not checked in are left out at the start'),
  graceMinutes: minutes.describe('A team that is not ready this long after its match is due forfeits'),
  timeCapMinutes: minutes.describe(term.timeCapRule),
  forbiddenPairs: z
    .array(z.tuple([Id, Id]))
    .max(LEAGUE_LIMITS.forbiddenPairs)
    .default([])
    .describe('Teams that Swiss rounds keep apart'),
  autoPublish: z
    .boolean()
    .optional()
    .describe('Rounds are paired and published, and stages started, by themselves'),
  breaks: z
    .array(Break)
    .max(LEAGUE_LIMITS.breaks)
    .optional()
    .describe('Each moves every round that would start from its beginning on, in any stage, by its length'),
});
export type TournamentPlan = z.output<typeof TournamentPlan>;
export type TournamentPlanInput = z.input<typeof TournamentPlan>;
