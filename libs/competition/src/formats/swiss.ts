import { message } from '@tradecraft/contracts';
import { pairSwiss } from '../pairing/swiss';
import { forbiddenIn, MAX_START_IMBALANCE, type SwissField, type SwissTeam } from '../pairing/swiss-field';
import { isSide, NOBODY, type EntrantId } from '../side';
import { pointsOf, recordsOf } from '../standings/record';
import { rankTables } from '../standings/standings';
import { activeEntrants, publishedRounds } from '../tournament/progress';
import { isPublished, type Match, matchesOf, type Tournament } from '../tournament/state';
import type { DraftWarning, FormatRules, PlanOf } from './format';

function swissField(plan: PlanOf<'swiss'>, tournament: Tournament, stage: number): SwissField {
  const records = recordsOf(tournament, stage, plan.scoring);
  const teams = new Map<EntrantId | null, SwissTeam>(
    activeEntrants(tournament, stage).map((team) => [
      team,
      { team, points: pointsOf(records.get(team)), met: [], startBalance: 0, startedLast: null },
    ]),
  );
  for (const match of matchesOf(tournament, stage).filter((one) => isPublished(tournament, one))) {
    for (const [own, other] of [
      [match.home, match.away],
      [match.away, match.home],
    ]) {
      const team = teams.get(own ?? null);
      team?.met.push(other ?? NOBODY);
      if (!team || !isSide(other)) continue;
      team.startedLast = own === match.home;
      team.startBalance += team.startedLast ? 1 : -1;
    }
  }
  return {
    teams: [...teams.values()].sort((a, b) => b.points - a.points),
    forbiddenPairs: tournament.plan.forbiddenPairs,
    roundsAfterThis: Math.max(0, plan.rounds - publishedRounds(tournament, stage) - 1),
  };
}

function warnings(field: SwissField, draft: Match[]): DraftWarning[] {
  const teams = new Map<EntrantId | null, SwissTeam>(field.teams.map((one) => [one.team, one]));
  const isForbidden = forbiddenIn(field.forbiddenPairs);
  return draft.flatMap(({ number, home, away }) => {
    const [starter, other] = [teams.get(home) as SwissTeam, teams.get(away)];
    const found: Record<DraftWarning['kind'], boolean> = {
      'second-bye': !other && starter.met.includes(NOBODY),
      rematch: !!other && starter.met.includes(other.team),
      'forbidden-pair': !!other && isForbidden(starter.team, other.team),
      'unbalanced-starts':
        !!other && Math.max(starter.startBalance, -other.startBalance) >= MAX_START_IMBALANCE,
    };
    return (Object.keys(found) as DraftWarning['kind'][])
      .filter((kind) => found[kind])
      .map((kind) => ({ match: number, kind }));
  });
}

export const SWISS: FormatRules<PlanOf<'swiss'>> = {
  check({ rounds }, teams) {
    const most = teams - 1 + (teams % 2);
    return rounds > most ? message('competition.plan.tooManyRounds', { teams, most, rounds }) : undefined;
  },
  rounds: ({ rounds }) => rounds,
  draw: (_, seeds) => ({ groups: [seeds], fixtures: [] }),
  nextRound: { field: swissField, pair: pairSwiss, warnings },
  rank: (plan, tournament, stage) => rankTables(plan, tournament, stage, { byeIsOpponent: true }),
};
