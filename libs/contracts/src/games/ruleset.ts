import { z } from 'zod';
import { ALLOWANCES } from '../clue-rules';
import { LONGEST_CLOCK_SECONDS } from './correspondence';

const seconds = z.number().int().min(1).max(LONGEST_CLOCK_SECONDS);

export const Ruleset = z
  .strictObject({
    referee: z.enum(['advise', 'strict', 'off']),
    allow: z.array(z.enum(ALLOWANCES)).max(ALLOWANCES.length),
    clock: z.enum(['off', 'hourglass', 'fixed']),
    firstClueSeconds: seconds,
    clueSeconds: seconds.describe(
      'With an hour or more both here and for guessing, a fixed clock makes a correspondence game.',
    ),
    guessSeconds: seconds,
    hourglassSeconds: seconds,
    timeoutsToAbandon: z.number().int().min(1).max(20),
    penalty: z.enum(['cover', 'end-turn', 'warning']),
    failedChallenges: z.number().int().min(0).max(20).describe('For each team, in one game.'),
    caseSeconds: seconds.describe('For a case, a held clue or a private question.'),
    coverSeconds: seconds.nullable(),
    guessDelaySeconds: z
      .number()
      .int()
      .min(0)
      .max(30)
      .describe('Room for a challenge before the first guess.'),
    absenceSeconds: seconds
      .nullable()
      .describe('The pause for a dropped player, once a team a game. Never in correspondence.'),
    appealHours: z.number().int().min(1).max(720).nullable(),
    spectatorDelaySeconds: z.number().int().min(0).max(3600),
    duetTurns: z.number().int().min(9).max(11),
  })
  .meta({ id: 'Ruleset' });
export type Ruleset = z.infer<typeof Ruleset>;

export const RulesetChanges = Ruleset.partial();
export type RulesetChanges = z.infer<typeof RulesetChanges>;
