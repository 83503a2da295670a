export { authorityOf, moderates, tookPart } from './authority';
export { waitsIn, type Wait } from './awaited';
export { mergeClash } from './commands/merge';
export { appealDeadline, nextDeadline, uncreditedSince } from './clock';
export { hasDecided, isRecused } from './commands/cases';
export { barFromResult } from './commands/reviews';
export { barFromPlace } from './commands/seats';
export { createGame, type Opening } from './commands/create';
export { dealKey, dealProblem } from './deal';
export { decide } from './decide';
export { SYSTEM } from './decision';
export type { Actor, Command, Context, FreshDeal, GameDecision, InternalOrder } from './decision';
export { isPublic, type GameEvent } from './events';
export { findingView, type StoredFinding } from './findings';
export {
  agentsLeft,
  holdsKey,
  isPlayer,
  isPlaying,
  otherTeam,
  seatOf,
  squadOf,
  teamLabel,
  uncoveredCards,
} from './game';
export type { Fixture, Game, Seat, Settings, Setup, Squad } from './game';
export { expectedAt, hosts, isAdmitted, succession, type Hosting } from './hosting';
export { nextTable } from './next-table';
export { rotateSpymasters } from './seating';
export { upcastFinding, type FindingV1 } from './old-findings';
export { playRecord, type RecordFault } from './records/play-record';
export { recordOf } from './records/record-of';
export type { Secrets } from './secrets';
export { EMPTY_STATE, evolve, fold, type GameState } from './state';
export { isGuessing, mayMove } from './turns/whose-move';
export { audienceOf, delayedState, delayHistory, watchesLate, type Audience } from './views/audience';
export { BOT_NAME, peopleIn, summaryOf, teamName, type NameOf } from './views/public-parts';
export { gameAtVersion, replayOf, timelineOf, type Moment } from './views/timeline';
export { privateVersionOf, sharedAudience, viewOf } from './views/view';
export { ViewWriter } from './views/view-writer';
