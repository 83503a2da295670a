import { z } from 'zod';
import { typedText } from '../common';
import { LIMITS } from '../limits';
import { IDENTITIES, TEAMS } from './modes';

const identities = z.array(z.enum(IDENTITIES)).max(25);

export const Deal = z
  .strictObject({
    words: z.array(typedText(LIMITS.cardWordLength)).max(25),
    key: identities.optional().describe('In every mode but Duet.'),
    keys: z.strictObject({ a: identities, b: identities }).optional().describe('In Duet.'),
    first: z.enum(TEAMS),
  })
  .meta({ id: 'Deal' });
export type Deal = z.infer<typeof Deal>;

/** The secret half of a deal. */
export type Key = Pick<Deal, 'key' | 'keys'>;
