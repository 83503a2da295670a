import { Injectable } from '@nestjs/common';
import { automaticAt, nextStep, type Tournament, type TournamentEvent } from '@tradecraft/competition';
import { lastOfEachStream, type Reactor, type Recorded } from '@tradecraft/event-store';
import { randomUUID } from 'node:crypto';
import { Database } from '../platform/database';
import { Followers } from '../platform/followers';
import { TaskRunner } from '../platform/tasks/task-runner';
import { Tasks } from '../platform/tasks/tasks';
import { RoundSteps } from './round-steps';
import { TournamentStreams } from './tournament-streams';
import { TOURNAMENT, tournamentIdOf } from './tournaments.messages';
import type { StoredTournament } from './tournaments.tables';

declare module '../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is a tournament's id. */
    'auto-publish': null;
  }
}

/** Starts stages, and pairs and publishes rounds, in tournaments with `autoPublish`. */
@Injectable()
export class AutoPublisher implements Reactor<TournamentEvent> {
  readonly name = 'auto-publish';
  readonly startsAt = 'zero';
  readonly categories = [TOURNAMENT];
  readonly sift = lastOfEachStream<TournamentEvent>;
  readonly types: TournamentEvent['type'][] = [
    'tournament-planned',
    'teams-entered',
    'team-removed',
    'check-in-changed',
    'team-withdrew',
    'team-returned',
    'stage-drawn',
    'round-paired',
    'draft-discarded',
    'round-published',
    'round-moved',
    'match-awarded',
    'game-recorded',
    'game-cancelled',
    'appeal-noted',
    'review-noted',
    'hold-changed',
  ];

  constructor(
    followers: Followers,
    runner: TaskRunner,
    private readonly db: Database,
    private readonly steps: RoundSteps,
    private readonly streams: TournamentStreams,
    private readonly tasks: Tasks,
  ) {
    followers.addReactor(this);
    runner.handle('auto-publish', ({ key }) => this.advance(key));
  }

  react({ stream }: Recorded<TournamentEvent>): Promise<void> {
    return this.watch(tournamentIdOf(stream));
  }

  async watch(id: string): Promise<void> {
    const dueAt = automaticAt(await this.streams.load(id));
    if (dueAt === null) return;
    await this.tasks.schedule(this.db, {
      kind: 'auto-publish',
      key: id,
      data: null,
      dueAt: Math.max(dueAt, Date.now()),
    });
  }

  private async advance(id: string): Promise<{ againAt: number } | undefined> {
    const stored = await this.streams.find(id);
    while (stored) {
      const tournament = await this.streams.load(id);
      const dueAt = automaticAt(tournament);
      if (dueAt === null) break;
      if (dueAt > Date.now()) return { againAt: dueAt };
      const command = await this.commandFor(stored, tournament);
      // Whatever overtook this step has set off another look.
      const meta = { commandId: randomUUID(), actor: null };
      if (!command || !(await this.streams.send(stored, meta, () => ({ ...command, auto: true })))) break;
    }
    return undefined;
  }

  private async commandFor({ league }: StoredTournament, tournament: Tournament) {
    const next = nextStep(tournament);
    if (next.step === 'start-stage') return this.steps.startStage(league.id, tournament, next.stage);
    if (next.step === 'pair-round') return this.steps.pairRound(tournament, next.round);
    return next.step === 'publish-round'
      ? { type: next.step, stage: next.stage, round: next.round }
      : undefined;
  }
}
