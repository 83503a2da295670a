import {
  deadlinesOf,
  draftWarnings,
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
  resultOf,
  scheduledTime,
  scoreOf,
  stageOf,
  struckIn,
} from '@tradecraft/competition';
import type { MatchGameView, MatchSide, MatchView } from '@tradecraft/contracts';
import { render, t } from '../../platform/i18n';
import type { NamedTournament } from './named-tournament';

function resultText({ team }: NamedTournament, { readyBy }: Match, result: MatchResult): string {
  const { kind, winner, homeGames, awayGames } = result;
  if (kind === 'empty') return t('competition.unplayed.empty');
  if (kind === 'double-forfeit')
    return t(`competition.unplayed.${readyBy === null ? 'forfeited' : 'noShow'}`);
  const [most, fewest] = [Math.max(homeGames, awayGames), Math.min(homeGames, awayGames)];
  if (!winner && kind !== 'forfeit' && kind !== 'bye') return t(`competition.drawn.${kind}`, { games: most });
  return t(`competition.won.${kind}`, { team: team(winner as string).name, most, fewest });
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
  const { tournament } = named;
  const isStruck = struckIn(tournament);
  const warnings = draftWarnings(tournament);

  return (match) => {
    const { number, stage, round, group, slot, hold } = match;
    const result = resultOf(tournament, match);
    const { homeGames, awayGames } = result ?? scoreOf(tournament, match);
    const status = statusOfMatch(named, match);
    return {
      number,
      stage,
      round,
      group,
      title: render(matchTitle(tournament, match)),
      status,
      home: sideView(named, match, 'home', homeGames),
      away: sideView(named, match, 'away', awayGames),
      bestOf: planOf(tournament, stage).bestOf,
      bracket: slot && { side: slot.side, column: slot.column, row: slot.row },
      startsAt: scheduledTime(tournament, match),
      ...deadlinesOf(tournament, match),
      games: match.games.flatMap(gameViews),
      currentGame: openGameOf(match)?.id ?? null,
      result: result && {
        kind: result.kind,
        winner: result.winner,
        text: resultText(named, match, result),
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
