import { z } from 'zod';
import { CLUE_RULES, VERDICTS } from '../clue-rules';
import { Id, Instant, MessageData } from '../common';
import { Person } from '../people';
import { ClueCount } from './commands';
import { Door } from './door';
import { COLOURS, IDENTITIES, MODES, ROLES, TEAMS } from './modes';
import { Ruleset } from './ruleset';

const int = z.number().int();
const team = z.enum(TEAMS);
const identity = z.enum(IDENTITIES);
const rule = z.enum(CLUE_RULES);

export const Card = z.object({
  word: z.string(),
  picture: z.string().optional().describe('A path on this server.'),
  description: z.string().optional().describe('Present when the picture stands alone, without its word.'),
});
export type Card = z.infer<typeof Card>;

export const CardView = Card.extend({
  revealed: z.boolean(),
  identity: identity.optional().describe('Absent when the caller may not know it.'),
  marks: z.array(team).optional().describe('Duet: the sides that guessed it and met a bystander.'),
  keys: z
    .object({ a: identity, b: identity })
    .optional()
    .describe('Duet: both keys, for those who may know them.'),
});
export type CardView = z.infer<typeof CardView>;

export const SeatView = z.object({
  person: Id,
  name: z.string(),
  team: team.nullable(),
  role: z.enum(ROLES),
  bot: z.literal(true).optional(),
});
export type SeatView = z.infer<typeof SeatView>;

export const TeamView = z.object({
  id: team,
  name: z.string(),
  nameMessage: MessageData.optional().describe('Present when the team has no name of its own.'),
  agents: int.describe('In Duet, both sides give the shared figure.'),
  agentsLeft: int,
  challengesLeft: int,
  ready: z.boolean().optional().describe('In a league game.'),
});
export type TeamView = z.infer<typeof TeamView>;

export const Finding = z.object({
  rule,
  verdict: z.enum(VERDICTS).exclude(['valid']),
  word: z.string().optional(),
  card: int.optional(),
  reason: z.string().describe('`message`, in English.'),
  message: MessageData,
});
export type Finding = z.infer<typeof Finding>;

export const Judgement = z.object({ verdict: z.enum(VERDICTS), findings: z.array(Finding) });
export type Judgement = z.infer<typeof Judgement>;

export const Ruling = z.object({
  verdict: z.enum(['valid', 'invalid']),
  rule,
  how: z.enum(['moderator', 'conceded', 'called', 'stood-by', 'deadline', 'protest']),
  penalty: z.enum(['cover', 'end-turn', 'warning', 'lose-turn', 'void', 'award']).optional(),
});
export type Ruling = z.infer<typeof Ruling>;

export const Review = Ruling.pick({ verdict: true, rule: true }).partial({ rule: true });
export type Review = z.infer<typeof Review>;

export const ClueView = z.object({
  turn: int,
  team,
  word: z.string().describe('Empty once a moderator has hidden it.'),
  count: ClueCount,
  guesses: z.array(z.object({ card: int, identity })),
  hidden: z.literal(true).optional(),
  challenge: rule.optional(),
  ruling: Ruling.optional(),
  review: Review.optional().describe('A moderator’s verdict after the game. It outranks `ruling`.'),
  targets: z.array(int).optional().describe("For the clue's giver, and for all once the game is over."),
  findings: z
    .array(Finding)
    .optional()
    .describe('For spymasters and moderators, and for all once it is over.'),
  allowed: z.literal(true).optional().describe('It was approved beforehand. Seen as findings are.'),
});
export type ClueView = z.infer<typeof ClueView>;

export const TurnView = z.object({
  number: int,
  team: team.nullable().describe('The team that must act now.'),
  phase: z.enum(['clue', 'guess', 'ruling', 'cover', 'sudden-death']),
  actors: z.array(Id).describe('The seated people who can make the next move.'),
  guessesMade: int,
  guessesLeft: int.nullable().describe('Null when there is no cap, or no clue yet.'),
  deadline: Instant.nullable(),
  remaining: int.optional().describe('Milliseconds on a stopped clock.'),
  guessFrom: Instant.optional().describe('No guess is taken before this.'),
  cover: z.object({ identity, optional: z.boolean() }).optional().describe('What is to be covered.'),
  turnsLeft: int.optional().describe('Duet: this turn included.'),
});
export type TurnView = z.infer<typeof TurnView>;

export const Result = z.object({
  winner: z.enum([...COLOURS, 'players']).nullable(),
  reason: z.enum([
    'all-agents',
    'assassin',
    'resigned',
    'abandoned',
    'opponent-finished',
    'sudden-death',
    'forfeit',
    'time-cap',
    'awarded',
    'amended',
    'void',
  ]),
  score: int.optional().describe('For a win in co-op or Duet.'),
  timedOut: z.literal(true).optional().describe('Sudden death was lost to the clock, and not by a miss.'),
});
export type Result = z.infer<typeof Result>;

export const Appeal = z.object({
  team: team.nullable(),
  filedAt: Instant,
  clue: int.optional(),
  against: Result.optional().describe('The result as it stood when the appeal was filed.'),
  outcome: z.enum(['uphold', 'amend', 'void']).optional().describe('Absent while it is open.'),
});
export type Appeal = z.infer<typeof Appeal>;

