import {
  english,
  message,
  MODE_INFO,
  TEAMS,
  type FixtureView,
  type GameSummary,
  type GameView,
  type PackRef,
  type SeatView,
  type Team,
  type TeamView,
  type TurnView,
} from '@tradecraft/contracts';
import { challengesLeft } from '../commands/cases';
import {
  agentOf,
  agentsLeft,
  isPlaying,
  isStopped,
  teamLabel,
  type Fixture,
  type Game,
  type Squad,
} from '../game';
import { mayMove, teamToAct, turnRulesOf } from '../turns/whose-move';

export type NameOf = (person: string) => string;

/** Every move's view has these, so each is rendered once. */
const USUAL_NAMES = Object.fromEntries(
  TEAMS.map((team) => [team, english.t(`term.identity.${team}`)]),
) as Record<Team, string>;

export function teamName(game: Game, team: Team): string {
  const label = teamLabel(game, team);
  return typeof label === 'string' ? label : USUAL_NAMES[team];
}

/** Everyone whose name a view of this game can show, a moderator's claim aside. */
export function peopleIn({ seats, fixture, removed = [] }: Game): string[] {
  const seated = seats.filter(({ bot }) => !bot).map(({ person }) => person);
  return fixture
    ? [...seated, ...fixture.squads.red.members, ...fixture.squads.blue.members]
    : [...seated, ...removed];
}

export const teamViews = (game: Game): TeamView[] =>
  MODE_INFO[game.mode].teams.map((id) => {
    const label = teamLabel(game, id);
    const isNamed = typeof label === 'string';
    return {
      id,
      name: isNamed ? label : USUAL_NAMES[id],
      nameMessage: isNamed ? undefined : label,
      agents: game.agents[agentOf(id)] ?? 0,
      agentsLeft: agentsLeft(game, id),
      challengesLeft: challengesLeft(game, id),
      ready: game.fixture && game.ready.includes(id),
    };
  });

export const BOT_NAME = english.t('game.bot');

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
  return {
    number: turn.number,
    team: teamToAct(game),
    phase: game.case ? 'ruling' : turn.phase,
    actors: isStopped(game)
      ? []
      : game.seats.filter((seat) => mayMove(game, seat)).map(({ person }) => person),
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

/** An import need not name its pack. */
export function packView(pack: PackRef): GameView['pack'] {
  if (pack.ids.length > 0) return pack;
  const nameMessage = message('game.importedWords');
  return { ...pack, name: english.render(nameMessage), nameMessage };
}

export function fixtureView(fixture: Fixture, nameOf: NameOf): FixtureView {
  const { league, tournament, match, number, title, squads, night } = fixture;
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
    title: english.render(title),
    titleMessage: title,
    squads: { red: squadView(squads.red), blue: squadView(squads.blue) },
    night,
  };
}

export function summaryOf(game: Game, nameOf: NameOf): GameSummary {
  const { id, mode, status, imported, createdAt, result } = game;
  const people = { teams: teamViews(game), seats: seatViews(game, nameOf) };
  return {
    id,
    mode,
    status,
    title: game.fixture && english.render(game.fixture.title),
    titleMessage: game.fixture?.title,
    imported,
    createdAt,
    ...people,
    turn: turnView(game),
    result,
  };
}
