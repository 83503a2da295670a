export { readRoster, readTeams } from './read-roster';
export type * from './roster';
export { gatherTeams, PeopleIndex, squadSizeProblem } from './squads';
