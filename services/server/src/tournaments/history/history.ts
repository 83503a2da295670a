import {
  type EntrantId,
  evolve,
  hasBegun,
  type Match,
  resultOf,
  scheduledTime,
  type Tournament,
  type TournamentEvent,
  UNPLANNED,
} from '@tradecraft/competition';
import { type Change, happeningsIn, keptBy, type StoryStep } from './story';

export interface MatchHistory {
  /** When it got its result. A correction leaves this as it is. */
  finishedAt: number | null;
  /** How often its time has changed. */
  moves: number;
  story: readonly StoryStep[];
}

/** How a tournament came to be as it is, which its state doesn't say. */
export interface History {
  /** By number. A match to which nothing has happened has no entry. */
  matches: ReadonlyMap<number, MatchHistory>;
  /** Teams that were entered, and were gone by the first draw. */
  departed: ReadonlyMap<EntrantId, 'left-out' | 'withdrawn'>;
}

export interface Chronicle {
  tournament: Tournament;
  history: History;
}

/** The events of one command. */
export interface Act {
  events: TournamentEvent[];
  at: number;
  /** False if the server acted by itself. */
  byPerson: boolean;
}

export const UNWRITTEN: Chronicle = {
  tournament: UNPLANNED,
  history: { matches: new Map(), departed: new Map() },
};

const UNEVENTFUL: MatchHistory = { finishedAt: null, moves: 0, story: [] };

export const historyOf = ({ matches }: Pick<History, 'matches'>, match: number) =>
  matches.get(match) ?? UNEVENTFUL;

function finishTime({ after, match, events, at }: Change, known: number | null): number | null {
  const result = resultOf(after, match);
  if (!result || result.kind === 'bye' || result.kind === 'empty') return null;
  // News of a game can reach the tournament late, and says when the game ended.
  return known ?? events.find((event) => event.type === 'game-recorded')?.at ?? at;
}

/** The change has only the events that bear on its match. */
function nextHistory(known: MatchHistory, change: Change): MatchHistory {
  const { before, after, was, match, at } = change;
  const isRedrawn = change.events.some((event) => event.type === 'stage-drawn' && event.stage <= match.stage);
  const isAfresh = isRedrawn || was.home !== match.home || was.away !== match.away;
  const wiped: StoryStep[] = hasBegun(was) ? [{ kind: 'wiped', at }] : [];
  const earlier = isAfresh ? wiped : known.story;
  const own = { ...change, was: isAfresh ? { ...match, games: [], award: null } : was };
  return {
    finishedAt: finishTime(own, isAfresh ? null : known.finishedAt),
    moves: known.moves + Number(scheduledTime(before, was) !== scheduledTime(after, match)),
    story: [...earlier, ...happeningsIn(own, earlier).map((happening) => ({ ...happening, at }))],
  };
}

function touchedBy(events: TournamentEvent[], { matches }: Tournament): readonly Match[] {
  const numbers = events.flatMap((event) => ('match' in event ? [event.match] : []));
  if (numbers.length < events.length) return matches;
  return [...new Set(numbers)].flatMap((number) => matches[number - 1] ?? []);
}

/** Gives the events that are about a match, or about no one match. A round's are many, and most matches are in none. */
function eventsByMatch(events: TournamentEvent[]): (match: Match) => TournamentEvent[] {
  const general = events.filter((event) => !('match' in event));
  const named = new Set(events.flatMap((event) => ('match' in event ? [event.match] : [])));
  return ({ number }) =>
    named.has(number) ? events.filter((event) => !('match' in event) || event.match === number) : general;
}

/** The chronicle after these acts. The one that is given stays as it is. */
export function extend(chronicle: Chronicle, acts: Act[]): Chronicle {
  if (acts.length === 0) return chronicle;
  const matches = new Map(chronicle.history.matches);
  const departed = new Map(chronicle.history.departed);
  let { tournament } = chronicle;

  for (const act of acts) {
    const { events, at, byPerson } = act;
    const eventsOf = eventsByMatch(events);
    const [before, after] = [tournament, events.reduce(evolve, tournament)];
    for (const match of touchedBy(events, after)) {
      const was = before.matches[match.number - 1];
      const known = historyOf({ matches }, match.number);
      const own = eventsOf(match);
      if (was)
        matches.set(
          match.number,
          nextHistory(known, { events: own, at, byPerson, before, after, was, match }),
        );
      else
        matches.set(
          match.number,
          nextHistory(UNEVENTFUL, firstChange({ ...act, events: own }, after, match)),
        );
    }
    for (const event of events) {
      if (event.type === 'team-removed')
        departed.set(event.team, after.stages.length > 0 ? 'left-out' : 'withdrawn');
      if (event.type === 'teams-entered') for (const team of event.teams) departed.delete(team);
      if (event.type !== 'hold-changed') continue;
      for (const { number } of keptBy(after, event)) {
        const known = historyOf({ matches }, number);
        const step: StoryStep = { kind: 'kept-despite', match: event.match, at };
        matches.set(number, { ...known, story: [...known.story, step] });
      }
    }
    tournament = after;
  }
  return { tournament, history: { matches, departed } };
}

/** A match can be decided by the act that draws it, if one of its teams has withdrawn. */
const firstChange = (act: Act, after: Tournament, match: Match): Change => ({
  ...act,
  before: after,
  after,
  was: { ...match, games: [], award: null },
  match,
});
