import { z } from 'zod';
import { Id, Instant, Name } from '../common';
import { FileAccount, FileQuery } from '../files';
import { COLUMN_USES } from '../files-constants';
import { fault } from '../input-faults';
import { Email, Link, Person } from '../people';
import { LEAGUE_LIMITS, SQUAD_ROLES } from './constants';
import { LeagueRef, SearchQuery, TeamRef, Title } from './league';
import { PoolMember } from './pool';

const role = z.enum(SQUAD_ROLES);
const { squad, smallestSquad } = LEAGUE_LIMITS;
const TOO_SMALL = fault('smallSquad');

export const TeamMember = Person.extend({
  role,
  email: z.string().nullable().optional().describe('For organisers.'),
  claim: z
    .enum(['no-link', 'link-out', 'claimed'])
    .optional()
    .describe("For staff, and for the team's own players."),
  erased: z.literal(true).optional().describe('The place of someone erased, which nobody can claim.'),
});
export type TeamMember = z.infer<typeof TeamMember>;

export const LeagueTeam = TeamRef.extend({ league: Id, members: z.array(TeamMember) }).meta({
  id: 'LeagueTeam',
});
export type LeagueTeam = z.infer<typeof LeagueTeam>;

export const NewMember = z.strictObject({
  name: Name,
  email: Email.optional(),
  role: role.default('player'),
});
export type NewMember = z.infer<typeof NewMember>;

export const NewTeam = z.strictObject({
  name: Title,
  players: z
    .array(NewMember)
    .min(smallestSquad, TOO_SMALL)
    .max(squad)
    .describe('The first is captain unless another is.'),
});
export type NewTeam = z.infer<typeof NewTeam>;

export const TeamChanges = z.strictObject({ name: Title });
export type TeamChanges = z.infer<typeof TeamChanges>;

export const MemberChanges = z.strictObject({
  role: role.optional(),
  team: Id.optional().describe('A transfer.'),
  email: Email.optional().describe('Where their claim link is mailed.'),
});
export type MemberChanges = z.infer<typeof MemberChanges>;

export const ClaimLink = Link.extend({ person: Person, team: TeamRef, email: z.string().nullable() });
export type ClaimLink = z.infer<typeof ClaimLink>;

export const ClaimLinksRequest = z.strictObject({
  team: Id.optional(),
  replace: z.boolean().default(false).describe('Also for players whose link is out, which is then revoked.'),
});
export type ClaimLinksRequest = z.infer<typeof ClaimLinksRequest>;

/** New links for the unclaimed places. They can't be read again. */
export const ClaimLinks = z.object({ items: z.array(ClaimLink) });
export type ClaimLinks = z.infer<typeof ClaimLinks>;

export const RosterProblem = z.object({
  row: z.int().describe('0 for the file as a whole.'),
  message: z.string(),
});
export type RosterProblem = z.infer<typeof RosterProblem>;

export const RosterQuery = FileQuery.extend({
  columns: z
    .string()
    .max(4000)
    .transform((uses) => uses.split(',').map((use) => use.trim() || undefined))
    .pipe(z.array(z.enum(COLUMN_USES).optional()))
    .optional()
    .describe(
      'What each column holds, from the left, as in `ignored,team,,players`. A blank keeps the guess.',
    ),
  headingRow: z.coerce
    .number()
    .int()
    .min(0)
    .optional()
    .describe('Overrides the guess. 0 if there are no headings.'),
});

export const RosterPreview = FileAccount.extend({
  headingRow: z.int().describe('0 if there is none.'),
  columns: z.array(
    z.object({
      heading: z.string(),
      sample: z.string().describe('Its first cell that holds something.'),
      use: z.enum(COLUMN_USES),
      of: z.int().optional().describe('The column, from 0, that names the player whom it describes.'),
    }),
  ),
  notes: z.array(RosterProblem).describe('Guesses that are worth a look, and stop nothing.'),
  teams: z.array(
    z.object({
      name: z.string(),
      isNew: z.boolean(),
      players: z.array(
        z.object({ row: z.int(), name: z.string(), email: z.string().optional(), role, isNew: z.boolean() }),
      ),
    }),
  ),
  problems: z.array(RosterProblem).describe('With any, nothing is imported.'),
  newTeams: z.int(),
  newPlayers: z.int(),
});
export type RosterPreview = z.infer<typeof RosterPreview>;

export const NewTeamSignUp = z.strictObject({
  name: Title,
  email: Email.optional().describe("The sender's, who becomes the captain."),
  teammates: z
    .array(NewMember)
    .min(smallestSquad - 1, TOO_SMALL)
    .max(squad - 1),
});
export type NewTeamSignUp = z.infer<typeof NewTeamSignUp>;

const SignUpStatus = z.enum(['pending', 'approved', 'declined']);

export const TeamSignUp = z.object({
  id: Id,
  name: z.string(),
  captain: Person.extend({ email: z.string().nullable() }),
  teammates: z.array(z.object({ name: z.string(), email: z.string().optional(), role })),
  status: SignUpStatus,
  createdAt: Instant,
});
export type TeamSignUp = z.infer<typeof TeamSignUp>;

export const SignUpListQuery = SearchQuery.extend({ status: SignUpStatus.default('pending') });
export type SignUpListQuery = z.infer<typeof SignUpListQuery>;

export const SignUpDecision = z.strictObject({ approve: z.boolean() });
export type SignUpDecision = z.infer<typeof SignUpDecision>;

export const SignUpForm = z.object({
  league: LeagueRef.extend({ description: z.string() }),
  yours: TeamSignUp.nullable().describe("The caller's latest."),
  team: TeamRef.optional().describe('The team that the caller plays for in this league.'),
  pool: z.object({ yours: PoolMember.nullable() }).optional().describe('If people may sign up alone.'),
  closed: z
    .literal(true)
    .optional()
    .describe('The link takes no more sign-ups. Only those who sent one get this far.'),
});
export type SignUpForm = z.infer<typeof SignUpForm>;

export const SignUpToken = z.string().regex(/^[\w-]{1,100}$/);