export const AppealWindow = z.object({
  closesAt: Instant.nullable().describe('Null before the end, and when the rules allow no appeals.'),
});

export const Timeout = z.object({
  turn: int,
  team: team.nullable().describe('Whose time ran out. Null in sudden death.'),
  phase: TurnView.shape.phase.exclude(['ruling']),
});
export type Timeout = z.infer<typeof Timeout>;

export const RulingEffect = z.enum([
  'end-turn-and-cover',
  'cover',
  'end-turn',
  'warning',
  'lose-turn',
  'sudden-death',
  'nothing',
]);
export type RulingEffect = z.infer<typeof RulingEffect>;

const remaining = int
  .optional()
  .describe('Milliseconds left while its countdown is stopped. `deadline` is set anew when that restarts.');

export const Question = z.object({
  team,
  word: z.string(),
  count: ClueCount.optional(),
  held: z.boolean().describe('A clue that is given as soon as it is allowed.'),
  findings: z.array(Finding),
  deadline: Instant.describe('No answer is taken from then on.'),
  remaining,
  allowedBySilence: z
    .boolean()
    .describe('Whether it may be given if nobody answers. It can then be challenged.'),
});
export type Question = z.infer<typeof Question>;

const SquadView = z.object({ id: Id, members: z.array(Person), captains: z.array(Id) });

export const FixtureView = z.object({
  league: Id,
  tournament: Id,
  match: z.string(),
  number: int.describe('Which game of the match this is, from 1.'),
  title: z.string(),
  titleMessage: MessageData,
  squads: z.object({ red: SquadView, blue: SquadView }),
  night: z.literal(true).optional().describe("Its tournament is a games night's, and its seats are drawn."),
});
export type FixtureView = z.infer<typeof FixtureView>;

export const PackRef = z.object({ ids: z.array(z.string()), name: z.string(), language: z.string() });
export type PackRef = z.infer<typeof PackRef>;

export const GameStatus = z.enum(['lobby', 'playing', 'finished']);
export type GameStatus = z.infer<typeof GameStatus>;

export const GameView = z
  .object({
    id: Id,
    version: int.describe(
      'Counts public events. Keep the view with the highest version, then privateVersion.',
    ),
    privateVersion: int.optional().describe('Absent from the public view.'),
    audience: z.enum(['public', 'key-holder', 'moderator', 'moderator-with-key', 'everyone']),
    mode: z.enum(MODES),
    status: GameStatus,
    creator: Id.nullable(),
    host: Id.optional().describe('Who runs a casual table: the creator, until the rights pass on.'),
    door: Door.optional().describe('Without one, a casual game is listed and anyone may sit.'),
    removed: z.array(Person).optional().describe('Those whom the host has removed. They can only watch.'),
    createdAt: Instant,
    endedAt: Instant.optional(),
    pack: PackRef.extend({
      nameMessage: MessageData.optional().describe('Present when an import named no pack.'),
    }),
    rules: Ruleset,
    preset: z.literal(true).optional(),
    imported: z.literal(true).optional(),
    title: z
      .string()
      .optional()
      .describe('Of an imported game: the tournament and match that its record names.'),
    delayed: z.literal(true).optional().describe('The caller sees it `rules.spectatorDelaySeconds` late.'),
    fixture: FixtureView.optional(),
    teams: z.array(TeamView),
    seats: z.array(SeatView),
    formerSeats: z
      .array(SeatView.omit({ name: true }))
      .optional()
      .describe('Seats given up during play. Their holders still know what they saw.'),
    cards: z.array(CardView),
    clues: z.array(ClueView),
    turn: TurnView.optional(),
    timeouts: z.array(Timeout).optional().describe('Each time that a turn’s clock ran out.'),
    case: z
      .object({
        clue: int.describe('The turn of the clue under review.'),
        rule,
        team: team.nullable().describe('Who challenged; null for a moderator.'),
        openedAt: Instant,
        deadline: Instant,
        remaining,
        attended: z.literal(true).optional().describe('A moderator has come to it.'),
        ifInvalid: RulingEffect.optional().describe('What the usual penalty would do now.'),
      })
      .optional(),
    pause: z
      .object({
        reason: z.enum(['moderator', 'absence']),
        team: team.optional(),
        deadline: Instant.nullable(),
      })
      .optional(),
    question: Question.optional().describe('For spymasters and moderators.'),
    answers: z
      .array(
        z.object({
          word: z.string(),
          allowed: z.boolean(),
          silent: z.literal(true).optional().describe('Nobody answered in time.'),
        }),
      )
      .optional()
      .describe(
        "To this turn's questions, and what the team had turned down earlier. For spymasters and moderators.",
      ),
    clearedClue: z
      .object({ word: z.string(), count: ClueCount })
      .optional()
      .describe(
        'A held clue that was allowed while play is stopped, and is given when it goes on. Seen as `question` is.',
      ),
    claimedBy: Person.optional().describe('For moderators.'),
    result: Result.optional(),
    originalResult: Result.optional().describe('How it ended, if that was corrected later.'),
    appeals: z.array(Appeal).optional(),
    rematch: Id.optional(),
    commitment: z.string().optional().describe('A salted hash of the key, published at the start.'),
    salt: z.string().optional().describe('Published at the end.'),
  })
  .meta({ id: 'GameView' });
export type GameView = z.infer<typeof GameView>;
