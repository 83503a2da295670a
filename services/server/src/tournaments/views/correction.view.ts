import { type Match, matchOf, standingsOf, teamRatings, type Tournament } from '@tradecraft/competition';
import type { CorrectionPreview } from '@tradecraft/contracts';
import type { Chronicle } from '../history/history';
import { matchWriter } from '../sheets/sheet-match';
import { matchView } from './match.view';
import type { NamedSheet } from './named-sheet';

type NamedTournament = NamedSheet & Chronicle;

function matchViewer(named: NamedTournament) {
  const write = matchWriter(named);
  return (match: Match) => matchView(named, write(match));
}

function tableChanges(
  { tournament: before, team }: NamedTournament,
  after: Tournament,
  stage: number,
): CorrectionPreview['table'] {
  const places = (tournament: Tournament) =>
    new Map(
      (stage <= tournament.stages.length ? standingsOf(tournament, stage).flat() : []).map(
        ({ entrant, rank, points }) => [entrant, { rank, points }],
      ),
    );
  const [was, is] = [places(before), places(after)];
  return [...new Set([...is.keys(), ...was.keys()])]
    .map((id) => ({ stage, team: team(id), before: was.get(id) ?? null, after: is.get(id) ?? null }))
    .filter(({ before, after }) => before?.rank !== after?.rank || before?.points !== after?.points);
}

export interface Correction {
  match: number;
  after: Tournament;
  /** The later matches that following the new result would wipe. */
  played: Match[];
  /** The league's other tournaments: a rating that moves also moves those of later opponents. */
  others: Tournament[];
}

export function correctionPreview(
  named: NamedTournament,
  { match, after, played, others }: Correction,
): CorrectionPreview {
  const before = named.tournament;
  const [viewBefore, viewAfter] = [matchViewer(named), matchViewer({ ...named, tournament: after })];
  const [was, is] = [teamRatings([...others, before]), teamRatings([...others, after])];
  const teams = new Set([before, ...others].flatMap(({ entrants }) => entrants.map(({ id }) => id)));

  return {
    match: { before: viewBefore(matchOf(before, match)), after: viewAfter(matchOf(after, match)) },
    needsChoice: played.length > 0,
    played: played.map(viewBefore),
    table: before.stages.flatMap((_, index) => tableChanges(named, after, index + 1)),
    bracket: before.matches.flatMap((old) => {
      const next = after.matches[old.number - 1];
      return next?.home === old.home && next.away === old.away
        ? []
        : [{ before: viewBefore(old), after: next ? viewAfter(next) : null }];
    }),
    ratings: [...teams]
      .filter((id) => was(id) !== is(id))
      .map((id) => ({ team: named.team(id), before: was(id), after: is(id) })),
  };
}
