import { LEAGUE_LIMITS, message } from '@tradecraft/contracts';
import { roundRobin } from '../pairing/round-robin';
import { snakeGroups } from '../pairing/seeding';
import { type EntrantId, isSide } from '../side';
import { rankTables } from '../standings/standings';
import { resultOf } from '../tournament/result';
import { groupLabel, isPublished, matchesOf, plays, type Tournament } from '../tournament/state';
import type { FormatRules, PlanOf } from './format';

function hasPlayedUnderHalf(tournament: Tournament, entrant: EntrantId): boolean {
  const matches = matchesOf(tournament, tournament.stages.length).filter(
    (one) => plays(one, entrant) && isSide(one.away),
  );
  const played = matches.filter(
    (match) =>
      resultOf(tournament, match) && (isPublished(tournament, match) || match.award?.kind === 'entered'),
  );
  return played.length < matches.length / 2 && matches.some((match) => !resultOf(tournament, match));
}

export const ROUND_ROBIN: FormatRules<PlanOf<'round-robin'>> = {
  check({ groups, legs }, teams) {
    const least = 2 * groups;
    if (teams < least) return message('competition.plan.tooManyGroups', { groups, least, teams });
    const most = LEAGUE_LIMITS.matchesInStage;
    const matches = (legs * teams * (Math.ceil(teams / groups) - 1)) / 2;
    return matches > most ? message('competition.plan.tooManyMatches', { most }) : undefined;
  },
  /** A week off scores nothing. A stage whose stored plan names no points for one counts it as a win, and keeps its table. */
  complete(plan, former) {
    const countsAsWin = former?.format === plan.format && former.scoring.bye === undefined;
    return countsAsWin ? plan : { ...plan, scoring: { ...plan.scoring, bye: plan.scoring.bye ?? 0 } };
  },
  rounds({ groups, legs }, teams) {
    const largest = Math.max(2, Math.ceil(teams / groups));
    return legs * (largest - 1 + (largest % 2));
  },
  draw(plan, seeds) {
    const groups = snakeGroups(seeds, plan.groups);
    const fixtures = groups.flatMap((teams, group) =>
      roundRobin(teams, plan.legs).flatMap((pairings, round) =>
        pairings.map((pairing) => ({ ...pairing, round: round + 1, group: group + 1 })),
      ),
    );
    return { groups, fixtures: fixtures.sort((a, b) => a.round - b.round) };
  },
  rank: (plan, tournament, stage) => rankTables(plan, tournament, stage, { byeIsOpponent: false }),
  strikes: hasPlayedUnderHalf,
  stageName: ({ groups }) => (groups > 1 ? message('competition.title.groups') : undefined),
  matchTitle(tournament, { stage, group, round }) {
    const label = groupLabel(tournament, stage, group);
    return label ? message('competition.title.groupRound', { group: label, round }) : undefined;
  },
};
