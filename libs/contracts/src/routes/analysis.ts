import {
  ClueToTry,
  GameAnalysis,
  GameStory,
  Highlights,
  NewTry,
  PictureQuery,
  ScoredTry,
  Trends,
  TriedClue,
  Tries,
} from '../analysis/analysis';
import { Puzzle, PuzzleGuess } from '../analysis/puzzles';
import type { RouteGroup } from './route';

const ONCE_PUBLIC = "Refused for every caller until the game's end is public.";

export const analysis = {
  'GET /games/:id/analysis': {
    access: 'anyone',
    summary: "A finished game's chances, each clue's pull, and other clues that were there",
    description: `${ONCE_PUBLIC} The first call queues the word model's part: ask again while there is \`waiting\`.`,
    answer: GameAnalysis,
  },
  'GET /games/:id/story': {
    access: 'anyone',
    summary: 'The chances, turning points and best clue alone, which queue nothing',
    description: ONCE_PUBLIC,
    answer: GameStory,
  },
  'POST /games/:id/clue-previews': {
    access: 'anyone',
    summary: "Try a clue in the position of one of the game's own",
    description: ONCE_PUBLIC,
    body: ClueToTry,
    answer: TriedClue,
  },
  'GET /games/:id/tries': {
    access: 'anyone',
    summary: "The caller's tries at guessing along, each with what others picked",
    description: ONCE_PUBLIC,
    answer: Tries,
  },
  'POST /games/:id/tries': {
    access: 'anyone',
    summary: 'Guess along with one clue',
    description: `${ONCE_PUBLIC} A person's first try is kept, and is the answer from then on. A visitor's is only scored.`,
    body: NewTry,
    answer: ScoredTry,
  },
  'GET /games/:id/picture.png': {
    access: 'anyone',
    summary: "The picture that a game's link unfurls with",
    description: "It is always a visitor's view.",
    query: PictureQuery,
    file: ['image/png'],
  },
  'GET /players/:id/trends': {
    access: 'anyone',
    summary: "A player's latest games in figures, for each role",
    answer: Trends,
  },
  'GET /puzzle': {
    access: 'anyone',
    summary: "Today's puzzle, as far as the caller has got",
    answer: Puzzle,
  },
  'POST /puzzles/:id/guesses': {
    access: 'person',
    summary: 'Pick a card in the daily puzzle. The same card again changes nothing',
    body: PuzzleGuess,
    answer: Puzzle,
  },
} as const satisfies RouteGroup;

export const highlights = {
  'GET /tournaments/:id/highlights': {
    access: 'anyone',
    summary: "A tournament's best clues and closest games",
    description:
      'It queues the games that are not analysed yet: ask again while `analysed` is below `games`.',
    answer: Highlights,
  },
} as const satisfies RouteGroup;
