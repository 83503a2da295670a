import { LEAGUE_LIMITS, message } from '@tradecraft/contracts';
import { same } from '../same';
import { peopleAt, withPeople } from '../side';
import type { CommandOf } from '../tournament/commands';
import { type Ledger, refuse, type Verdict } from '../tournament/ledger';
import { hasDraft, isDraft, statusOf } from '../tournament/progress';
import { resultOf } from '../tournament/result';
import { timeToDraw } from '../tournament/round-times';
import { entrantOf } from '../tournament/state';
import { mendTables, peoplePresent } from './mend';
import { SMALLEST_TABLE } from './shapes';

/** People are entered, rested, withdrawn and brought back in one step, so that the tables are mended once. */
export function takeAttendance(ledger: Ledger, { people }: CommandOf<'take-attendance'>): Verdict {
  const { tournament } = ledger;
  if (statusOf(tournament) === 'finished') return undefined;
  const known = new Map(tournament.entrants.map((entrant) => [entrant.id, entrant]));
  const teams = Object.keys(people).filter((id) => !known.has(id) && people[id] !== 'gone');
  if (known.size + teams.length > LEAGUE_LIMITS.entrants)
    return refuse('too-many-teams', message('refusal.nights.full', { most: LEAGUE_LIMITS.entrants }));
  if (teams.length > 0) ledger.add({ type: 'teams-entered', teams });

  for (const [team, attendance] of Object.entries(people)) {
    const was = known.get(team);
    if (attendance === 'gone') {
      if (!was || was.withdrawal) continue;
      ledger.add(
        tournament.stages.length > 0
          ? { type: 'team-withdrew', team, struck: false }
          : { type: 'team-removed', team },
      );
      continue;
    }
    if (was?.withdrawal) ledger.add({ type: 'team-returned', team });
    const sitsOut = attendance === 'sitting-out';
    if (sitsOut !== (was?.sitsOut ?? false))
      ledger.add({ type: 'sitting-out-changed', person: team, sitsOut });
  }
  return mendTables(ledger);
}

/** People may have come or gone while the draw was worked out. That is mended, so that a busy door never holds it up. */
export function draftTables(ledger: Ledger, { round, pairings }: CommandOf<'pair-round'>): Verdict {
  const { tournament, context } = ledger;
  const count = peoplePresent(tournament).length;
  if (count < SMALLEST_TABLE)
    return refuse('too-few-teams', message('refusal.nights.tooFew', { count, least: SMALLEST_TABLE }));
  ledger.add({
    type: 'round-paired',
    round,
    pairings: pairings.map((table) => ({ ...table, home: context.newGameId(), away: context.newGameId() })),
    startsAt: timeToDraw(tournament, tournament.stages.length, round),
  });
  mendTables(ledger);
  const holds = hasDraft(ledger.tournament);
  return holds ? undefined : refuse('out-of-order', message('refusal.nights.changedDuringDraw'));
}

/** Each takes the other's table, side and role. */
export function swapPeople(ledger: Ledger, { people: [a, b] }: CommandOf<'swap-people'>): Verdict {
  const draft = ledger.tournament.matches.filter((match) => isDraft(ledger.tournament, match));
  const seated = draft.flatMap(({ lineUps }) => peopleAt(lineUps));
  if (a === b || !seated.includes(a) || !seated.includes(b))
    return refuse('not-entered', message('refusal.nights.pickTwo'));

  for (const { number, lineUps: before } of draft) {
    const lineUps = before && withPeople(before, (person) => (person === a ? b : person === b ? a : person));
    if (lineUps && !same(lineUps, before)) ledger.add({ type: 'line-ups-changed', match: number, lineUps });
  }
  return undefined;
}

/** For a match of teams whose seats are not for their captains to give. */
export const setLineUps = (ledger: Ledger, { match: number, lineUps }: CommandOf<'set-line-ups'>): Verdict =>
  ledger.onMatch(number, (match) =>
    resultOf(ledger.tournament, match)
      ? undefined
      : ledger.add({ type: 'line-ups-changed', match: number, lineUps }),
  );

/** Two who have both entered stay apart, since each has their own results. */
export const mergePeople = (ledger: Ledger, { from, into }: CommandOf<'merge-people'>): Verdict =>
  entrantOf(ledger.tournament, into) ? undefined : ledger.add({ type: 'entrants-merged', from, into });
