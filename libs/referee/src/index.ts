export { MAX_CLUE_FILE_BYTES, readClueFile, type ClueFileLine } from './clue-file';
export { createReferee } from './referee';
export type { ClueQuestion, Finding, Glossary, Judgement, Precedent, Referee, RefereeOptions } from './types';
