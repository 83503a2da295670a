export { cluePositions, type CluePosition } from './positions';
export { NO_PULL, pullOf, type WordModel } from './pull';
export { isSolved, markOf, puzzleAt, puzzleClues, streakOf, type PuzzlePosition } from './puzzle';
export { storyOf, type Story } from './story';
export { alternativesIn, studyWords, whyUnread } from './study';
export { trendsOf } from './trends';
export { scoreTry } from './tries';
export { isAgentOf } from './turns';

/** Raise it whenever the same game would get another analysis. A stored one is then made again when next opened. */
export const ANALYSIS_VERSION = 1;
