import { z } from 'zod';
import { Id, Instant, pageOf, PageQuery } from './common';
import { LIMITS } from './limits';
import { Email, Person, Session } from './people';
import { CLAIM_MAIL_STATES, LOCAL_PATH, LONGEST_LOCAL_PATH, PROVIDERS } from './sign-in-constants';

export const NextPage = z
  .string()
  .max(LONGEST_LOCAL_PATH)
  .regex(LOCAL_PATH)
  .describe('The page of this server to go on to afterwards.');

export const Provider = z.object({ id: z.enum(PROVIDERS), name: z.string() });
export type Provider = z.infer<typeof Provider>;

export const SignInOptions = z.object({
  mail: z.boolean().describe('Whether this server sends mail.'),
  providers: z.array(Provider),
});
export type SignInOptions = z.infer<typeof SignInOptions>;

export const MailedLinkRequest = z.strictObject({
  email: Email,
  purpose: z.enum(['sign-in', 'password-reset']),
  next: NextPage.optional(),
});
export type MailedLinkRequest = z.infer<typeof MailedLinkRequest>;

export const NewEmail = z.strictObject({
  email: Email,
  password: z.string().max(LIMITS.passwordLength.max).optional().describe('Needed if the account has one.'),
});
export type NewEmail = z.infer<typeof NewEmail>;

export const MySignIn = z.object({
  email: z.string().nullable(),
  confirmed: z.boolean(),
  confirmation: z
    .object({ email: z.string(), state: z.enum(['waiting', 'sent', 'failed']), at: Instant })
    .optional()
    .describe('The mail that asks to confirm the address, or a new one.'),
  hasPassword: z.boolean(),
  linked: z.array(z.object({ provider: z.enum(PROVIDERS), handle: z.string().nullable() })),
});
export type MySignIn = z.infer<typeof MySignIn>;

export const OutsideStart = z.strictObject({ provider: z.enum(PROVIDERS), next: NextPage.optional() });
export type OutsideStart = z.infer<typeof OutsideStart>;

export const OutsideAddress = z.object({ url: z.string().describe('Send the browser there.') });

export const OutsideReturn = z.strictObject({
  code: z.string().min(1).max(4000),
  state: z.string().min(1).max(200),
  iss: z.string().max(500).optional(),
});
export type OutsideReturn = z.infer<typeof OutsideReturn>;

export const OutsideOutcome = Session.partial().extend({
  outcome: z
    .enum(['signed-in', 'signed-up', 'linked', 'ask-to-merge'])
    .describe('With `ask-to-merge`, the calling guest stays, and `next` is a link to the account.'),
  provider: Provider,
  next: z.string(),
});
export type OutsideOutcome = z.infer<typeof OutsideOutcome>;

export const MailSetup = z.object({
  server: z.string().nullable().describe('The host and port of SMTP_URL, or null while mail is off.'),
  from: z.string(),
  origin: z.string().describe('Where the links in a mail lead.'),
  hasPublicUrl: z.boolean(),
});
export type MailSetup = z.infer<typeof MailSetup>;

export const TestMail = z.strictObject({ email: Email });

const ClaimMailState = z.enum(CLAIM_MAIL_STATES);

export const ClaimMailQuery = PageQuery.extend({ state: ClaimMailState.optional() });
export type ClaimMailQuery = z.infer<typeof ClaimMailQuery>;

export const ClaimMail = z.object({
  person: Person,
  team: z.object({ id: Id, name: z.string() }),
  email: z.string().nullable(),
  state: ClaimMailState,
  at: Instant.optional().describe('When it was asked for, was sent or failed.'),
  problem: z.string().optional().describe('What the mail server said at the last try.'),
});
export type ClaimMail = z.infer<typeof ClaimMail>;

export const ClaimMailPage = pageOf(ClaimMail).extend({
  counts: z.record(ClaimMailState, z.int()).describe('Of the whole roster.'),
  barred: z.enum(['mail-off', 'unconfirmed']).optional().describe('Why the caller can send none.'),
});
export type ClaimMailPage = z.infer<typeof ClaimMailPage>;

export const ClaimMailRequest = z.strictObject({
  person: Id.optional().describe('Only to this player.'),
  again: z.boolean().optional().describe('Also to those who were sent one, and have not joined.'),
});
export type ClaimMailRequest = z.infer<typeof ClaimMailRequest>;

export const ClaimMailQueued = z.object({
  queued: z.int(),
  heldBack: z.int().describe('Left out because of a rate limit. Ask again later.'),
});
export type ClaimMailQueued = z.infer<typeof ClaimMailQueued>;
