import {
  clockStateOf,
  deadlinesOf,
  type DraftWarning,
  draftWarnings,
  formatOf,
  groupLabel,
  groupName,
  isDraft,
  isProvisional,
  isSide,
  isStalled,
  type Match,
  type MatchGame,
  type MatchResult,
  matchTitle,
  needsOrganiser,
  NOBODY,
  openGameOf,
  planOf,
  resultOf,
  scheduledTime,
  scoreOf,
  type Seat,
  stageOf,
  struckIn,
  type Tournament,
  windowOf,
} from '@tradecraft/competition';
import {
  type MatchDetail,
  type MatchGameView,
  type MatchOutcome,
  type MatchSide,
  type MatchView,
  type Message,
  message,
} from '@tradecraft/contracts';
import { type Chronicle, historyOf, type MatchHistory } from '../history/history';

export interface SheetSide extends Pick<MatchSide, 'from' | 'games'> {
  seat: Seat;
  seed?: number;
  /** What stands in for a team that isn't there. */
  standIn?: Message;
}

type Worded = 'title' | 'section' | 'home' | 'away' | 'result' | 'warnings';

/** All that any page says of a match, with ids for names and messages for sentences. */
export interface SheetMatch extends Pick<MatchHistory, 'moves' | 'story'>, Pick<Match, 'corrections'> {
  /** The part of its view that is the same in any language. */
  facts: Omit<MatchView, Worded>;
  title: Message;
  section?: Message;
  home: SheetSide;
  away: SheetSide;
  result: (MatchResult & Omit<MatchOutcome, 'text'>) | null;
  warnings?: DraftWarning['kind'][];
  enteredGames?: MatchDetail['enteredGames'];
  /** One of its games has started, now or earlier. */
  hasStarted: boolean;
  /** When its open game was ordered. */
  orderedAt?: number;
  needsOrganiser: boolean;
}

export const seatsOf = ({ home, away }: SheetMatch): [Seat, Seat] => [home.seat, away.seat];
export const isPlayedBy = ({ home, away }: SheetMatch, team: string) =>
  home.seat === team || away.seat === team;
export const isBye = ({ home, away }: SheetMatch) => home.seat === NOBODY || away.seat === NOBODY;

function sectionOf(tournament: Tournament, match: Match): Message | undefined {
  const { stage, group, slot } = match;
  if (!slot) return groupLabel(tournament, stage, group) ? groupName(tournament, stage, group) : undefined;
  const namesItsRound = slot.side === 'upper' && 'roundName' in formatOf(planOf(tournament, stage));
  return namesItsRound ? undefined : matchTitle(tournament, match);
}

function sideOf(tournament: Tournament, match: Match, side: 'home' | 'away', games: number): SheetSide {
  const seat = match[side];
  const source = match.slot?.[side];
  const from =
    source && source.from !== 'seed'
      ? ({ match: source.match, as: source.from.endsWith('winner') ? 'winner' : 'loser' } as const)
      : undefined;
  if (isSide(seat))
    return { seat, seed: stageOf(tournament, match.stage).seeds.indexOf(seat) + 1, from, games };
  const isAwaited = seat !== NOBODY && source && source.from !== 'seed';
  const standIn = isAwaited
    ? message(`competition.side.${source.from}`, { match: source.match })
    : message('competition.side.bye');
  return { seat, standIn, from, games };
}

function gameViews({
  id,
  number,
  first,
  started,
  outcome,
  underAppeal,
  underReview,
}: MatchGame): MatchGameView[] {
  const status = outcome?.kind ?? (started ? 'playing' : 'lobby');
  if (status === 'cancelled' && !started) return [];
  const winner = outcome?.kind === 'won' ? outcome.winner : null;
  return [
    { id, number, first, status: status === 'cancelled' ? 'void' : status, winner, underAppeal, underReview },
  ];
}

function statusOfMatch(tournament: Tournament, match: Match): MatchView['status'] {
  if (isDraft(tournament, match)) return 'draft';
  if (resultOf(tournament, match)) return 'finished';
  if (isStalled(tournament, match)) return 'stalled';
  if (!openGameOf(match)) return 'scheduled';
  return openGameOf(match)?.started ? 'playing' : 'open';
}

/** Make one for many matches: it first works out what they share. */
export function matchWriter({ tournament, history }: Chronicle): (match: Match) => SheetMatch {
  const isStruck = struckIn(tournament);
  const warnings = draftWarnings(tournament);

  return (match) => {
    const { number, stage, round, group, slot, hold, award, corrections } = match;
    const { finishedAt, moves, story } = historyOf(history, number);
    const result = resultOf(tournament, match);
    const { homeGames, awayGames } = result ?? scoreOf(tournament, match);
    const status = statusOfMatch(tournament, match);
    const cancelled = tournament.cancelled && !result;
    return {
      facts: {
        number,
        stage,
        round,
        group,
        status,
        cancelled,
        bestOf: planOf(tournament, stage).bestOf,
        bracket: slot && { side: slot.side, column: slot.column, row: slot.row },
        startsAt: scheduledTime(tournament, match),
        window: windowOf(tournament, match),
        proposal: result || cancelled ? null : match.proposal,
        finishedAt: result && finishedAt,
        ...deadlinesOf(tournament, match),
        clock: clockStateOf(tournament, match),
        games: match.games.flatMap(gameViews),
        currentGame: openGameOf(match)?.id ?? null,
        hold: hold ? (hold.awaitsChoice ? 'awaits-choice' : 'kept') : undefined,
      },
      title: matchTitle(tournament, match),
      section: sectionOf(tournament, match),
      home: sideOf(tournament, match, 'home', homeGames),
      away: sideOf(tournament, match, 'away', awayGames),
      result: result && {
        ...result,
        readyBy: match.readyBy ?? undefined,
        provisional: isProvisional(match),
        corrected: corrections.length > 0,
        struck: isStruck(match),
      },
      warnings:
        status === 'draft'
          ? warnings.filter((one) => one.match === number).map(({ kind }) => kind)
          : undefined,
      enteredGames: award?.kind === 'entered' ? award.games : undefined,
      hasStarted: match.games.some(({ started }) => started),
      orderedAt: openGameOf(match)?.orderedAt,
      needsOrganiser: needsOrganiser(tournament, match),
      corrections,
      moves,
      story,
    };
  };
}
