import {
  deadlinesOf,
  type DraftWarning,
  draftWarnings,
  hasDraft,
  isDraft,
  isProvisional,
  isStalled,
  isTeam,
  type Match,
  type MatchGame,
  type MatchResult,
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
import type { NamedTournament } from './named-tournament';
import { matchTitle } from './titles';

const WARNINGS: Record<DraftWarning['kind'], string> = {
  rematch: 'These teams have already met.',
  'second-bye': 'This team has already had a bye.',
  'forbidden-pair': 'These teams are meant to be kept apart.',
  'unbalanced-starts': "A team's starts will differ from its non-starts by more than two.",
};

function resultText({ team }: NamedTournament, { kind, winner, homeGames, awayGames }: MatchResult): string {
  const score = `${Math.max(homeGames, awayGames)}–${Math.min(homeGames, awayGames)}`;
  const name = winner && team(winner).name;
  const played = name ? `${name} won ${score}` : `Drawn ${score}`;
  const texts: Record<MatchResult['kind'], string> = {
    played,
    'time-cap': `${played} at the time cap`,
    entered: `${played} with the physical box`,
    forfeit: `${name} won by forfeit`,
    'double-forfeit': 'Both teams forfeited',
    bye: `${name} has a bye`,
    empty: 'Not played',
  };
  return texts[kind];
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
  if (isTeam(seat)) {
    const seed = stageOf(tournament, match.stage).seeds.indexOf(seat) + 1;
    return { team: { ...team(seat), seed }, label: team(seat).name, from, games };
  }
  if (seat === NOBODY || !from) return { team: null, label: 'Bye', from, games };
  const label = `${from.as === 'winner' ? 'Winner' : 'Loser'} of match ${from.match}`;
  return {
    team: null,
    label: source?.from.startsWith('replay') ? `${label}, if needed` : label,
    from,
    games,
  };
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
  const warnings = hasDraft(tournament) ? draftWarnings(tournament) : [];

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
      title: matchTitle(tournament, match),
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
        text: resultText(named, result),
        provisional: isProvisional(match),
        corrected: match.corrections.length > 0,
        struck: isStruck(match),
      },
      hold: hold ? (hold.awaitsChoice ? 'awaits-choice' : 'kept') : undefined,
      warnings:
        status === 'draft'
          ? warnings.filter((one) => one.match === number).map(({ kind }) => WARNINGS[kind])
          : undefined,
    };
  };
}
