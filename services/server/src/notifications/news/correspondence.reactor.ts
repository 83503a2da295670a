import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { HOUR_SECONDS, isCorrespondence, message } from '@tradecraft/contracts';
import { deriveId, eventsOf, type Reactor, type Recorded } from '@tradecraft/event-store';
import { type Game, type GameEvent, type GameState, type Wait, waitsIn } from '@tradecraft/rules';
import { sql } from 'kysely';
import { GAME, gameIdOf, GetGameState } from '../../games/games.messages';
import { Database } from '../../platform/database';
import { Followers } from '../../platform/followers';
import { type Notice, Notifier, timeOf } from '../../platform/notifier';
import { TaskRunner } from '../../platform/tasks/task-runner';
import { Tasks } from '../../platform/tasks/tasks';
import { gameLabel } from './game-label';
import { SUBJECTS } from './subjects';

declare module '../../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is a game's id. It lasts from the game's start to its end. */
    correspondence: null;
  }
}

/** The reminder comes when this share of the time is left. */
const LAST_SHARE = 1 / 4;
/** For a deadline that has passed, and is about to expire or to be credited with an outage. */
const LOOK_AGAIN_MS = 30_000;

const DISPUTES = ['challenge', 'question'] as const;
const isDispute = (duty: Wait['duty']) => DISPUTES.some((dispute) => dispute === duty);
/** Apart from the turn's, so that a private question settles nothing of anyone else's. */
const subjectOf = (game: Game, duty: Wait['duty']) =>
  isDispute(duty) ? `${duty}:${game.id}` : SUBJECTS.turn(game.id);

const remindAt = ({ deadline, seconds }: Wait) => (deadline ?? Infinity) - seconds * 1000 * LAST_SHARE;

/** A countdown that has yet to start needs no reminder for at least this long. */
const longestSleep = ({ rules: { clueSeconds, guessSeconds, coverSeconds } }: Game) =>
  Math.max(HOUR_SECONDS, Math.min(clueSeconds, guessSeconds, coverSeconds ?? Infinity)) *
  1000 *
  (1 - LAST_SHARE);

/** Tells a dispute from the next in the same turn. A key is stored, so it doesn't quote a private clue. */
function causeOf({ game, secrets }: GameState, { duty }: Wait): string {
  if (duty === 'question') return deriveId(game.id, secrets.question?.word ?? '');
  return duty === 'challenge' ? String(game.case?.openedAt) : '';
}

function noticesOf(state: GameState, wait: Wait, now: number): Notice[] {
  const { game } = state;
  const { duty, deadline, people } = wait;
  const isLate = now >= remindAt(wait);
  // That a turn has begun is told for every game alike.
  if (deadline === null || deadline <= now || (!isLate && !isDispute(duty))) return [];

  const type = isLate ? 'time-running-out' : 'your-turn';
  return people.map((person) => {
    const params = { game: gameLabel(game, person), time: timeOf(deadline) };
    return {
      type,
      key: [game.id, type, game.turn?.number, duty, causeOf(state, wait)].join(':'),
      to: [person],
      text: message(`correspondenceNotice.${duty}`, params),
      path: `/games/${game.id}`,
      league: game.fixture?.league,
      game: game.id,
      subject: subjectOf(game, duty),
      expiresAt: deadline,
      fleeting: true,
    };
  });
}

/**
 * Reminds the players of a correspondence game before their time runs out, and calls them to a challenge or a question.
 * No move is among its events: a game's task wakes by itself, and works from the game as it then stands.
 */
@Injectable()
export class CorrespondenceReactor implements Reactor<GameEvent> {
  readonly name = 'correspondence';
  readonly startsAt = 'head';
  readonly categories = [GAME];
  readonly types: GameEvent['type'][] = [
    'game-started',
    'game-resumed',
    'player-substituted',
    'clue-challenged',
    'clue-ruled',
    'question-asked',
    'question-answered',
    'question-withdrawn',
  ];

  constructor(
    followers: Followers,
    runner: TaskRunner,
    private readonly db: Database,
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
    private readonly tasks: Tasks,
  ) {
    followers.addReactor(this);
    runner.handle('correspondence', ({ key }) => this.remind(key));
  }

  /** One statement rules out the live games, so that none is folded for this. */
  async sift(batch: Recorded<GameEvent>[]): Promise<Recorded<GameEvent>[]> {
    const { rows } = await sql<{ stream: string }>`
      select distinct stream from ${eventsOf(batch.map(({ stream }) => stream))}
      where type in ('game-created', 'settings-changed')
        and (coalesce(data -> 'setup', data -> 'settings') -> 'rules' ->> 'clueSeconds')::int >= ${HOUR_SECONDS}
    `.execute(this.db);
    const slow = new Set(rows.map(({ stream }) => stream));
    return batch.filter(({ stream }) => slow.has(stream));
  }

  async react({ stream }: Recorded<GameEvent>): Promise<void> {
    await this.tasks.schedule(this.db, { kind: 'correspondence', key: gameIdOf(stream), data: null });
  }

  private async remind(id: string): Promise<{ againAt: number } | undefined> {
    const state = await this.queries.execute(new GetGameState(id));
    if (!state || !isCorrespondence(state.game.rules)) return undefined;
    const { game } = state;
    const [waits, now] = [waitsIn(state), Date.now()];
    const isOpen = { challenge: game.case, question: state.secrets.question };
    const over = DISPUTES.filter((duty) => game.status !== 'playing' || !isOpen[duty]);
    await this.notifier.settle(
      this.db,
      over.map((duty) => subjectOf(game, duty)),
    );
    if (game.status !== 'playing') return undefined;

    await this.notifier.notify(
      this.db,
      waits.flatMap((wait) => noticesOf(state, wait, now)),
    );
    const times = waits.map((wait) =>
      (wait.deadline ?? Infinity) <= now ? now + LOOK_AGAIN_MS : remindAt(wait),
    );
    return { againAt: Math.min(now + longestSleep(game), ...times.filter((at) => at > now)) };
  }
}
