import { isTeam, type TeamId } from '../seat';
import { advancingFrom } from '../tournament/result';
import { matchesOf, stageOf, type Tournament } from '../tournament/state';
import type { Records } from './record';
import { type Lead, type StandingsRow, totalsOf } from './row';

interface Run {
  team: TeamId;
  seed: number;
  /** Greater is further. */
  progress: number;
  outInRound?: number;
}

const STILL_IN = Number.MAX_SAFE_INTEGER;

/** Ranks a bracket's teams by how far they got, then by seed. */
export function rankBracket(tournament: Tournament, stage: number, records: Records): StandingsRow[] {
  const lastMatches = new Map(
    matchesOf(tournament, stage).flatMap((match) =>
      [match.home, match.away].filter(isTeam).map((team) => [team, match] as const),
    ),
  );

  function runOf(team: TeamId, index: number): Run {
    const seed = index + 1;
    const last = lastMatches.get(team);
    if (!last) return { team, seed, progress: 0 };
    const { winner } = advancingFrom(tournament, last);
    // A third-place match is played in the final's round, but ranks between the final and the semi-finals.
    if (last.slot?.side === 'third-place') {
      return {
        team,
        seed,
        progress: last.round - (winner === team ? 0.25 : 0.5),
        outInRound: last.round - 1,
      };
    }
    if (winner === null || winner === team) return { team, seed, progress: STILL_IN };
    return { team, seed, progress: last.round, outInRound: last.round };
  }

  const leadOver = (run: Run, next: Run): Lead =>
    run.progress === next.progress
      ? { by: 'seed', own: run.seed, other: next.seed }
      : { by: 'progress', own: run.progress, other: next.progress };

  return stageOf(tournament, stage)
    .seeds.map(runOf)
    .sort((a, b) => b.progress - a.progress)
    .map((run, index, runs) => {
      const next = runs[index + 1];
      const { team, outInRound } = run;
      return {
        team,
        rank: index + 1,
        ...totalsOf(records.get(team)),
        figures: [],
        lead: next ? leadOver(run, next) : null,
        outInRound,
      };
    });
}
