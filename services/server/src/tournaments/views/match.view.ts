import {
  clockStateOf,
  deadlinesOf,
  draftWarnings,
  formatOf,
  groupLabel,
  groupName,
  isDraft,
  isProvisional,
  isStalled,
  isSide,
  type Match,
  type MatchGame,
  type MatchResult,
  matchTitle,
  NOBODY,
  openGameOf,
  planOf,
  plays,
  resultOf,
  scheduledTime,
  scoreOf,
  stageOf,
  struckIn,
} from '@tradecraft/competition';
import {
  type MatchGameView,
  type MatchSide,
  type MatchView,
  type Message,
  message,
} from '@tradecraft/contracts';
import { render, t } from '../../platform/i18n';
import { historyOf } from '../history/history';
import type { NamedTournament } from './named-tournament';

export function resultMessage({ team }: NamedTournament, result: MatchResult, isNoShow = false): Message {
  const { kind, winner, homeGames, awayGames } = result;
  if (kind === 'empty') return message('competition.unplayed.empty');
  if (kind === 'double-forfeit') return message(`competition.unplayed.${isNoShow ? 'noShow' : 'forfeited'}`);
  const [most, fewest] = [Math.max(homeGames, awayGames), Math.min(homeGames, awayGames)];
  if (!winner && kind !== 'forfeit' && kind !== 'bye')
    return message(`competition.drawn.${kind}`, { games: most });
  return message(`competition.won.${kind}`, { team: team(winner as string).name, most, fewest });
}

/** Arrangements are for the two teams and the staff. */
export const isInsider = ({ you }: NamedTournament, match: Match) =>
  you.moderator || (you.team !== null && plays(match, you.team.id));

function sectionOf({ tournament }: NamedTournament, match: Match): Message | undefined {
  const { stage, group, slot } = match;
  if (!slot) return groupLabel(tournament, stage, group) ? groupName(tournament, stage, group) : undefined;
  const namesItsRound = slot.side === 'upper' && formatOf(planOf(tournament, stage)).roundName;
  return namesItsRound ? undefined : matchTitle(tournament, match);
}

function sideView(
  { tournament, team }: NamedTournament,
  match: Match,
  side: 'home' | 'away',
  games: number,
): MatchSide {
  const seat = match[side];
  const source = match.slot?.[side];
  const from =
    source && source.from !== 'seed'
      ? ({ match: source.match, as: source.from.endsWith('winner') ? 'winner' : 'loser' } as const)
      : undefined;
  if (isSide(seat)) {
    const seed = stageOf(tournament, match.stage).seeds.indexOf(seat) + 1;
    return { team: { ...team(seat), seed }, label: team(seat).name, from, games };
  }
  const isAwaited = seat !== NOBODY && source && source.from !== 'seed';
  const label = isAwaited
    ? t(`competition.side.${source.from}`, { match: source.match })
    : t('competition.side.bye');
  return { team: null, label, from, games };
}

function gameViews({ id, number, first, started, outcome, underAppeal }: MatchGame): MatchGameView[] {
  const status = outcome?.kind ?? (started ? 'playing' : 'lobby');
  if (status === 'cancelled' && !started) return [];
  const winner = outcome?.kind === 'won' ? outcome.winner : null;
  return [{ id, number, first, status: status === 'cancelled' ? 'void' : status, winner, underAppeal }];
}

function statusOfMatch({ tournament }: NamedTournament, match: Match): MatchView['status'] {
  if (isDraft(tournament, match)) return 'draft';
  if (resultOf(tournament, match)) return 'finished';
  if (isStalled(tournament, match)) return 'stalled';
  if (!openGameOf(match)) return 'scheduled';
  return openGameOf(match)?.started ? 'playing' : 'open';
}

/** Make one for many matches: it first works out what they share. */
export function matchViewer(named: NamedTournament): (match: Match) => MatchView {
  const { tournament, history } = named;
  const isStruck = struckIn(tournament);
  const warnings = draftWarnings(tournament);

  return (match) => {
    const { number, stage, round, group, slot, hold } = match;
    const result = resultOf(tournament, match);
    const { homeGames, awayGames } = result ?? scoreOf(tournament, match);
    const status = statusOfMatch(named, match);
    const section = sectionOf(named, match);
    const cancelled = tournament.cancelled && !result;
    return {
      number,
      stage,
      round,
      group,
      title: render(matchTitle(tournament, match)),
      section: section && render(section),
      status,
      cancelled,
      home: sideView(named, match, 'home', homeGames),
      away: sideView(named, match, 'away', awayGames),
      bestOf: planOf(tournament, stage).bestOf,
      bracket: slot && { side: slot.side, column: slot.column, row: slot.row },
      startsAt: scheduledTime(tournament, match),
      proposal: isInsider(named, match) && !result && !cancelled ? match.proposal : null,
      finishedAt: result && historyOf(history, number).finishedAt,
      ...deadlinesOf(tournament, match),
      clock: clockStateOf(tournament, match),
      games: match.games.flatMap(gameViews),
      currentGame: openGameOf(match)?.id ?? null,
      result: result && {
        kind: result.kind,
        winner: result.winner,
        text: render(resultMessage(named, result, match.readyBy !== null)),
        readyBy: match.readyBy ?? undefined,
        provisional: isProvisional(match),
        corrected: match.corrections.length > 0,
        struck: isStruck(match),
      },
      hold: hold ? (hold.awaitsChoice ? 'awaits-choice' : 'kept') : undefined,
      warnings:
        status === 'draft'
          ? warnings.filter((one) => one.match === number).map(({ kind }) => t(`competition.warning.${kind}`))
          : undefined,
    };
  };
}
