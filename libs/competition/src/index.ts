export { suggestTimes } from './availability';
export * from './formats';
export type { DraftWarning, PairingField } from './formats/format';
export { drawMixer } from './mixer/draw';
export type { DrawHints, MixerField, Wish } from './mixer/field';
export * from './mixer/simulate';
export { endingOf, scoreIn } from './mixer/standings';
export { makeTeams } from './mixer/teams';
export type { BracketSlot, Source } from './pairing/bracket';
export { pairSwiss } from './pairing/swiss';
export type { SwissField } from './pairing/swiss-field';
export { foldRatings, type RatedSide, ratingKey, ratingPoints, UNRATED } from './ratings';
export { isTimeZone } from './schedule';
export * from './side';
export { ImpossibleFormat, simulateTournament, type Simulation, type SimulationOptions } from './simulate';
export { explainPlace } from './standings/explain';
export { qualifiersOf } from './standings/qualifiers';
export { type StandingsRow, winnersAmong } from './standings/row';
export * from './tournament/automatic';
export { asOf, clockEvents, type Moment, type Outage, outagesMatterSince } from './tournament/clocks';
export type * from './tournament/commands';
export {
  awaitsNewTime,
  clockStateOf,
  closesOn,
  type Deadlines,
  deadlinesOf,
  nextDeadline,
  nextReminder,
  scheduledTime,
} from './tournament/deadlines';
export * from './tournament/decide';
export { wipedBy } from './tournament/decide-results';
export { pairingRefusal, startProblem } from './tournament/decide-rounds';
export type * from './tournament/events';
export * from './tournament/evolve';
export type { Context, Refusal } from './tournament/ledger';
export * from './tournament/plan-check';
export * from './tournament/progress';
export * from './tournament/rated-games';
export * from './tournament/result';
export { orderProblem, plannedTime, roundChanges } from './tournament/round-times';
export * from './tournament/state';
export * from './tournament/titles';
export { awaitedIn, hasWindow, isArranged, triedIn, windowOf, windowOfRound } from './tournament/windows';
