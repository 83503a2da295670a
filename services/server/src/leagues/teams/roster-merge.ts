import { LEAGUE_LIMITS, type RosterPreview, type RosterProblem } from '@tradecraft/contracts';
import { PeopleIndex, type RosterPlayer, type RosterTeam, squadSizeProblem } from '@tradecraft/roster';
import { foldWord } from '@tradecraft/words';
import type { Team } from '../squads';

type MergedTeam = RosterPreview['teams'][number];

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
  merge(teams: RosterTeam[], earlier: RosterProblem[] = []): RosterPreview {
    const problems = [...earlier];
    const merged = teams.map((team) => this.mergeTeam(team, problems));
    const newTeams = merged.filter(({ isNew }) => isNew).length;
    if (this.teams.length + newTeams > LEAGUE_LIMITS.teams) {
      problems.push({
        row: 0,
        message: `The league would have ${this.teams.length + newTeams} teams, and the limit is ${LEAGUE_LIMITS.teams}.`,
      });
    }
    const newPlayers = merged.flatMap(({ players }) => players).filter(({ isNew }) => isNew).length;
    return { teams: merged, problems: problems.sort((a, b) => a.row - b.row), newTeams, newPlayers };
  }

  private mergeTeam({ name, row, players: listed }: RosterTeam, problems: RosterProblem[]): MergedTeam {
    const team = this.named(name);
    const players = (team ? listed : withCaptain(listed)).map((player) => {
      const known = this.people.find(player);
      if (known && known.team !== team) {
        const hint =
          known.email && player.email
            ? 'Transfer them there instead.'
            : 'If they are two people, give each an e-mail address or a fuller name.';
        problems.push({
          row: player.row,
          message: `${player.name} already plays for ${known.team.name}. ${hint}`,
        });
      }
      return { ...player, isNew: !known || known.team !== team };
    });
    const message = squadSizeProblem(
      name,
      (team?.members.length ?? 0) + players.filter(({ isNew }) => isNew).length,
    );
    if (message) problems.push({ row, message });
    return { name: team?.name ?? name, isNew: !team, players };
  }
}
