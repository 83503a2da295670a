import { z } from 'zod';
import { Id, Instant, Language, MessageData, Name } from './common';
import { fault } from './input-faults';
import { LIMITS } from './limits';

export const Person = z.object({ id: Id, name: z.string() }).meta({ id: 'Person' });
export type Person = z.infer<typeof Person>;

export const Grant = z.object({
  role: z.enum(['admin', 'organiser', 'moderator']),
  league: Id.nullable().describe('The one league in which the role holds, or null for the site.'),
});
export type Grant = z.infer<typeof Grant>;

export const Me = z.object({
  person: Person.extend({
    email: z.string().nullable(),
    guest: z.boolean(),
    grants: z.array(Grant),
    language: Language.optional().describe('Of their pages, mail and pushes, once they have one.'),
  }).nullable(),
  suspension: z
    .object({ name: z.string(), guest: z.boolean(), reason: z.string(), until: Instant.nullable() })
    .optional()
    .describe('When the cookie is that of someone suspended. `person` is null meanwhile.'),
});
export type Me = z.infer<typeof Me>;

export const OwnLanguage = z.strictObject({ language: Language });

export const Session = z.object({ token: z.string(), person: Person });
export type Session = z.infer<typeof Session>;

export const Email = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .check(z.email(fault('email')));
const { min, max } = LIMITS.passwordLength;
const Password = z.string().min(min).max(max);

export const NamedPerson = z.strictObject({ name: Name });
export type NamedPerson = z.infer<typeof NamedPerson>;

export const SignUp = z.strictObject({
  name: Name.optional().describe('Needed unless the caller is a guest, who keeps their name.'),
  email: Email,
  password: Password,
});
export type SignUp = z.infer<typeof SignUp>;

export const SignIn = z.strictObject({
  email: Email,
  password: z.string().max(max),
  merge: z
    .boolean()
    .optional()
    .describe('The calling guest becomes part of the account, with all that is theirs.'),
});
export type SignIn = z.infer<typeof SignIn>;

export const NewPassword = z.strictObject({
  current: z.string().max(max).describe('Empty for an account that has no password yet.'),
  password: Password,
});
export type NewPassword = z.infer<typeof NewPassword>;

export const LinkPurpose = z.enum([
  'device',
  'first-admin',
  'claim',
  'password-reset',
  'sign-in',
  'confirm-email',
]);
export type LinkPurpose = z.infer<typeof LinkPurpose>;

export const Link = z.object({ path: z.string().describe('Open it on this server.'), expiresAt: Instant });
export type Link = z.infer<typeof Link>;

export const LinkToken = z.strictObject({ token: z.string().min(1).max(200) });
export type LinkToken = z.infer<typeof LinkToken>;

export const DeviceLinkQuery = z.object({
  next: z
    .string()
    .max(200)
    .regex(/^\/(\w[\w/-]*)?(#[\w-]+)?$/)
    .optional()
    .describe('The page of this server that the link leads to.'),
});

const Statement = z.object({ text: z.string(), message: MessageData });

export const MergePlan = z
  .object({
    from: z.string().describe('The name of the guest or place that ends.'),
    into: z.string().describe('The name of the person who remains.'),
    keeps: z.enum(['caller', 'link']).describe('Which of the two remains.'),
    brings: z.array(Statement).describe('The places, roles and games that move.'),
    signsOut: z.int().describe('How many other browsers and tokens of `from` are signed out.'),
    obstacles: z.array(Statement).describe('With any, the merger is refused. Each says what to do.'),
  })
  .meta({ id: 'MergePlan' });
export type MergePlan = z.infer<typeof MergePlan>;

export const LinkPreview = z.object({
  purpose: LinkPurpose,
  name: z.string().nullable(),
  merge: MergePlan.optional().describe("What `merge` would do, when the link is not the caller's own."),
});
export type LinkPreview = z.infer<typeof LinkPreview>;

export const RedeemLink = LinkToken.extend({
  name: Name.optional().describe('For `first-admin`.'),
  email: Email.optional().describe('For `first-admin`.'),
  password: Password.optional().describe('For `first-admin` and `password-reset`.'),
  merge: z
    .boolean()
    .optional()
    .describe(
      "The caller and the link's person become one. Left out, the link's person replaces the caller.",
    ),
});
export type RedeemLink = z.infer<typeof RedeemLink>;

export const Redeemed = Session.extend({ next: z.string().describe('The page to go on to.') });
export type Redeemed = z.infer<typeof Redeemed>;
