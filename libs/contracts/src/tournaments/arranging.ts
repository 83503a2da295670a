import { z } from 'zod';
import { Id, Instant, Note, NoteHidden } from '../common';
import { LEAGUE_LIMITS } from '../leagues/constants';
import { TeamRef } from '../leagues/league';
import { Person } from '../people';
import { MatchView } from './match';
import { NextStepView } from './tournament';

const TimeOfDay = z.iso.time({ precision: -1 });

export const Availability = z
  .strictObject({
    timeZone: z.string().max(64).describe('An IANA name. The times and dates are on its wall clock.'),
    weekly: z
      .array(
        z.strictObject({
          day: z.int().min(1).max(7).describe('Monday is 1.'),
          from: TimeOfDay,
          until: TimeOfDay.describe('If it is not after `from`, it is on the next day.'),
        }),
      )
      .max(LEAGUE_LIMITS.usualTimes),
    away: z
      .array(z.strictObject({ from: z.iso.date(), until: z.iso.date().describe('The last day away.') }))
      .max(LEAGUE_LIMITS.spellsAway),
  })
  .meta({ id: 'Availability' });
export type Availability = z.infer<typeof Availability>;

export const MyAvailability = z.object({ availability: Availability.nullable() });

export const NewThreadMessage = z.strictObject({
  id: Id.describe('Made by the sender. The same again adds nothing.'),
  text: Note,
});
export type NewThreadMessage = z.infer<typeof NewThreadMessage>;

export const AttendanceAnswer = z.strictObject({
  startsAt: Instant.describe("The match's time, or a slot on offer."),
  can: z.boolean(),
});
export type AttendanceAnswer = z.infer<typeof AttendanceAnswer>;

export const Arrangement = z.object({
  teams: z
    .array(
      TeamRef.extend({
        timeZone: z.string().describe("Its captain's, or else a player's, or else the league's."),
        told: z.int().describe('How many of its players have said when they are usually free.'),
        triedAt: Instant.nullable().describe(
          'From when it counts as having tried. That may be still to come.',
        ),
      }),
    )
    .describe('Home first.'),
  suggestions: z.array(
    z.object({
      startsAt: Instant,
      free: z.array(z.int()).describe('Players who are usually free, home first.'),
    }),
  ),
  attendance: z
    .array(AttendanceAnswer.extend({ person: Person, team: Id }))
    .describe("Of the caller's own team. Staff get both."),
  thread: z.array(
    z.object({
      id: Id,
      at: Instant,
      author: Person,
      team: Id.nullable(),
      text: z.string(),
      noteHidden: NoteHidden,
    }),
  ),
});
export type Arrangement = z.infer<typeof Arrangement>;

export const WEEK_STATES = ['disputed', 'unarranged', 'offered', 'agreed', 'playing', 'played'] as const;

export const TournamentWeek = z.object({
  id: Id,
  name: z.string(),
  progress: z.string(),
  next: NextStepView,
  decisions: z.array(MatchView).describe('Matches that are stalled, or await a choice or a new time.'),
  matches: z.array(
    z.object({
      match: MatchView,
      state: z.enum(WEEK_STATES),
      silent: z.array(TeamRef).describe('The teams that owe an offer or an answer.'),
      remindedAt: Instant.nullable().describe('By an organiser.'),
    }),
  ),
});
export type TournamentWeek = z.infer<typeof TournamentWeek>;

export const WeekQuery = z.object({ tournament: Id.optional() });
export const LeagueWeek = z.object({ tournaments: z.array(TournamentWeek).describe('Those under way.') });
export type LeagueWeek = z.infer<typeof LeagueWeek>;
