import { isSide, type MatchResult } from '@tradecraft/competition';
import {
  type MatchOutcome,
  type MatchSide,
  type MatchView,
  type Message,
  message,
} from '@tradecraft/contracts';
import { render, t } from '../../platform/i18n';
import { isPlayedBy, type SheetMatch, type SheetSide } from '../sheets/sheet-match';
import type { NamedSheet } from './named-sheet';

export function resultMessage(
  { team }: Pick<NamedSheet, 'team'>,
  result: MatchResult,
  isNoShow = false,
): Message {
  const { kind, winner, homeGames, awayGames } = result;
  if (kind === 'empty') return message('competition.unplayed.empty');
  if (kind === 'double-forfeit') return message(`competition.unplayed.${isNoShow ? 'noShow' : 'forfeited'}`);
  const [most, fewest] = [Math.max(homeGames, awayGames), Math.min(homeGames, awayGames)];
  if (!winner && kind !== 'forfeit' && kind !== 'bye')
    return message(`competition.drawn.${kind}`, { games: most });
  return message(`competition.won.${kind}`, { team: team(winner as string).name, most, fewest });
}

/** Arrangements are for the two teams and the staff. */
export const isInsider = ({ you }: NamedSheet, match: SheetMatch) =>
  you.moderator || (you.team !== null && isPlayedBy(match, you.team.id));

/** Callers with the same audience get the same view of every match. */
export function audienceOf(named: NamedSheet): string {
  const { you, sheet } = named;
  if (you.moderator) return you.organiser ? 'organisers' : 'moderators';
  const hasProposal =
    you.team && sheet.matches.some((match) => match.facts.proposal && isInsider(named, match));
  return hasProposal ? (you.team?.id ?? '') : 'public';
}

function sideView({ team }: NamedSheet, { seat, seed = 0, standIn, from, games }: SheetSide): MatchSide {
  return isSide(seat)
    ? { team: { ...team(seat), seed }, label: team(seat).name, from, games }
    : { team: null, label: standIn ? render(standIn) : '', from, games };
}

function outcomeView(named: NamedSheet, result: NonNullable<SheetMatch['result']>): MatchOutcome {
  const { kind, winner, readyBy, provisional, corrected, struck } = result;
  const text = render(resultMessage(named, result, readyBy !== undefined));
  return { kind, winner, text, readyBy, provisional, corrected, struck };
}

export function matchView(named: NamedSheet, match: SheetMatch): MatchView {
  const { facts, title, section, home, away, result, warnings } = match;
  return {
    ...facts,
    title: render(title),
    night: named.row.night || undefined,
    section: section && render(section),
    home: sideView(named, home),
    away: sideView(named, away),
    proposal: isInsider(named, match) ? facts.proposal : null,
    result: result && outcomeView(named, result),
    warnings: warnings?.map((kind) => t(`competition.warning.${kind}`)),
  };
}

export const matchViews = (named: NamedSheet, matches: readonly SheetMatch[]): MatchView[] =>
  matches.map((match) => matchView(named, match));
