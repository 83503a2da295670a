import { isSide, type EntrantId } from '../side';
import { advancingFrom } from '../tournament/result';
import { matchesOf, stageOf, type Tournament } from '../tournament/state';
import { recordsOf } from './record';
import { type Lead, type StandingsRow, totalsOf } from './row';

interface Run {
  entrant: EntrantId;
  seed: number;
  /** Greater is further. */
  progress: number;
  outInRound?: number;
}

const ONE_FOR_A_WIN = { win: 1, draw: 0, loss: 0, forfeit: 0 };
const STILL_IN = Number.MAX_SAFE_INTEGER;

/** Ranks a bracket's entrants by how far they got, then by seed. */
export function rankBracket(tournament: Tournament, stage: number): StandingsRow[] {
  const records = recordsOf(tournament, stage, ONE_FOR_A_WIN);
  const lastMatches = new Map(
    matchesOf(tournament, stage).flatMap((match) =>
      [match.home, match.away].filter(isSide).map((entrant) => [entrant, match] as const),
    ),
  );

  function runOf(entrant: EntrantId, index: number): Run {
    const seed = index + 1;
    const last = lastMatches.get(entrant);
    if (!last) return { entrant, seed, progress: 0 };
    const { winner } = advancingFrom(tournament, last);
    // A third-place match is played in the final's round, but ranks between the final and the semi-finals.
    if (last.slot?.side === 'third-place') {
      return {
        entrant,
        seed,
        progress: last.round - (winner === entrant ? 0.25 : 0.5),
        outInRound: last.round - 1,
      };
    }
    if (winner === null || winner === entrant) return { entrant, seed, progress: STILL_IN };
    return { entrant, seed, progress: last.round, outInRound: last.round };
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
      const { entrant, outInRound } = run;
      return {
        entrant,
        rank: index + 1,
        ...totalsOf(records.get(entrant)),
        figures: [],
        lead: next ? leadOver(run, next) : null,
        outInRound,
      };
    });
}
