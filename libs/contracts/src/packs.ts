import { z } from 'zod';
import { Id, Name, typedText } from './common';
import { FileAccount, FileQuery } from './files';
import { Card } from './games/view';
import { fault } from './input-faults';
import { LIMITS } from './limits';
import { PACK_KINDS, PACK_LIMITS } from './packs-limits';

const Prose = typedText(PACK_LIMITS.descriptionLength);
const OptionalProse = z.union([z.literal(''), Prose]).default('');
const TeamNames = z.strictObject({ red: Name, blue: Name });

const Language = z.string().regex(/^[a-z]{2,3}(-[A-Za-z]{4})?(-([A-Za-z]{2}|\d{3}))?$/, fault('language'));

export const DraftCard = z.strictObject({
  word: typedText(LIMITS.cardWordLength).optional().describe("The word, or a picture's caption."),
  picture: z.string().max(200).optional().describe('The path that an upload answered with.'),
  description: Prose.optional().describe("What a picture with no caption shows, for those who can't see it."),
});
export type DraftCard = z.infer<typeof DraftCard>;

export const PackCards = z.strictObject({
  kind: z.enum(PACK_KINDS),
  cards: z.array(DraftCard).max(2 * PACK_LIMITS.cards.words.most),
  language: Language.default('en'),
});
export type PackCards = z.infer<typeof PackCards>;

export const PackContent = PackCards.extend({
  name: Name,
  description: OptionalProse,
  credit: OptionalProse,
  teamNames: TeamNames.optional(),
  shared: z.boolean().default(false).describe('Anyone who has its link may see, copy and play it.'),
  revision: z
    .int()
    .optional()
    .describe('The one that was edited. Saving is refused if there is a newer one.'),
});
export type PackContent = z.infer<typeof PackContent>;

export const NewPack = PackContent.omit({ revision: true }).extend({
  id: Id.optional().describe(
    'Made by the client. Sent again, it saves over the same pack and makes no second one.',
  ),
  league: Id.optional().describe("Makes it that league's, for its organisers to manage."),
});
export type NewPack = z.infer<typeof NewPack>;

export const PackListQuery = z.object({
  league: Id.optional().describe('Of the packs of leagues, only those of this one.'),
});
export type PackListQuery = z.infer<typeof PackListQuery>;

export const PackSummary = z
  .object({
    id: z.string(),
    name: z.string(),
    description: z.string(),
    language: z.string(),
    kind: z.enum(PACK_KINDS),
    size: z.int(),
    credit: z.string(),
    source: z.enum(['built-in', 'person', 'league']),
    league: Id.optional().describe('For those who may edit it.'),
    shared: z.boolean(),
    editable: z.boolean(),
    sample: z.array(Card).describe('Its first few cards.'),
  })
  .meta({ id: 'PackSummary' });
export type PackSummary = z.infer<typeof PackSummary>;

export const PackView = PackSummary.extend({
  cards: z.array(DraftCard),
  teamNames: TeamNames.optional(),
  revision: z.int(),
}).meta({ id: 'PackView' });
export type PackView = z.infer<typeof PackView>;

const findings = {
  duplicates: z.array(z.string()).describe('What came more than once, and was merged.'),
  problems: z.array(z.string()),
};

export const WordListQuery = FileQuery.extend({
  language: Language.optional().describe('The one in which two spellings are judged to be one word.'),
});

export const WordList = FileAccount.extend({ words: z.array(z.string()), ...findings });
export type WordList = z.infer<typeof WordList>;

export const PackPreview = z.object({ cards: z.array(DraftCard), ...findings });
export type PackPreview = z.infer<typeof PackPreview>;

export const StoredPicture = z.object({ picture: z.string().describe('Its path on this server.') });
export type StoredPicture = z.infer<typeof StoredPicture>;
