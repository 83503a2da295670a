import {
  entrantOf,
  isDraft,
  isStageOver,
  type Match,
  matchesOf,
  NOBODY,
  opponentIn,
  pairsEachRound,
  planOf,
  plays,
  publishedRounds,
  qualifiersOf,
  resultOf,
  roundName,
  stageOf,
  standingsOf,
  statusOf,
  type Tournament,
} from '@tradecraft/competition';
import type { TeamSituation } from '@tradecraft/contracts';
import { render } from '../platform/i18n';
import type { Chronicle } from './history/history';

type Situation = Pick<TeamSituation, 'kind' | 'round'>;

/** The bye that the team is sitting out: its earlier matches are over, and the others still have that round to play. */
function presentBye(tournament: Tournament, team: string): Match | undefined {
  const stage = tournament.stages.length;
  const own = matchesOf(tournament, stage).filter(
    (match) => plays(match, team) && !isDraft(tournament, match),
  );
  const isBye = (match: Match) => opponentIn(match, team) === NOBODY;
  const isOver = (match: Match) => !!resultOf(tournament, match);
  const isBehind = (match: Match) =>
    isBye(match) ? matchesOf(tournament, stage, match.round).every(isOver) : isOver(match);
  const index = own.findIndex((match) => !isBehind(match));
  const next = own[index];
  const hasPlayedOn = own
    .slice(index + 1)
    .some(({ games, award }) => award?.kind === 'entered' || games.some(({ started }) => started));
  return next && isBye(next) && !hasPlayedOn ? next : undefined;
}

function withNoMatch(tournament: Tournament, team: string): Situation['kind'] {
  const stage = tournament.stages.length;
  if (!stageOf(tournament, stage).seeds.includes(team)) return 'not-qualified';
  const row = standingsOf(tournament, stage)
    .flat()
    .find(({ entrant }) => entrant === team);
  if (row?.outInRound !== undefined) return 'knocked-out';
  const plan = planOf(tournament, stage);
  if (pairsEachRound(plan) && publishedRounds(tournament, stage) < plan.rounds) return 'awaiting-pairing';
  if (stage === tournament.plan.stages.length) return 'all-played';
  if (!isStageOver(tournament, stage)) return 'awaiting-results';
  return qualifiersOf(tournament, stage).includes(team) ? 'qualified' : 'not-qualified';
}

/** Why a team has nothing to play in a tournament just now. Undefined if it has, or was never entered. */
export function situationOf(
  { tournament, history }: Chronicle,
  team: string,
  hasMatch: boolean,
): Situation | undefined {
  const entrant = entrantOf(tournament, team);
  const departure = entrant ? entrant.withdrawal && 'withdrawn' : history.departed.get(team);
  const status = statusOf(tournament);
  if (departure) return status === 'upcoming' || status === 'running' ? { kind: departure } : undefined;
  if (!entrant) return undefined;
  if (status !== 'running') return { kind: status === 'upcoming' ? 'not-started' : status };

  const bye = presentBye(tournament, team);
  if (bye) return { kind: 'bye', round: render(roundName(tournament, bye.stage, bye.round)) };
  return hasMatch ? undefined : { kind: withNoMatch(tournament, team) };
}
