import { Injectable } from '@nestjs/common';
import {
  type LineUp,
  makeTeams,
  type Match,
  openGameOf,
  pairsEachRound,
  peopleIn,
  planOf,
  type SideId,
} from '@tradecraft/competition';
import { LEAGUE_LIMITS, message, type NightCommand } from '@tradecraft/contracts';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { DrawnTeams } from '../leagues/teams/drawn-teams';
import { inLanguage, t } from '../platform/i18n';
import { Refusal } from '../platform/refusal';
import { planOfNight, PROPOSED } from './hosting';
import { boxOf, isOver, isStaying, type Night, peopleHere, requireOn } from './night';
import { Nights } from './nights';
import { requirePeople, Rounds } from './rounds';

function teamName(index: number): string {
  const names = t('night.teamNames').split(', ');
  const [name = '', lap] = [names[index % names.length], Math.floor(index / names.length)];
  return lap === 0 ? name : t('night.laterTeam', { name, number: lap + 1 });
}

export const membersOf = (night: Night, team: string): string[] =>
  (night.roster.teams.get(team)?.members ?? [])
    .map(({ person }) => person)
    .filter((person) => isStaying(night, person));

const teamsIn = ({ tournament }: Night) =>
  tournament.entrants.flatMap(({ id, withdrawal }) => (withdrawal ? [] : id));

/** A result that is being agreed outlasts those who leave meanwhile. */
const isReporting = (night: Night, match: Match) => !!boxOf(night, match)?.stands_at;

/** The seat passes round the team by round. Once given, it changes only if its holder leaves. */
function lineUpFor(night: Night, match: Match, at: 'home' | 'away'): LineUp | undefined {
  const members = membersOf(night, match[at] as SideId);
  const seated = match.lineUps
    ? peopleIn(match.lineUps[at]).filter((person) => members.includes(person))
    : [];
  const isFree = (person: string) =>
    night.people.get(person)?.presence === 'here' &&
    !seated.includes(person) &&
    !match.departed?.includes(person);
  const free = members.filter(isFree);
  const able = free.filter((person) => night.row.medium === 'box' || night.people.get(person)?.has_phone);
  const first = match.lineUps ? [] : able.slice((match.round - 1) % able.length).slice(0, 1);
  const [spymaster, ...operatives] = new Set([...seated, ...first, ...free]);
  return spymaster && operatives.length > 0 ? { spymaster, operatives } : undefined;
}

/** The teams of a night with fixed teams: made from those present, and kept playable as people come and go. */
@Injectable()
export class NightTeams {
  constructor(
    private readonly nights: Nights,
    private readonly rounds: Rounds,
    private readonly teams: DrawnTeams,
  ) {}

  async make(
    night: Night,
    { size, balanced, format }: Extract<NightCommand, { type: 'make-teams' }>,
    actor: string,
  ) {
    this.requireOpen(night);
    requirePeople(night);
    const { tournament, stored } = night;
    const league = stored.league.id;
    const drawn = makeTeams(peopleHere(night), size, await this.rounds.hintsFor(night, balanced));
    const teams = drawn.map((people, index) => ({
      people,
      id: randomUUID(),
      name: inLanguage(stored.league.language, () => teamName(index)),
    }));

    const before = planOf(tournament, 1);
    const rounds = Math.min(
      pairsEachRound(before) ? before.rounds : PROPOSED.rounds,
      teams.length - 1 + (teams.length % 2),
    );
    const plan = planOfNight(format === 'swiss' ? { format, rounds } : { format });
    await this.nights.send(night, { type: 'plan', plan, timeZone: tournament.timeZone }, actor);
    for (const team of teamsIn(night)) await this.nights.send(night, { type: 'withdraw', team }, actor);
    const places = teams.flatMap(({ id, people }) =>
      people.map((person) => ({ person, name: night.nameOf(person), team: id })),
    );
    await this.teams.replace(league, [...night.roster.teams.keys()], teams, places);
    await this.nights.send(night, { type: 'enter-teams', teams: teams.map(({ id }) => id) }, actor);
    this.nights.tell(night.id, 'everyone');
  }

  async swap(night: Night, [a, b]: [string, string]): Promise<void> {
    this.requireOpen(night);
    const [one, other] = [a, b].map((person) => night.roster.places.get(person)?.id);
    if (!one || !other || one === other)
      throw new Refusal(422, 'not-entered', message('refusal.nights.pickTwoInTeams'));
    await this.move(night, [
      { person: a, team: other },
      { person: b, team: one },
    ]);
  }

  /** Takes one step, and resolves to whether there was one to take. */
  async tend(night: Night): Promise<boolean> {
    if (isOver(night)) return false;
    return (await this.placeNewcomers(night)) || (await this.dropShortTeams(night)) || this.seatTeams(night);
  }

  /** A latecomer joins the smallest team, as does the last of a team that has broken up. */
  private async placeNewcomers(night: Night): Promise<boolean> {
    const sizes = new Map(
      teamsIn(night)
        .filter((team) => night.roster.teams.has(team))
        .map((team) => [team, membersOf(night, team).length]),
    );
    const newcomers = peopleHere(night).filter(
      (person) => !sizes.has(night.roster.places.get(person)?.id ?? ''),
    );
    const places = newcomers.flatMap((person) => {
      const [team, size = Infinity] = [...sizes].sort(([, a], [, b]) => a - b)[0] ?? [];
      if (!team || size >= LEAGUE_LIMITS.squad) return [];
      sizes.set(team, size + 1);
      return { person, team };
    });
    if (places.length > 0) await this.move(night, places);
    return places.length > 0;
  }

  private async dropShortTeams(night: Night): Promise<boolean> {
    const reporting = night.tournament.matches
      .filter((match) => isReporting(night, match))
      .flatMap(({ home, away }) => [home, away]);
    const team = teamsIn(night).find(
      (id) => membersOf(night, id).length < LEAGUE_LIMITS.smallestSquad && !reporting.includes(id),
    );
    return team !== undefined && this.nights.send(night, { type: 'withdraw', team });
  }

  private async seatTeams(night: Night): Promise<boolean> {
    let hasChanged = false;
    for (const match of night.tournament.matches.filter(
      (one) => openGameOf(one) && !isReporting(night, one),
    )) {
      const [home, away] = [lineUpFor(night, match, 'home'), lineUpFor(night, match, 'away')];
      if (isDeepStrictEqual({ home, away }, match.lineUps)) continue;
      const absent = [home ? [] : match.home, away ? [] : match.away].flat() as SideId[];
      const command =
        home && away
          ? ({ type: 'set-line-ups', match: match.number, lineUps: { home, away } } as const)
          : ({
              type: 'set-result',
              match: match.number,
              ruling: { kind: 'forfeit', absent },
              choice: 'later',
            } as const);
      hasChanged = (await this.nights.send(night, command)) || hasChanged;
    }
    return hasChanged;
  }

  private requireOpen(night: Night): void {
    requireOn(night);
    if (night.row.kind !== 'teams') throw new Refusal(422, 'no-teams', message('refusal.nights.onlyTeams'));
    if (night.tournament.stages.length > 0)
      throw new Refusal(409, 'already-started', message('refusal.nights.teamsFixed'));
  }

  private async move(night: Night, places: { person: string; team: string }[]): Promise<void> {
    await this.teams.move(
      night.stored.league.id,
      places.map((place) => ({ ...place, name: night.nameOf(place.person) })),
    );
    this.nights.tell(night.id, 'everyone');
  }
}
