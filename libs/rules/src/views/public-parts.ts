import {
  MODE_INFO,
  type FixtureView,
  type GameSummary,
  type SeatView,
  type Team,
  type TeamView,
  type TurnView,
} from '@tradecraft/contracts';
import { challengesLeft } from '../commands/cases';
import { agentOf, agentsLeft, isColour, isPlaying, type Fixture, type Game, type Squad } from '../game';
import { mayMove, teamToAct, turnRulesOf } from '../turns/whose-move';

export type NameOf = (person: string) => string;

const TEAM_NAMES: Record<Team, string> = { red: 'Red', blue: 'Blue', a: 'Side A', b: 'Side B' };

export function teamName({ fixture, teamNames }: Game, team: Team): string {
  return (isColour(team) && (fixture?.squads[team].name ?? teamNames?.[team])) || TEAM_NAMES[team];
}

/** Everyone whose name a view of this game can show, a moderator's claim aside. */
export function peopleIn({ seats, fixture }: Game): string[] {
  const seated = seats.filter(({ bot }) => !bot).map(({ person }) => person);
  return fixture ? [...seated, ...fixture.squads.red.members, ...fixture.squads.blue.members] : seated;
}

export const teamViews = (game: Game): TeamView[] =>
  MODE_INFO[game.mode].teams.map((id) => ({
    id,
    name: teamName(game, id),
    agents: game.agents[agentOf(id)] ?? 0,
    agentsLeft: agentsLeft(game, id),
    challengesLeft: challengesLeft(game, id),
    ready: game.fixture && game.ready.includes(id),
  }));

export const BOT_NAME = 'Bot';

export const seatViews = ({ seats }: Game, nameOf: NameOf): SeatView[] =>
  seats.map(({ person, team, role, bot }) => ({
    person,
    name: bot ? BOT_NAME : nameOf(person),
    team,
    role,
    bot,
  }));

export function turnView(game: Game): TurnView | undefined {
  if (!isPlaying(game)) return undefined;
  const { turn } = game;
  const rules = turnRulesOf(game);
  const { cover } = rules;
  const count = turn.phase === 'guess' ? game.clues.at(-1)?.count : undefined;
  const cap = count === undefined ? null : rules.guessCap(count);
  const isStopped = game.case !== undefined || game.pause !== undefined;
  return {
    number: turn.number,
    team: teamToAct(game),
    phase: game.case ? 'ruling' : turn.phase,
    actors: isStopped ? [] : game.seats.filter((seat) => mayMove(game, seat)).map(({ person }) => person),
    guessesMade: turn.guessesMade,
    guessesLeft: cap === null ? null : cap - turn.guessesMade,
    deadline: turn.deadline,
    remaining: turn.remaining ?? undefined,
    guessFrom: turn.phase === 'guess' ? turn.guessFrom : undefined,
    cover:
      cover && turn.phase === 'cover'
        ? { identity: cover.identity(turn), optional: cover.optional }
        : undefined,
    turnsLeft: game.duet?.turnsLeft,
  };
}

export function fixtureView(fixture: Fixture, nameOf: NameOf): FixtureView {
  const { league, tournament, match, number, title, squads } = fixture;
  const squadView = ({ id, members, captains }: Squad) => ({
    id,
    members: members.map((person) => ({ id: person, name: nameOf(person) })),
    captains,
  });
  return {
    league,
    tournament,
    match,
    number,
    title,
    squads: { red: squadView(squads.red), blue: squadView(squads.blue) },
  };
}

export function summaryOf(game: Game, nameOf: NameOf): GameSummary {
  const { id, mode, status, imported, createdAt, result } = game;
  const people = { teams: teamViews(game), seats: seatViews(game, nameOf) };
  return {
    id,
    mode,
    status,
    title: game.fixture?.title,
    imported,
    createdAt,
    ...people,
    turn: turnView(game),
    result,
  };
}
