import { awaitedIn, closesOn, hasWindow, isArranged, isDisputed, type Match } from '@tradecraft/competition';
import { slotsOf, type TournamentWeek } from '@tradecraft/contracts';
import { render } from '../../platform/i18n';
import { isBye, type SheetMatch } from '../sheets/sheet-match';
import type { TournamentContext } from '../tournament-access';
import { matchView, matchViews } from '../views/match.view';
import { nextStepView } from '../views/next-step.view';

type Entry = TournamentWeek['matches'][number];

function stateOf(
  { tournament }: TournamentContext,
  match: Match,
  { facts, result }: SheetMatch,
  now: number,
): Entry['state'] {
  if (isDisputed(match) || facts.status === 'stalled') return 'disputed';
  if (result) return 'played';
  if (facts.status === 'playing') return 'playing';
  if (hasWindow(tournament, match) ? isArranged(match) : facts.startsAt !== null) return 'agreed';
  return facts.proposal && slotsOf(facts.proposal).some((slot) => slot >= now) ? 'offered' : 'unarranged';
}

/** The latest round that is published, and whatever is left over from earlier ones. */
export function weekOf(context: TournamentContext, now: number): TournamentWeek {
  const { sheet, tournament, row, team } = context;
  const stage = tournament.stages.length;
  const round = sheet.outline.stages[stage - 1]?.publishedRounds;

  const matches = tournament.matches.flatMap((match, index): Entry[] => {
    const written = sheet.matches[index] as SheetMatch;
    const isPresent = match.stage === stage && match.round === round;
    const isLeftOver = written.facts.currentGame !== null || written.needsOrganiser || isDisputed(match);
    if (isBye(written) || !(isPresent || isLeftOver)) return [];
    const isAwaited = !isArranged(match) && closesOn(tournament, match) !== null;
    return [
      {
        match: matchView(context, written),
        state: stateOf(context, match, written, now),
        silent: isAwaited ? awaitedIn(match, now).map(team) : [],
        remindedAt: match.arranging.reminded.organiser ?? null,
      },
    ];
  });
  return {
    id: row.id,
    name: row.name,
    progress: render(sheet.outline.progress),
    next: nextStepView(tournament),
    decisions: matchViews(
      context,
      sheet.matches.filter(({ needsOrganiser }) => needsOrganiser),
    ),
    matches,
  };
}
