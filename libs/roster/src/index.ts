export { readRoster } from './read-roster';
export type * from './roster';
export { gatherTeams, isSamePerson, PeopleIndex, squadSizeProblem } from './squads';
