import { LEAGUE_LIMITS, message, type RosterPreview } from '@tradecraft/contracts';
import { mapInSlices } from '@tradecraft/event-store';
import {
  PeopleIndex,
  type Roster,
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

type Listed = { name: string; email: string | null; team: Team };

function withCaptain(players: RosterPlayer[]): RosterPlayer[] {
  if (players.some(({ role }) => role === 'captain')) return players;
  const first = players.find(({ role }) => role === 'player') ?? players[0];
  return players.map((player) => (player === first ? { ...player, role: 'captain' } : player));
}

/** The league's teams as they stand, against which rows are told to be new, known or in conflict. */
export class CurrentRoster {
  private readonly byName: Map<string, Team>;
  private readonly people = new PeopleIndex<Listed>();

  private constructor(
    readonly teams: Team[],
    readonly nameOf: (person: string) => string,
  ) {
    this.byName = new Map(teams.map((team) => [foldWord(team.name), team]));
  }

  static async of(teams: Team[], nameOf: (person: string) => string): Promise<CurrentRoster> {
    const roster = new CurrentRoster(teams, nameOf);
    await mapInSlices(teams, (team) => roster.listed(team).forEach((person) => roster.people.add(person)));
    return roster;
  }

  named(name: string): Team | undefined {
    return this.byName.get(foldWord(name));
  }

  /** What adding these teams would do. Players that the league already has stay as they are. */
  merge(teams: RosterTeam[], earlier: RowMessage[] = [], { namesakesDiffer = false } = {}): MergedRoster {
    const problems = earlier.filter((problem) => !this.isAboutKnownNamesakes(problem));
    const merged = teams.map((team) => this.mergeTeam(team, problems, namesakesDiffer));
    return this.totalled(merged, problems);
  }

  /** The same for a file, which may have thousands of rows. */
  async mergeFile(file: Pick<Roster, 'teams' | 'problems'>): Promise<MergedRoster> {
    const kept = await mapInSlices(file.problems, (each) => (this.isAboutKnownNamesakes(each) ? [] : [each]));
    const problems = kept.flat();
    return this.totalled(
      await mapInSlices(file.teams, (team) => this.mergeTeam(team, problems, false)),
      problems,
    );
  }

  private totalled(merged: MergedTeam[], problems: RowMessage[]): MergedRoster {
    const newTeams = merged.filter(({ isNew }) => isNew).length;
    const [count, limit] = [this.teams.length + newTeams, LEAGUE_LIMITS.teams];
    if (count > limit)
      problems.push({ row: 0, message: message('file.roster.tooManyInLeague', { count, limit }) });
    const newPlayers = merged.flatMap(({ players }) => players).filter(({ isNew }) => isNew).length;
    return { teams: merged, problems: problems.sort((a, b) => a.row - b.row), newTeams, newPlayers };
  }

  private listed(team: Team | undefined): Listed[] {
    if (!team) return [];
    return team.members.flatMap(({ person, email, listed_as }) =>
      [this.nameOf(person), listed_as].map((name) => ({ name, email, team })),
    );
  }

  /** One name in two teams of a file is no riddle once the league has them both, as in its own export. */
  private isAboutKnownNamesakes({ message: { key, params } }: RowMessage): boolean {
    if (key !== 'file.roster.twoTeamsOrNamesakes') return false;
    const { player: name, team, other } = params as Record<'player' | 'team' | 'other', string>;
    return [team, other].every((one) => new PeopleIndex(this.listed(this.named(one))).find({ name }));
  }

  private mergeTeam(
    { name, row, players: listed }: RosterTeam,
    problems: RowMessage[],
    namesakesDiffer: boolean,
  ): MergedTeam {
    const team = this.named(name);
    const own = new PeopleIndex(this.listed(team));
    const players = (team ? listed : withCaptain(listed)).map((player) => {
      const known = own.find(player) ?? this.people.find(player);
      const hasSameEmail = Boolean(known?.email && player.email);
      if (known && known.team !== team && (hasSameEmail || !namesakesDiffer)) {
        const key = hasSameEmail ? 'playsElsewhere' : 'playsElsewhereOrNamesake';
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
