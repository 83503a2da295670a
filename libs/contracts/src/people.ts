import { z } from 'zod';
import { Id, Instant, Name } from './common';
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
  }).nullable(),
});
export type Me = z.infer<typeof Me>;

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

export const SignIn = z.strictObject({ email: Email, password: z.string().max(max) });
export type SignIn = z.infer<typeof SignIn>;

export const NewPassword = z.strictObject({ current: z.string().max(max), password: Password });
export type NewPassword = z.infer<typeof NewPassword>;

export const LinkPurpose = z.enum(['device', 'first-admin', 'claim', 'password-reset']);
export type LinkPurpose = z.infer<typeof LinkPurpose>;

export const Link = z.object({ path: z.string().describe('Open it on this server.'), expiresAt: Instant });
export type Link = z.infer<typeof Link>;

export const LinkToken = z.strictObject({ token: z.string().min(1).max(200) });
export type LinkToken = z.infer<typeof LinkToken>;

export const LinkPreview = z.object({ purpose: LinkPurpose, name: z.string().nullable() });
export type LinkPreview = z.infer<typeof LinkPreview>;

export const RedeemLink = LinkToken.extend({
  name: Name.optional().describe('For `first-admin`.'),
  email: Email.optional().describe('For `first-admin`.'),
  password: Password.optional().describe('For `first-admin` and `password-reset`.'),
});
export type RedeemLink = z.infer<typeof RedeemLink>;

export const Redeemed = Session.extend({ next: z.string().describe('The page to go on to.') });
export type Redeemed = z.infer<typeof Redeemed>;
