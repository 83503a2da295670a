import { Email, LEAGUE_LIMITS, LIMITS, message, type Message } from '@tradecraft/contracts';
import { characterCount, foldWord } from '@tradecraft/words';
import type { RosterPlayer, RosterTeam, RowMessage } from './roster';

type Identity = Pick<RosterPlayer, 'name'> & { email?: string | null };

/** E-mail addresses tell people apart where both have one. Otherwise names do. */
const isSamePerson = (a: Identity, b: Identity): boolean =>
  a.email && b.email ? a.email === b.email : foldWord(a.name) === foldWord(b.name);

/** Finds a person among thousands without comparing them with each. */
export class PeopleIndex<Person extends Identity> {
  private readonly byEmail = new Map<string, Person>();
  private readonly byName = new Map<string, Person>();
  private readonly byNameAlone = new Map<string, Person>();

  constructor(people: Iterable<Person> = []) {
    for (const person of people) this.add(person);
  }

  add(person: Person): void {
    this.byName.set(foldWord(person.name), person);
    if (person.email) this.byEmail.set(person.email, person);
    else this.byNameAlone.set(foldWord(person.name), person);
  }

  find({ name, email }: Identity): Person | undefined {
    return email
      ? (this.byEmail.get(email) ?? this.byNameAlone.get(foldWord(name)))
      : this.byName.get(foldWord(name));
  }
}

const LOST_LETTER = '\ufffd';

const brief = (text: string) => (characterCount(text) > 30 ? `${[...text].slice(0, 30).join('')}…` : text);

function checkedPlayer({ row, name, email, role }: RosterPlayer, problems: RowMessage[]): RosterPlayer {
  const report = (problem: Message) => problems.push({ row, message: problem });
  if (characterCount(name) > LIMITS.nameLength)
    report(message('file.roster.longName', { name: brief(name), limit: LIMITS.nameLength }));
  if (name.includes(LOST_LETTER)) report(message('file.roster.lostLetter', { text: brief(name) }));
  if (!email) return { row, name, role };
  const parsed = Email.safeParse(email.replace(/^mailto:|^<|>$/gi, ''));
  if (!parsed.success) report(message('file.roster.notAnEmail', { text: brief(email) }));
  return { row, name, role, ...(parsed.success && { email: parsed.data }) };
}

/** Joins rows into teams. A row that is simply repeated counts once. */
export function gatherTeams(entries: readonly RosterTeam[], problems: RowMessage[]): RosterTeam[] {
  const teams = new Map<string, RosterTeam>();
  const everyone = new PeopleIndex<RosterPlayer & { team: RosterTeam }>();

  for (const { row, name, players } of entries) {
    const team = teams.get(foldWord(name)) ?? { name, row, players: [] };
    const report = (problem: Message) => problems.push({ row, message: problem });
    const limit = LEAGUE_LIMITS.nameLength;
    if (team.row === row && characterCount(name) > limit)
      report(message('file.roster.longTeamName', { name: brief(name), limit }));
    if (team.row === row && name.includes(LOST_LETTER))
      report(message('file.roster.lostLetter', { text: brief(name) }));
    teams.set(foldWord(name), team);

    for (const player of players.map((one) => checkedPlayer(one, problems))) {
      const earlier = everyone.find(player);
      if (!earlier) {
        everyone.add({ ...player, team });
        team.players.push(player);
      } else if (foldWord(earlier.name) !== foldWord(player.name) && earlier.team === team) {
        const both = { player: player.name, other: earlier.name, email: player.email ?? '' };
        report(
          earlier.row > 0
            ? message('file.roster.sameEmailAsRow', { ...both, row: earlier.row })
            : message('file.roster.sameEmail', both),
        );
      } else if (earlier.team !== team) {
        const key = earlier.email && player.email ? 'twoTeams' : 'twoTeamsOrNamesakes';
        const about = { player: player.name, team: team.name, other: earlier.team.name, row: earlier.row };
        report(message(`file.roster.${key}`, about));
        team.players.push(player);
      } else {
        const kept = team.players.find((one) => isSamePerson(one, player)) as RosterPlayer;
        if (player.email) kept.email ??= player.email;
        if (player.role === 'captain') kept.role = 'captain';
      }
    }
  }
  return [...teams.values()];
}

/** Why a team of this size can't play, if so. */
export function squadSizeProblem(team: string, count: number): Message | undefined {
  const { squad: limit, smallestSquad } = LEAGUE_LIMITS;
  if (count > limit) return message('file.roster.largeSquad', { team, count, limit });
  return count < smallestSquad ? message('file.roster.smallSquad', { team, count }) : undefined;
}
