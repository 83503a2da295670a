import { z } from 'zod';
import { CLUE_RULES } from '../clue-rules';
import { Id, Instant, Note, typedText } from '../common';
import { ClueCount, ClueWord } from '../games/commands';
import { Review } from '../games/view';
import { LEAGUE_LIMITS } from '../leagues/constants';
import { LIMITS } from '../limits';
import { MODERATION_LIMITS } from './constants';
import { CluePair, NewCluePair, PastRuling } from './precedents';

const rule = z.enum(CLUE_RULES);

export const InLeague = z.object({ league: Id });

export const NewRemark = z.strictObject({ note: Note });

export const Guidance = z.partialRecord(rule, Note).describe('How the league applies each rule.');
export type Guidance = z.infer<typeof Guidance>;

export const GuidanceChange = z.strictObject({
  league: Id,
  rule,
  text: Note.optional().describe('Left out, the guidance for that rule is removed.'),
});
export type GuidanceChange = z.infer<typeof GuidanceChange>;

/** What stands in the book on one clue, with the words that are uncovered. */
export const BookOnClue = z.object({ rulings: z.array(PastRuling), pairs: z.array(CluePair) });
export type BookOnClue = z.infer<typeof BookOnClue>;

export const Book = z
  .object({
    league: typedText(LEAGUE_LIMITS.nameLength),
    guidance: Guidance,
    pairs: z.array(NewCluePair.omit({ league: true })).max(LIMITS.pairsPerScope),
    rulings: z
      .array(
        Review.extend({
          at: Instant.min(0).max(1e13),
          clue: ClueWord,
          count: ClueCount.optional(),
          words: z.array(NewCluePair.shape.word).max(25),
          note: Note.optional(),
          annotations: z.array(z.string()).optional(),
          overruled: z.object({ at: Instant, note: z.string().optional() }).optional(),
        }),
      )
      .max(MODERATION_LIMITS.rulingsPerBook),
  })
  .meta({ id: 'Book' });
export type Book = z.infer<typeof Book>;

export const NewAdoption = z.strictObject({ league: Id, from: Id });

export const Adoption = z
  .object({ rulings: z.int(), pairs: z.int(), guidance: z.int() })
  .describe('How many of each were added.');
export type Adoption = z.infer<typeof Adoption>;
