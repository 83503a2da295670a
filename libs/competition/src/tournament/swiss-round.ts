import { forbiddenIn, MAX_START_IMBALANCE, type SwissField, type SwissTeam } from '../pairing/swiss-field';
import { isTeam, NOBODY, type TeamId } from '../seat';
import { pointsOf, recordsOf } from '../standings/record';
import { activeTeams, isDraft, publishedRounds } from './progress';
import { isPublished, matchesOf, planOf, type Tournament } from './state';

/** The field for the next round of the current stage, if that is a Swiss. */
export function swissField(tournament: Tournament): SwissField | undefined {
  const stage = tournament.stages.length;
  const plan = stage > 0 ? planOf(tournament, stage) : undefined;
  if (plan?.format !== 'swiss') return undefined;

  const records = recordsOf(tournament, stage, plan.scoring, false);
  const teams = new Map<TeamId | null, SwissTeam>(
    activeTeams(tournament, stage).map((team) => [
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
      if (!team || !isTeam(other)) continue;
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

export interface DraftWarning {
  match: number;
  kind: 'rematch' | 'second-bye' | 'forbidden-pair' | 'unbalanced-starts';
}

/** What an organiser should know before publishing a draft: pairing couldn't avoid it, or a swap brought it in. */
export function draftWarnings(tournament: Tournament): DraftWarning[] {
  const teams = new Map<TeamId | null, SwissTeam>(
    swissField(tournament)?.teams.map((one) => [one.team, one]),
  );
  const isForbidden = forbiddenIn(tournament.plan.forbiddenPairs);
  return tournament.matches
    .filter((match) => isDraft(tournament, match))
    .flatMap(({ number, home, away }) => {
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
