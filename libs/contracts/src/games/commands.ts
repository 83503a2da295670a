import { z } from 'zod';
import { CLUE_RULES, MAX_CLUE_LENGTH } from '../clue-rules';
import { Id, Note, typedText } from '../common';
import { DAY_SECONDS } from '../durations';
import { fault } from '../input-faults';
import { LIMITS } from '../limits';
import { Invitation } from './door';
import { COLOURS, MODES, ROLES, TEAMS } from './modes';
import { RulesetChanges } from './ruleset';

export const TurnNumber = z.number().int().min(0).max(100_000);
export const CardIndex = z.number().int().min(0).max(24);
export const ClueWord = typedText(MAX_CLUE_LENGTH);
export const ClueCount = z.union([z.number().int().min(0).max(9), z.literal('unlimited')], {
  error: fault('clueCount'),
});
export type ClueCount = z.infer<typeof ClueCount>;

export const PackId = z.string().regex(/^[\w-]{1,64}$/, fault('packId'));
export const PackChoice = z
  .union([PackId, z.array(PackId).min(1).max(LIMITS.packsPerGame)])
  .describe('The id of a pack, or several to mix.');
export type PackChoice = z.infer<typeof PackChoice>;

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ commandId: Id, type: z.literal(type), ...shape });

const turn = TurnNumber;
const card = CardIndex;
const team = z.enum(TEAMS);
const role = z.enum(ROLES);
const rule = z.enum(CLUE_RULES);
const note = Note.optional();
const guessesMade = z.number().int().min(0).max(50).optional();

export const GameCommand = z
  .discriminatedUnion('type', [
    command('take-seat', {
      team: team.nullish(),
      role: role.optional(),
      invitation: Invitation.optional().describe('For a newcomer to a game whose door is by invitation.'),
    }),
    command('leave-seat', {}),
    command('add-bot', { team: team.nullish(), role: role.optional() }),
    command('remove-player', { person: Id }),
    command('readmit-player', { person: Id }),
    command('free-seat', { person: Id }),
    command('make-host', { person: Id }),
    command('set-listed', { listed: z.boolean() }),
    command('renew-invitation', {}),
    command('shuffle-teams', {}),
    command('change-settings', {
      mode: z.enum(MODES).optional(),
      pack: PackChoice.optional(),
      rules: RulesetChanges.optional(),
    }),
    command('start', {}),
    command('set-line-up', {
      team,
      seats: z.array(z.strictObject({ person: Id, role })).max(LIMITS.seatsPerGame / 2),
    }),
    command('ready', { ready: z.boolean().default(true) }),

    command('give-clue', {
      turn,
      word: ClueWord,
      count: ClueCount,
      targets: z.array(card).max(25).optional().describe('The cards meant. Private until the game ends.'),
    }),
    command('guess', { turn, card, guessesMade }),
    command('pass', { turn, guessesMade }),
    command('turn-hourglass', { turn }),
    command('cover-agent', { turn, card }),
    command('decline-cover', { turn }),
    command('resign', {}),
    command('rematch', {}),

    command('ask-first', { turn, word: ClueWord }),
    command('answer-question', {
      turn,
      allow: z.boolean(),
      word: ClueWord.optional().describe('The word that the sender saw, in case it has been replaced.'),
    }),
    command('withdraw-question', { turn }),

    command('challenge-clue', {
      turn,
      rule,
      note,
      protest: z.boolean().optional().describe('Play goes on at once, and it is reviewed after the game.'),
    }),
    command('play-on', { turn }).describe('The challenger stops waiting, and plays on under protest.'),
    command('attend-case', {}).describe('Tells the table that a moderator has come to its challenge.'),
    command('concede-clue', { turn }),
    command('stand-by-clue', { turn }),
    command('claim-case', {}),
    command('release-case', {}),
    command('open-key', {}),
    command('rule-on-clue', {
      turn,
      verdict: z.enum(['valid', 'invalid']),
      rule: rule.optional(),
      note,
      remedy: z
        .enum(['void', 'award'])
        .optional()
        .describe('In place of the penalty, if the clue has won cards.'),
    }),
    command('review-clue', {
      clue: turn.describe('The turn in which it was given.'),
      verdict: z.enum(['valid', 'invalid']),
      rule: rule.optional(),
      note,
      outcome: z
        .enum(['uphold', 'amend', 'void'])
        .optional()
        .describe('For the result, by the rules of an appeal. `amend` gives the game to the wronged team.'),
    }),
    command('file-appeal', { note: Note, clue: turn.optional().describe('The turn of the clue at issue.') }),
    command('decide-appeal', {
      outcome: z.enum(['uphold', 'amend', 'void']),
      winner: z.enum(COLOURS).optional().describe('For `amend`.'),
      note,
    }),

    command('pause', { note }),
    command('resume', {}),
    command('add-time', { seconds: z.number().int().min(1).max(DAY_SECONDS) }),
    command('substitute', { out: Id, in: Id, note }),
    command('void-game', { note, redeal: z.boolean().optional() }),
    command('award-game', { winner: z.enum(COLOURS), note }),
    command('hide-clue', { clue: turn.describe('The turn in which it was given.'), note }),
    command('restore-clue', { clue: turn.describe('The turn of a hidden clue.'), note }),
  ])
  .meta({ id: 'GameCommand' });
export type GameCommand = z.infer<typeof GameCommand>;

/** A command before it is given its id. */
export type GameOrder = GameCommand extends infer Each
  ? Each extends GameCommand
    ? Omit<Each, 'commandId'>
    : never
  : never;
