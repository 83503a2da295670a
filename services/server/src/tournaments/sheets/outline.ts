import {
  automaticStep,
  type EntrantId,
  isStageOver,
  matchesOf,
  NOBODY,
  pairsEachRound,
  plannedTime,
  planOf,
  publishedRounds,
  resultOf,
  roundName,
  stageName,
  stageOf,
  statusOf,
  type Tournament,
  unfinishedMatches,
  windowOfRound,
} from '@tradecraft/competition';
import {
  type Message,
  message,
  type RoundSummary,
  type StageSummary,
  type TournamentPlan,
  type TournamentSummary,
} from '@tradecraft/contracts';
import type { Chronicle } from '../history/history';

export type RoundOutline = Omit<RoundSummary, 'name'> & { name: Message };

export interface StageOutline extends Omit<StageSummary, 'name' | 'rounds'> {
  name: Message;
  rounds: RoundOutline[];
  publishedRounds: number;
}

/** What a tournament's pages say of it as a whole. */
export interface Outline extends Pick<TournamentSummary, 'status' | 'startsAt'> {
  plan: TournamentPlan;
  progress: Message;
  /** In order of seed. */
  entrants: { id: EntrantId; seed: number; checkedIn: boolean; withdrawn: boolean }[];
  /** Teams that were entered, and were gone by the first draw. */
  departed: Record<EntrantId, 'left-out' | 'withdrawn'>;
  /** Those that have not begun too. */
  stages: StageOutline[];
  /** The disputed matches that keep it from going on by itself. */
  heldUpBy?: number[];
}

function roundOutlines(tournament: Tournament, stage: number): RoundOutline[] {
  const hasDrafts = pairsEachRound(planOf(tournament, stage));
  const { rounds } = stageOf(tournament, stage);
  const counts = rounds.map(() => ({ matches: 0, finished: 0 }));
  for (const match of matchesOf(tournament, stage)) {
    const count = counts[match.round - 1];
    if (!count || match.home === NOBODY || match.away === NOBODY) continue;
    count.matches++;
    if (resultOf(tournament, match)) count.finished++;
  }
  return rounds.map(({ startsAt, publishedAt }, index) => {
    const { matches = 0, finished = 0 } = counts[index] ?? {};
    const waiting = publishedAt === null ? 'scheduled' : 'running';
    return {
      number: index + 1,
      name: roundName(tournament, stage, index + 1),
      status: hasDrafts && publishedAt === null ? 'draft' : finished === matches ? 'finished' : waiting,
      startsAt,
      closesAt: windowOfRound(tournament, { stage, round: index + 1 })?.closesAt,
      matches,
      finished,
    };
  });
}

const stageOutlines = (tournament: Tournament): StageOutline[] =>
  tournament.plan.stages.map(({ format }, index) => {
    const number = index + 1;
    const about = { number, name: stageName(tournament, number), format };
    if (number > tournament.stages.length)
      return { ...about, status: 'upcoming', rounds: [], publishedRounds: 0 };
    return {
      ...about,
      status: isStageOver(tournament, number) ? 'finished' : 'running',
      rounds: roundOutlines(tournament, number),
      publishedRounds: publishedRounds(tournament, number),
    };
  });

function progressOf(tournament: Tournament): Message {
  const status = statusOf(tournament);
  if (status !== 'running') return message(`competition.progress.${status}`);

  const stage = tournament.stages.length;
  const name = stageName(tournament, stage);
  if (isStageOver(tournament, stage)) return message('competition.progress.stageOver', { stage: name });
  const plan = planOf(tournament, stage);
  const rounds = pairsEachRound(plan) ? plan.rounds : stageOf(tournament, stage).rounds.length;
  const round = Math.min(
    unfinishedMatches(tournament, stage)[0]?.round ?? rounds,
    publishedRounds(tournament, stage),
  );
  return round === 0
    ? message('competition.progress.beforeFirstRound', { stage: name })
    : message('competition.progress.round', { stage: name, round, rounds });
}

export function writeOutline({ tournament, history }: Chronicle): Outline {
  const order = tournament.stages[0]?.seeds ?? tournament.entrants.map(({ id }) => id);
  const seeds = new Map(order.map((id, index) => [id, index + 1]));
  const opening = tournament.stages[0]?.rounds[0];
  const disputed = automaticStep(tournament)?.disputed;
  return {
    heldUpBy: disputed?.length ? disputed : undefined,
    status: statusOf(tournament),
    startsAt: opening?.startsAt ?? opening?.publishedAt ?? plannedTime(tournament, 1, 1),
    plan: tournament.plan,
    progress: progressOf(tournament),
    entrants: tournament.entrants
      .map(({ id, checkedIn, withdrawal }) => ({
        id,
        seed: seeds.get(id) ?? 0,
        checkedIn,
        withdrawn: withdrawal !== null,
      }))
      .sort((a, b) => a.seed - b.seed),
    departed: Object.fromEntries(history.departed),
    stages: stageOutlines(tournament),
  };
}
