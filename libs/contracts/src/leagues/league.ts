import { z } from 'zod';
import { Id, Instant, Language, Name, PageQuery, typedText } from '../common';
import { PackChoice } from '../games/commands';
import { Ruleset, RulesetChanges } from '../games/ruleset';
import { fault } from '../input-faults';
import { Email, Link, Person } from '../people';
import { LEAGUE_LIMITS, SQUAD_ROLES } from './constants';
import { LEAGUE_PRESETS } from './presets';
import { RosterRules } from './roster-rules';

/** The name of a league, team, tournament or stage. */
export const Title = typedText(LEAGUE_LIMITS.nameLength);

const LEAGUE_MODES = ['classic', 'pictures', 'family'] as const;

export const SearchQuery = PageQuery.extend({
  q: z.string().max(100).optional().describe('Part of a name.'),
});
export type SearchQuery = z.infer<typeof SearchQuery>;

export const LeagueListQuery = SearchQuery.extend({ list: z.enum(['all', 'mine']).default('all') });
export type LeagueListQuery = z.infer<typeof LeagueListQuery>;

export const Description = z
  .string()
  .trim()
  .max(LEAGUE_LIMITS.descriptionLength)
  .refine((text) => !text.includes('\0') && !/\p{Cs}/u.test(text), fault('notText'));

export const LeagueChanges = z
  .strictObject({
    name: Title,
    description: Description,
    visibility: z.enum(['public', 'private']),
    timeZone: z.string().max(64).describe('An IANA name, such as Europe/Berlin.'),
    language: Language.describe("Of its posts and invitations. A new league has its request's."),
    mode: z.enum(LEAGUE_MODES),
    pack: PackChoice.nullable().describe("Null for the mode's own pack."),
    preset: z.enum(LEAGUE_PRESETS),
    rules: RulesetChanges.describe('On top of the preset. It replaces the earlier changes.'),
  })
  .partial();
export type LeagueChanges = z.infer<typeof LeagueChanges>;

export const NewLeague = LeagueChanges.required({ name: true });
export type NewLeague = z.infer<typeof NewLeague>;

export const TeamRef = z.object({ id: Id, name: z.string() }).meta({ id: 'TeamRef' });
export type TeamRef = z.infer<typeof TeamRef>;

export const LeagueRef = z.object({ id: Id, name: z.string(), timeZone: z.string() });
export type LeagueRef = z.infer<typeof LeagueRef>;

export const LeagueSummary = LeagueRef.extend({
  description: z.string(),
  visibility: z.enum(['public', 'private']),
  teams: z.int(),
  tournaments: z.int(),
  createdAt: Instant,
}).meta({ id: 'LeagueSummary' });
export type LeagueSummary = z.infer<typeof LeagueSummary>;

export const StaffRole = z.enum(['organiser', 'moderator']);
export type StaffRole = z.infer<typeof StaffRole>;

export const LeagueViewer = z.object({
  organiser: z.boolean().describe('Also true for an admin of the site.'),
  moderator: z.boolean().describe('Also true for an organiser.'),
  team: TeamRef.extend({ role: z.enum(SQUAD_ROLES) }).nullable(),
});
export type LeagueViewer = z.infer<typeof LeagueViewer>;

export const LeagueView = LeagueSummary.extend({
  language: Language,
  mode: z.enum(LEAGUE_MODES),
  pack: PackChoice.nullable(),
  preset: z.enum(LEAGUE_PRESETS),
  ruleChanges: RulesetChanges,
  rules: Ruleset,
  rosterRules: RosterRules,
  awaitingApproval: z
    .object({ rosterChanges: z.int(), pool: z.int() })
    .optional()
    .describe('For organisers.'),
  staff: z.array(Person.extend({ role: StaffRole })),
  you: LeagueViewer,
  calendarPath: z
    .string()
    .describe("In a private league it holds the caller's own key. Takes CalendarQuery."),
  signUps: z.object({ path: z.string().nullable(), pending: z.int() }).optional().describe('For organisers.'),
}).meta({ id: 'LeagueView' });
export type LeagueView = z.infer<typeof LeagueView>;

export const NewStaff = z.union(
  [
    z.strictObject({ role: StaffRole, person: Id }),
    z.strictObject({ role: StaffRole, email: Email.describe('Of an account on this server.') }),
    z.strictObject({ role: StaffRole, name: Name.describe('Makes a new person, with a link to hand them.') }),
  ],
  { error: fault('staff') },
);
export type NewStaff = z.infer<typeof NewStaff>;

export const StaffAdded = z.object({ league: LeagueView, person: Id, link: Link.optional() });
export type StaffAdded = z.infer<typeof StaffAdded>;

/** A player's place was opened on a device. Newest first. */
export const DeviceNotice = z.object({
  person: Person,
  team: TeamRef,
  at: Instant,
  number: z.int().describe("1 for the player's first device."),
});
export type DeviceNotice = z.infer<typeof DeviceNotice>;

export const CalendarQuery = z.object({
  team: Id.optional(),
  tournament: Id.optional(),
  key: z.string().max(200).optional(),
});
export type CalendarQuery = z.infer<typeof CalendarQuery>;
