import { HOUR_MS } from '../durations';

export const LEAGUE_LIMITS = {
  teams: 1024,
  entrants: 512,
  squad: 20,
  /** A spymaster and an operative. */
  smallestSquad: 2,
  rosterBytes: 2 * 1024 * 1024,
  rosterRows: 12_000,
  nameLength: 60,
  descriptionLength: 2000,
  staff: 200,
  rolesOfOnePerson: 100,
  tournaments: 500,
  stages: 4,
  groups: 128,
  swissRounds: 30,
  bestOf: 9,
  matchesInStage: 5000,
  forbiddenPairs: 2000,
  breaks: 50,
  /** 90 days. */
  windowMinutes: 129_600,
  slotsInOffer: 8,
  /** An organiser's second reminder of a match within this time sends nothing. */
  betweenRemindersMs: HOUR_MS,
  usualTimes: 28,
  spellsAway: 26,
  threadMessages: 500,
  pendingSignUps: 1024,
} as const;

export const SQUAD_ROLES = ['captain', 'player', 'substitute'] as const;
export type SquadRole = (typeof SQUAD_ROLES)[number];
