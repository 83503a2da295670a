import { z } from 'zod';
import { ALLOWANCES, CLUE_RULES } from '../clue-rules';
import { Id, Instant, Note, NoteHidden, PageQuery, typedText } from '../common';
import { ClueCount, ClueWord } from '../games/commands';
import { Appeal, Review, Ruling } from '../games/view';
import { fault } from '../input-faults';
import { LIMITS } from '../limits';
import { Person } from '../people';

const CardWord = typedText(LIMITS.cardWordLength);
const rule = z.enum(CLUE_RULES);

export const ScopeQuery = z.object({ league: Id.optional() });
export type ScopeQuery = z.infer<typeof ScopeQuery>;

export const SearchText = typedText(100).optional();

export const PairQuery = PageQuery.extend({ ...ScopeQuery.shape, q: SearchText });
export type PairQuery = z.infer<typeof PairQuery>;

export const PrecedentQuery = PairQuery.extend({
  rule: rule.optional(),
  verdict: Ruling.shape.verdict.optional(),
});
export type PrecedentQuery = z.infer<typeof PrecedentQuery>;

export const Remark = z.object({
  id: Id.optional().describe('By which to take it back. A review that overrules has none.'),
  at: Instant,
  by: Person.nullable(),
  note: z.string().optional(),
});
export type Remark = z.infer<typeof Remark>;

/** A moderator's ruling on a clue. It enters the book when its game is over. */
export const PastRuling = z
  .object({
    id: Id,
    game: Id.optional().describe('Absent from a ruling that came from another book.'),
    at: Instant,
    clue: z.string(),
    count: ClueCount.optional(),
    words: z.array(z.string()).describe('The cards that the referee named.'),
    ruling: Ruling.extend({ rule: Review.shape.rule.describe('A review may name none.') }),
    by: Person.nullable(),
    note: z.string().optional(),
    appeal: Appeal.shape.outcome.describe('Of a decided appeal about this clue.'),
    reviewed: z.literal(true).optional().describe('It was made after the game.'),
    source: z.string().optional().describe('The league whose book it came from.'),
    overruled: Remark.optional(),
    annotations: z.array(Remark).optional(),
  })
  .meta({ id: 'PastRuling' });
export type PastRuling = z.infer<typeof PastRuling>;

export const NewCluePair = z.strictObject({
  league: Id.optional(),
  clue: ClueWord,
  word: CardWord,
  verdict: z.enum(['allowed', 'banned']),
  rule: rule.optional().describe('That a banned pair breaks.'),
  note: Note.optional(),
});
export type NewCluePair = z.infer<typeof NewCluePair>;

export const CluePair = z
  .object({
    id: Id,
    at: Instant,
    clue: z.string(),
    word: z.string(),
    verdict: NewCluePair.shape.verdict,
    rule: rule.optional(),
    note: z.string().optional(),
    noteHidden: NoteHidden,
    by: Person,
  })
  .meta({ id: 'CluePair' });
export type CluePair = z.infer<typeof CluePair>;

export const ClueTrial = z.strictObject({
  clue: ClueWord,
  board: z.array(CardWord).min(1).max(25),
  language: z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}$/i, fault('language'))
    .optional(),
  allow: z.array(z.enum(ALLOWANCES)).max(ALLOWANCES.length).optional(),
  league: Id.optional().describe("Applies this league's pairs, and not those of casual games."),
});
export type ClueTrial = z.infer<typeof ClueTrial>;
