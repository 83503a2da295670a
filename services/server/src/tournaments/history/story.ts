import {
  type Award,
  decide,
  type Match,
  type MatchResult,
  resultOf,
  type SideId,
  type Tournament,
  type TournamentEvent,
  wipedBy,
} from '@tradecraft/competition';
import { type ArrangingHappening, arrangingIn } from './arranging-story';

type Forfeit = Extract<Award, { kind: 'forfeit' }>;
type EventOf<Type extends TournamentEvent['type']> = Extract<TournamentEvent, { type: Type }>;

/** `appeal` is a moderator too, who acts on one. */
type Authority = 'organiser' | 'moderator' | 'appeal';

export type Happening =
  | ArrangingHappening
  | { kind: 'forfeit'; absent: SideId[]; cause: Forfeit['cause']; readyBy: number | null }
  | { kind: 'game-changed'; game: number; winner: SideId | null; by: Authority }
  | { kind: 'game-void' | 'game-abandoned' | 'appealed' | 'appeal-rejected'; game: number }
  | { kind: 'result' | 'new-result'; result: MatchResult }
  | { kind: 'reopened'; by: Authority }
  | { kind: 'kept-despite'; match: number }
  | { kind: 'entered' | 'time-cap' | 'time-called' | 'cancelled' | 'wiped' }
  | { kind: 'later-undecided' | 'later-kept' | 'later-replayed' };

/** `note` names an organiser's reason. */
export type StoryStep = Happening & { at: number; note?: string };

/** What one command did to one match. */
export interface Change {
  before: Tournament;
  after: Tournament;
  was: Match;
  match: Match;
  events: TournamentEvent[];
  at: number;
  byPerson: boolean;
}

const gameIn = ({ games }: Match, id: string) => games.find((game) => game.id === id);

/** A moderator's change reaches the tournament before the news that the appeal is closed. */
function authorityOf({ byPerson, was }: Change): Authority {
  if (byPerson) return 'organiser';
  return was.games.some(({ underAppeal }) => underAppeal) ? 'appeal' : 'moderator';
}

function ofAppeal(
  { match }: Change,
  { gameId, open }: EventOf<'appeal-noted'>,
  earlier: readonly StoryStep[],
): Happening[] {
  const game = gameIn(match, gameId)?.number;
  if (game === undefined) return [];
  if (open) return [{ kind: 'appealed', game }];
  const since = earlier.slice(earlier.findLastIndex(({ kind }) => kind === 'appealed'));
  const isTold = since.some(({ kind }) => ['game-changed', 'forfeit', 'reopened'].includes(kind));
  return isTold ? [] : [{ kind: 'appeal-rejected', game }];
}

function ofGame({ was }: Change, { gameId, outcome }: EventOf<'game-recorded'>, by: Authority): Happening[] {
  const game = gameIn(was, gameId);
  if (!game) return [];
  const winner = outcome.kind === 'won' ? outcome.winner : null;
  if (game.outcome) return [{ kind: 'game-changed', game: game.number, winner, by }];
  if (winner) return [];
  return [{ kind: outcome.kind === 'abandoned' ? 'game-abandoned' : 'game-void', game: game.number }];
}

function ofAward({ match }: Change, { award }: EventOf<'match-awarded'>, by: Authority): Happening {
  if (!award) return { kind: 'reopened', by };
  if (award.kind === 'entered') return { kind: 'entered' };
  return { kind: 'forfeit', absent: award.absent, cause: award.cause, readyBy: match.readyBy };
}

function causesIn(change: Change, earlier: readonly StoryStep[]): Happening[] {
  const by = authorityOf(change);
  const { after, match, events, byPerson } = change;
  return events.flatMap((event): Happening[] => {
    switch (event.type) {
      case 'game-recorded':
        return ofGame(change, event, by);
      case 'match-awarded':
        return [ofAward(change, event, by)];
      case 'time-called':
        return [{ kind: byPerson ? 'time-called' : 'time-cap' }];
      case 'appeal-noted':
        return ofAppeal(change, event, earlier);
      case 'tournament-cancelled':
        return resultOf(after, match) ? [] : [{ kind: 'cancelled' }];
      default:
        return arrangingIn(change, event, earlier.length);
    }
  });
}

const gistOf = (result: MatchResult | null) =>
  result && [result.kind, result.winner, result.homeGames, result.awayGames].join();

function resultIn({ before, after, was, match, events }: Change): Happening[] {
  if (!events.some((event) => 'match' in event)) return [];
  const [old, result] = [resultOf(before, was), resultOf(after, match)];
  if (!result || result.kind === 'bye' || result.kind === 'empty' || gistOf(old) === gistOf(result))
    return [];
  return [{ kind: old ? 'new-result' : 'result', result }];
}

function sequelIn({ events }: Change): Happening[] {
  const changed = events.findLast((event) => event.type === 'hold-changed');
  if (!changed) return [];
  if (!changed.hold) return [{ kind: 'later-replayed' }];
  return [{ kind: changed.hold.awaitsChoice ? 'later-undecided' : 'later-kept' }];
}

/** What a change adds to its match's story: the cause, the result, and what became of later matches. */
export function happeningsIn(
  change: Change,
  earlier: readonly StoryStep[],
): (Happening & { note?: string })[] {
  const note = change.events.find((event) => event.type === 'match-corrected')?.note;
  return [...causesIn(change, earlier), ...resultIn(change), ...sequelIn(change)].map((happening, index) =>
    index === 0 && note ? { ...happening, note } : happening,
  );
}

const TRIAL = { now: 0, random: () => 0, newGameId: () => '' };

/** The played matches that an organiser has chosen to keep, though their teams followed from a wrong result. */
export function keptBy(tournament: Tournament, { match, hold }: EventOf<'hold-changed'>): Match[] {
  if (!hold || hold.awaitsChoice) return [];
  const replay = decide(tournament, { type: 'choose', match, choice: 'replay' }, TRIAL);
  return 'events' in replay ? wipedBy(tournament, replay.events) : [];
}
