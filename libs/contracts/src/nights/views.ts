import { z } from 'zod';
import { Id, Instant } from '../common';
import { COLOURS, IDENTITIES } from '../games/modes';
import { GameView } from '../games/view';
import { FORMATS, MIXER_SCORES } from '../tournaments/constants';
import { MEDIA, NIGHT_KINDS } from './constants';
import { NightSettings, PRESENCES, TableReport, WISH_KINDS } from './requests';

const Named = z.object({ id: Id, name: z.string().describe('A second Sam is "Sam (2)".') });
const Colour = z.enum(COLOURS);

export const NightSide = z.object({
  team: z.string().nullable().describe('Null in a mixer.'),
  spymaster: Named.nullable().describe("Null until a team's round starts."),
  operatives: z.array(Named),
});
export type NightSide = z.infer<typeof NightSide>;

export const NightTable = z
  .object({
    match: z.int(),
    number: z.int().describe('In the room.'),
    isFinal: z.boolean(),
    medium: z.enum(MEDIA),
    tapsAlong: z.boolean().describe('It has the box, and has typed in its words.'),
    state: z.enum(['planned', 'gathering', 'playing', 'reported', 'disputed', 'stalled', 'finished']),
    game: Id.nullable().describe('The open game, or the one that was played on phones.'),
    red: NightSide.describe('Goes first.'),
    blue: NightSide,
    reports: z.object({ red: TableReport.nullable(), blue: TableReport.nullable() }),
    standsAt: Instant.nullable().describe('When a report that nobody answers becomes the result.'),
    result: z
      .object({
        winner: Colour.nullable(),
        forfeit: z.boolean(),
        agentsLeft: z.int().optional(),
        assassin: z.boolean().optional(),
      })
      .nullable(),
  })
  .meta({ id: 'NightTable' });
export type NightTable = z.infer<typeof NightTable>;

export const NightStanding = Named.extend({
  rank: z.int().describe('In a mixer, those whom nothing parts share one.'),
  points: z.number(),
  played: z.int(),
  wins: z.int(),
  margin: z.int(),
  hasLeft: z.boolean(),
  rounds: z.array(
    z.object({ round: z.int(), score: z.enum([...MIXER_SCORES, 'bye', 'draw']), points: z.number() }),
  ),
  explanation: z.string(),
}).meta({ id: 'NightStanding' });
export type NightStanding = z.infer<typeof NightStanding>;

export const NightPerson = Named.extend({
  presence: z.enum(PRESENCES),
  hasPhone: z.boolean(),
  team: z.string().nullable(),
}).meta({ id: 'NightPerson' });
export type NightPerson = z.infer<typeof NightPerson>;

export const NightRound = z.object({
  number: z.int(),
  of: z.int(),
  isOver: z.boolean(),
  endsAt: Instant.nullable().describe('Time is then called on the games on phones.'),
});
export type NightRound = z.infer<typeof NightRound>;

export const NightView = z
  .object({
    id: Id.describe("Also its tournament's."),
    league: Id,
    name: z.string(),
    kind: z.enum(NIGHT_KINDS),
    status: z.enum(['gathering', 'running', 'finished', 'cancelled']),
    round: NightRound.nullable().describe('The latest that has started.'),
    winners: z.array(z.string()),
    door: z
      .object({
        code: z.string(),
        isOpen: z.boolean(),
        address: z
          .string()
          .nullable()
          .describe('Where phones reach the server. Null if it listens on loopback alone.'),
      })
      .nullable()
      .describe('For the host, and those who have joined.'),
    isHost: z.boolean(),
    you: NightPerson.extend({
      isCalling: z.boolean(),
      teammates: z.array(Named).describe('Of a fixed team.'),
      standing: NightStanding.nullable(),
      seat: z
        .object({
          table: NightTable,
          colour: Colour,
          role: z.enum(['spymaster', 'operative']),
          key: z
            .array(z.enum(IDENTITIES))
            .optional()
            .describe('For a spymaster with the box: row by row, the far row first.'),
        })
        .nullable(),
    }).nullable(),
  })
  .meta({ id: 'NightView' });
export type NightView = z.infer<typeof NightView>;

export const NightRoom = z.object({
  people: z.array(NightPerson).describe('In order of arrival.'),
  teams: z.array(Named.extend({ members: z.array(Named) })),
  round: z.int().describe('0 before the first.'),
  tables: z.array(NightTable),
  standings: z.array(NightStanding),
  scoring: z.record(z.enum(MIXER_SCORES), z.number()).nullable().describe('Of a mixer.'),
});
export type NightRoom = z.infer<typeof NightRoom>;

export const NightDesk = z.object({
  step: z.enum(['gather', 'make-teams', 'draw', 'start-round', 'await-results', 'none']),
  round: z.int().describe('That the step is about.'),
  format: z.enum(FORMATS),
  settings: NightSettings,
  draft: z.array(NightTable),
  wishes: z.array(
    z.object({
      kind: z.enum(WISH_KINDS),
      people: z.tuple([Named, Named]),
      isBroken: z.boolean().describe('By the draft.'),
    }),
  ),
  calls: z.array(z.object({ person: Named, table: z.int().nullable(), at: Instant })),
  removed: z.array(Named),
});
export type NightDesk = z.infer<typeof NightDesk>;

export const NightDoor = z.object({
  id: Id,
  name: z.string(),
  isOpen: z.boolean(),
  isOver: z.boolean(),
  hasJoined: z.boolean(),
});
export type NightDoor = z.infer<typeof NightDoor>;

export const NightBoards = z.object({ boards: z.array(z.object({ table: z.int(), game: GameView })) });
export type NightBoards = z.infer<typeof NightBoards>;

export const MyNights = z.object({ items: z.array(Named.extend({ isHost: z.boolean() })) });
export type MyNights = z.infer<typeof MyNights>;
