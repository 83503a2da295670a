import { Ordinal } from '../common';
import { ClueCheck } from '../games/requests';
import {
  Adoption,
  BookOnClue,
  Guidance,
  GuidanceChange,
  InLeague,
  NewAdoption,
  NewRemark,
} from '../moderation/book';
import { ReviewSheet } from '../moderation/cases';
import { PastRuling, ScopeQuery } from '../moderation/precedents';
import type { RouteGroup } from './route';

const FOR_NEUTRAL_STAFF = 'For the staff whose book it is, unless their own team played in that game.';
const ADOPTING =
  'For the organisers of `league`. Overruled rulings are left out, and its own pairs and guidance stay.';

export const book = {
  'GET /games/:id/clues/:clue/review': {
    access: 'person',
    summary: 'What a moderator needs to review a clue of a finished game',
    description: '`clue` is its turn. The review itself is the command `review-clue`.',
    params: { clue: Ordinal },
    answer: ReviewSheet,
  },
  'POST /games/:id/precedent-checks': {
    access: 'person',
    summary: 'Ask privately what the book says of a clue on this board',
    description: 'For those who give clues in the game, and its moderators.',
    body: ClueCheck,
    answer: BookOnClue,
  },
  'POST /precedents/:id/overrule': {
    access: 'person',
    summary: 'Overrule a ruling. It stays in the book, marked as such',
    description: FOR_NEUTRAL_STAFF,
    body: NewRemark,
    answer: PastRuling,
  },
  'POST /precedents/:id/annotations': {
    access: 'person',
    summary: 'Annotate a ruling',
    description: FOR_NEUTRAL_STAFF,
    body: NewRemark,
    answer: PastRuling,
  },
  'DELETE /precedents/remarks/:id': {
    access: 'person',
    summary: 'Take back an annotation or an overruling',
    description: FOR_NEUTRAL_STAFF,
  },
  'GET /precedents/guidance': {
    access: 'anyone',
    summary: 'How a league applies each rule',
    query: ScopeQuery,
    answer: Guidance,
  },
  'PUT /precedents/guidance': {
    access: 'person',
    summary: 'Write or remove the guidance for one rule',
    description: 'For the staff of that league.',
    body: GuidanceChange,
  },
  'GET /precedents/export.json': {
    access: 'anyone',
    summary: "A league's guidance, pairs and latest 2,000 rulings, as a file that another can start from",
    query: InLeague,
    file: ['application/json'],
  },
  'GET /precedents/export.csv': {
    access: 'anyone',
    summary: 'The same, for a spreadsheet',
    query: InLeague,
    file: ['text/csv'],
  },
  'POST /precedents/adoptions': {
    access: 'person',
    summary: "Copy another league's book into a league's own",
    description: ADOPTING,
    body: NewAdoption,
    answer: Adoption,
  },
  'POST /precedents/imports': {
    access: 'person',
    summary: "Copy an exported book into a league's own",
    description: ADOPTING,
    query: InLeague,
    upload: 'A book as JSON, of up to 4 MB.',
    answer: Adoption,
  },
} as const satisfies RouteGroup;
