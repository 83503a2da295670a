import { z } from 'zod';
import { Id, Instant, Note } from '../common';
import { fault } from '../input-faults';
import { LEAGUE_LIMITS } from '../leagues/constants';
import { TeamRef } from '../leagues/league';
import { MatchView } from './match';

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ commandId: Id, type: z.literal(type), ...shape });

const ordinal = z.int().min(1).max(100_000);
const [stage, round, match] = [ordinal, ordinal, ordinal];
const teams = z.array(Id).max(LEAGUE_LIMITS.entrants);
const startsAt = Instant.min(0).max(Date.UTC(2200, 0));
const slots = z.array(startsAt).max(LEAGUE_LIMITS.slotsInOffer);
const matches = z.array(match).min(1).max(LEAGUE_LIMITS.matchesInStage);

const Choice = z
  .enum(['keep', 'replay'])
  .describe(
    'For later matches that were played: keep them as they are, or wipe them and seat the right teams.',
  );

export const ResultRuling = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('game'),
    gameId: Id,
    winner: Id.nullable().describe('Null voids the game, which is then dealt again.'),
  }),
  z.strictObject({
    kind: z.literal('entered'),
    games: z
      .array(
        z.strictObject({
          winner: Id,
          margin: z.int().min(0).max(9).default(0).describe("The loser's agents left."),
          assassin: z.boolean().optional().describe('The loser met it, which a mixer scores.'),
        }),
      )
      .min(1)
      .max(LEAGUE_LIMITS.bestOf),
  }),
  z.strictObject({ kind: z.literal('forfeit'), absent: z.array(Id).min(1).max(2) }),
  z.strictObject({ kind: z.literal('reopen') }).describe('Takes back a forfeit or an entered result.'),
]);
export type ResultRuling = z.infer<typeof ResultRuling>;

export const TournamentRequest = z
  .discriminatedUnion('type', [
    command('enter-teams', { teams, choice: Choice.optional() }).describe(
      'After the start, a late entry into a Swiss. It also brings back a team that has withdrawn, and undoes its forfeits. Without a `choice`, one that later matches were played on awaits `choose`.',
    ),
    command('order-seeds', { teams }),
    command('check-in', { team: Id, checkedIn: z.boolean().default(true) }).describe('Captain.'),
    command('withdraw', { team: Id }).describe('Captain.'),
    command('start-stage', { stage }),
    command('pair-round', { round }).describe('Drafts a Swiss round, or drafts it again.'),
    command('swap-teams', { teams: z.tuple([Id, Id]) }).describe(
      'In a draft, or in a draw with no round published.',
    ),
    command('publish-round', { stage, round }),
    command('move-round', {
      stage,
      round,
      startsAt,
      andLater: z
        .boolean()
        .optional()
        .describe(
          'Postponing it moves all later rounds and stages as far. The default for a round with a window.',
        ),
    }),
    command('move-match', { match, startsAt }),
    command('propose-time', { match, startsAt }).describe('Captain only. An offer of one slot.'),
    command('offer-times', {
      match,
      slots: slots.min(1),
      inPlaceOf: slots
        .optional()
        .describe(
          "The other team's slots that the sender has seen. If it has offered others, this is refused.",
        ),
    }).describe("Captain only. It replaces either team's offer."),
    command('extend-window', { matches, closesAt: startsAt }),
    command('remind', { matches }).describe(
      'Reminds the teams that these matches wait for, at most once an hour.',
    ),
    command('answer-proposal', { match, startsAt, accept: z.boolean() }).describe(
      'Captain only. `startsAt` is any slot of the offer. Declining also takes back your own.',
    ),
    command('set-voice-link', {
      match,
      url: z
        .url({ protocol: /^https?$/, error: fault('webAddress') })
        .max(500)
        .nullable(),
    }).describe('Captain.'),
    command('call-time', { match }),
    command('replay-game', { match }).describe('For a stalled match.'),
    command('set-result', {
      match,
      ruling: ResultRuling,
      reason: Note.optional().describe('Needed to change a result.'),
      choice: Choice.optional(),
    }),
    command('choose', { match, choice: Choice }),
    command('cancel', {}),
  ])
  .meta({ id: 'TournamentRequest' });
export type TournamentRequest = z.infer<typeof TournamentRequest>;

/** A request before it is given its id. Fields with a default may be left out. */
export type TournamentOrder =
  z.input<typeof TournamentRequest> extends infer Each
    ? Each extends { commandId: string }
      ? Omit<Each, 'commandId'>
      : never
    : never;

export const CorrectionRequest = z.strictObject({
  match,
  ruling: ResultRuling.optional().describe(
    'Left out, it previews `choose` for a match that awaits a choice.',
  ),
  choice: Choice.default('replay'),
});
export type CorrectionRequest = z.infer<typeof CorrectionRequest>;

const beforeAndAfter = <Value extends z.ZodType>(value: Value) => ({ before: value, after: value });

export const CorrectionPreview = z.object({
  match: z.object(beforeAndAfter(MatchView)),
  needsChoice: z.boolean().describe('`set-result` will be refused without a `choice`.'),
  played: z.array(MatchView).describe('The later matches that `replay` wipes and `keep` keeps.'),
  table: z
    .array(
      z.object({
        stage: z.int(),
        team: TeamRef,
        ...beforeAndAfter(z.object({ rank: z.int(), points: z.number() }).nullable()),
      }),
    )
    .describe('The rows that change.'),
  bracket: z
    .array(z.object({ before: MatchView, after: MatchView.nullable() }))
    .describe('Other matches whose teams change.'),
  ratings: z
    .array(z.object({ team: TeamRef, ...beforeAndAfter(z.int()) }))
    .describe("The teams' league ratings that change."),
});
export type CorrectionPreview = z.infer<typeof CorrectionPreview>;
