import { pairsEachRound } from '@tradecraft/competition';
import type { TeamSituation } from '@tradecraft/contracts';
import { render } from '../platform/i18n';
import type { StageOutline } from './sheets/outline';
import type { Sheet } from './sheets/sheet';
import { isBye, isPlayedBy, type SheetMatch } from './sheets/sheet-match';
import { rowOf } from './sheets/sheet-standings';

type Situation = Pick<TeamSituation, 'kind' | 'round'>;

/** The bye that the team is sitting out: its earlier matches are over, and the others still have that round to play. */
function presentBye({ matches }: Sheet, stage: StageOutline, team: string): SheetMatch | undefined {
  const own = matches.filter(
    (match) =>
      isPlayedBy(match, team) && match.facts.stage === stage.number && match.facts.status !== 'draft',
  );
  const isRoundOver = (round: number) =>
    matches.every(({ facts, result }) => result ?? (facts.stage !== stage.number || facts.round !== round));
  const index = own.findIndex((match) => (isBye(match) ? !isRoundOver(match.facts.round) : !match.result));
  const next = own[index];
  const hasPlayedOn = own.slice(index + 1).some(({ enteredGames, hasStarted }) => enteredGames ?? hasStarted);
  return next && isBye(next) && !hasPlayedOn ? next : undefined;
}

function withNoMatch({ outline, standings }: Sheet, stage: StageOutline, team: string): Situation['kind'] {
  const tables = standings[stage.number - 1];
  const row = rowOf(tables, team);
  if (!row) return 'not-qualified';
  if (row.outInRound !== undefined) return 'knocked-out';
  const plan = outline.plan.stages[stage.number - 1];
  const rounds = plan && pairsEachRound(plan) ? plan.rounds : 0;
  if (stage.publishedRounds < rounds) return 'awaiting-pairing';
  if (stage.number === outline.stages.length) return 'all-played';
  if (stage.status !== 'finished') return 'awaiting-results';
  return tables?.advancing.includes(team) ? 'qualified' : 'not-qualified';
}

/** Why a team has nothing to play in a tournament just now. Undefined if it has, or was never entered. */
export function situationOf(sheet: Sheet, team: string, hasMatch: boolean): Situation | undefined {
  const { status, entrants, departed, stages } = sheet.outline;
  const entrant = entrants.find(({ id }) => id === team);
  const departure = entrant ? entrant.withdrawn && 'withdrawn' : departed[team];
  if (departure) return status === 'upcoming' || status === 'running' ? { kind: departure } : undefined;
  if (!entrant) return undefined;
  if (status !== 'running') return { kind: status === 'upcoming' ? 'not-started' : status };

  const stage = stages[sheet.standings.length - 1] as StageOutline;
  const bye = presentBye(sheet, stage, team);
  const round = bye && stage.rounds[bye.facts.round - 1];
  if (round) return { kind: 'bye', round: render(round.name) };
  return hasMatch ? undefined : { kind: withNoMatch(sheet, stage, team) };
}
