import { LEAGUE_LIMITS, message, type RosterPreview } from '@tradecraft/contracts';
import {
  PeopleIndex,
  type RosterPlayer,
  type RosterTeam,
  type RowMessage,
  squadSizeProblem,
} from '@tradecraft/roster';
import { foldWord } from '@tradecraft/words';
import type { Team } from '../squads';

type MergedTeam = RosterPreview['teams'][number];
export type MergedRoster = Pick<RosterPreview, 'teams' | 'newTeams' | 'newPlayers'> & {
  problems: RowMessage[];
};

function withCaptain(players: RosterPlayer[]): RosterPlayer[] {
  if (players.some(({ role }) => role === 'captain')) return players;
  const first = players.find(({ role }) => role === 'player') ?? players[0];
  return players.map((player) => (player === first ? { ...player, role: 'captain' } : player));
}

/** The league's teams as they stand, against which rows are told to be new, known or in conflict. */
export class CurrentRoster {
  private readonly byName: Map<string, Team>;
  private readonly people: PeopleIndex<{ name: string; email: string | null; person: string; team: Team }>;

  constructor(
    readonly teams: Team[],
    readonly nameOf: (person: string) => string,
  ) {
    this.byName = new Map(teams.map((team) => [foldWord(team.name), team]));
    this.people = new PeopleIndex(
      teams.flatMap((team) =>
        team.members.flatMap(({ person, email, listed_as }) =>
          [nameOf(person), listed_as].map((name) => ({ name, email, person, team })),
        ),
      ),
    );
  }

  named(name: string): Team | undefined {
    return this.byName.get(foldWord(name));
  }

  /** What adding these teams would do. Players that the league already has stay as they are. */
  merge(teams: RosterTeam[], earlier: RowMessage[] = []): MergedRoster {
    const problems = [...earlier];
    const merged = teams.map((team) => this.mergeTeam(team, problems));
    const newTeams = merged.filter(({ isNew }) => isNew).length;
    const [count, limit] = [this.teams.length + newTeams, LEAGUE_LIMITS.teams];
    if (count > limit)
      problems.push({ row: 0, message: message('file.roster.tooManyInLeague', { count, limit }) });
    const newPlayers = merged.flatMap(({ players }) => players).filter(({ isNew }) => isNew).length;
    return { teams: merged, problems: problems.sort((a, b) => a.row - b.row), newTeams, newPlayers };
  }

  private mergeTeam({ name, row, players: listed }: RosterTeam, problems: RowMessage[]): MergedTeam {
    const team = this.named(name);
    const players = (team ? listed : withCaptain(listed)).map((player) => {
      const known = this.people.find(player);
      if (known && known.team !== team) {
        const key = known.email && player.email ? 'playsElsewhere' : 'playsElsewhereOrNamesake';
        const about = { player: player.name, team: known.team.name };
        problems.push({ row: player.row, message: message(`file.roster.${key}`, about) });
      }
      return { ...player, isNew: !known || known.team !== team };
    });
    const problem = squadSizeProblem(
      name,
      (team?.members.length ?? 0) + players.filter(({ isNew }) => isNew).length,
    );
    if (problem) problems.push({ row, message: problem });
    return { name: team?.name ?? name, isNew: !team, players };
  }
}
