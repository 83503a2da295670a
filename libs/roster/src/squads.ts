import { Email, LEAGUE_LIMITS, LIMITS, type RosterProblem } from '@tradecraft/contracts';
import { characterCount, foldWord } from '@tradecraft/words';
import type { RosterPlayer, RosterTeam } from './roster';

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

const brief = (text: string) => (characterCount(text) > 30 ? `${[...text].slice(0, 30).join('')}…` : text);

function checkedPlayer({ row, name, email, role }: RosterPlayer, problems: RosterProblem[]): RosterPlayer {
  const report = (message: string) => problems.push({ row, message });
  if (characterCount(name) > LIMITS.nameLength)
    report(`The name "${brief(name)}" is longer than ${LIMITS.nameLength} characters.`);
  if (!email) return { row, name, role };
  const parsed = Email.safeParse(email.replace(/^mailto:|^<|>$/gi, ''));
  if (!parsed.success) report(`"${brief(email)}" is not an e-mail address.`);
  return { row, name, role, ...(parsed.success && { email: parsed.data }) };
}

/** Joins rows into teams. A row that is simply repeated counts once. */
export function gatherTeams(entries: readonly RosterTeam[], problems: RosterProblem[]): RosterTeam[] {
  const teams = new Map<string, RosterTeam>();
  const everyone = new PeopleIndex<RosterPlayer & { team: RosterTeam }>();

  for (const { row, name, players } of entries) {
    const team = teams.get(foldWord(name)) ?? { name, row, players: [] };
    if (team.row === row && characterCount(name) > LEAGUE_LIMITS.nameLength) {
      problems.push({
        row,
        message: `The team name "${brief(name)}" is longer than ${LEAGUE_LIMITS.nameLength} characters.`,
      });
    }
    teams.set(foldWord(name), team);

    for (const player of players.map((one) => checkedPlayer(one, problems))) {
      const earlier = everyone.find(player);
      const report = (message: string) => problems.push({ row: player.row, message });
      if (!earlier) {
        everyone.add({ ...player, team });
        team.players.push(player);
      } else if (foldWord(earlier.name) !== foldWord(player.name) && earlier.team === team) {
        report(
          `${player.name} and ${earlier.name}${earlier.row > 0 ? ` (row ${earlier.row})` : ''} have the same e-mail address, ${player.email}.`,
        );
      } else if (earlier.team !== team) {
        const hint =
          earlier.email && player.email ? '' : ' If they are two people, give each an e-mail address.';
        report(
          `${player.name} is on two teams: ${team.name}, and ${earlier.team.name} (row ${earlier.row}).${hint}`,
        );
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
export function squadSizeProblem(team: string, players: number): string | undefined {
  if (players > LEAGUE_LIMITS.squad)
    return `${team} has ${players} players, and the limit is ${LEAGUE_LIMITS.squad}.`;
  if (players >= LEAGUE_LIMITS.smallestSquad) return undefined;
  return `${team} has ${players === 1 ? 'only 1 player' : 'no players'}. A team needs at least 2: a spymaster and an operative.`;
}
