import { z } from 'zod';
import { Id, Name, typedText } from '../common';
import { COLOURS } from '../games/modes';
import { Title } from '../leagues/league';
import { LIMITS } from '../limits';
import { MIXER_SIDE, TEAM_FORMATS } from '../tournaments/constants';
import { MEDIA, NIGHT_KINDS, NIGHT_LIMITS } from './constants';

export const NewNight = z.strictObject({
  name: Title,
  kind: z.enum(NIGHT_KINDS).default('mixer'),
  medium: z.enum(MEDIA).default('phones'),
  timeZone: z.string().max(64).optional().describe('An IANA name.'),
});
export type NewNight = z.output<typeof NewNight>;

export const NightCode = z.string().max(20).describe('Case, spaces and hyphens make no difference.');

export const NightSettings = z.strictObject({
  medium: z.enum(MEDIA).describe('Changing it sets every table.'),
  doorOpen: z.boolean(),
  rounds: z.int().min(1).max(NIGHT_LIMITS.rounds).describe('Of a mixer or a Swiss, a final included.'),
  roundMinutes: z
    .number()
    .positive()
    .max(NIGHT_LIMITS.roundMinutes)
    .nullable()
    .describe('From the next round on. Null for no clock.'),
  sideSize: z.int().min(MIXER_SIDE.least).max(MIXER_SIDE.most).describe('Of a mixer: the size to aim for.'),
  balanced: z.boolean().describe('Of a mixer: sides are made equal by rating.'),
  final: z.boolean().describe('Of a mixer: the leaders share a table in the last round.'),
});
export type NightSettings = z.infer<typeof NightSettings>;

export const TableReport = z
  .strictObject({
    winner: z.enum(COLOURS),
    agentsLeft: z.int().min(1).max(9).describe("The loser's."),
    assassin: z.boolean().default(false).describe('The loser met it.'),
  })
  .meta({ id: 'TableReport' });
export type TableReport = z.output<typeof TableReport>;

export const WISH_KINDS = ['together', 'apart'] as const;
export const PRESENCES = ['here', 'sitting-out', 'left', 'removed'] as const;
export type NightPresence = (typeof PRESENCES)[number];

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const ordinal = z.int().min(1).max(100_000);
const people = z.tuple([Id, Id]);
const game = Id.describe("The table's `game`, so that a late tap never lands in another round.");

export const NightCommand = z
  .discriminatedUnion('type', [
    command('set-presence', { person: Id, presence: z.enum(PRESENCES) }).describe(
      'A player, for themselves. Only the host removes, or undoes that.',
    ),
    command('call-host', { person: Id, calling: z.boolean() }).describe('A player, for themselves.'),
    command('report', { game, report: TableReport }).describe(
      "A player at a table with the box. The other side's same report confirms it.",
    ),
    command('type-words', { game, words: z.array(typedText(LIMITS.cardWordLength)).max(100) }).describe(
      'A player at a table with the box. Its 25 words, row by row as the spymasters see them.',
    ),
    command('add-person', { name: Name }).describe('Someone with no phone.'),
    command('change-settings', { changes: NightSettings.partial() }),
    command('set-wish', { people, kind: z.enum(WISH_KINDS).nullable() }),
    command('make-teams', {
      size: z.int().min(MIXER_SIDE.least).max(NIGHT_LIMITS.teamSize),
      balanced: z.boolean().default(false),
      format: z.enum(TEAM_FORMATS).default('swiss'),
    }).describe('Before the first round. It replaces earlier teams.'),
    command('draw', { round: ordinal }).describe('Drafts the round, or drafts it again.'),
    command('swap', { people }).describe("In a mixer's draft, or between teams before the first round."),
    command('start-round', { round: ordinal }),
    command('set-table', { table: ordinal.max(NIGHT_LIMITS.people), medium: z.enum(MEDIA) }).describe(
      'It holds for later rounds too.',
    ),
    command('set-result', {
      match: ordinal,
      report: TableReport.nullable().describe('Null calls the game off, and nobody scores.'),
    }),
    command('add-time', { minutes: z.int().min(1).max(NIGHT_LIMITS.roundMinutes) }),
    command('call-time', {}).describe("Ends the round's clock now."),
    command('end', {}).describe('The latest round that has started is the last.'),
  ])
  .meta({ id: 'NightCommand' });
export type NightCommand = z.output<typeof NightCommand>;
export type NightOrder = z.input<typeof NightCommand>;

export const RoomQuery = z.object({
  round: z.coerce
    .number()
    .int()
    .min(1)
    .max(100_000)
    .optional()
    .describe('By default, the latest that has started.'),
});
export const BoardsQuery = z.object({
  page: z.coerce.number().int().min(0).max(100_000).default(0).describe('It wraps round.'),
});
