import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { GameOutcome, TournamentCommand } from '@tradecraft/competition';
import type { Result } from '@tradecraft/contracts';
import { deriveId, EventLog, type Reactor, type Recorded } from '@tradecraft/event-store';
import { agentsLeft, type Fixture, type Game, type GameEvent, otherTeam } from '@tradecraft/rules';
import { GAME, gameIdOf, GetGameState } from '../games/games.messages';
import { Database, type Tables } from '../platform/database';
import { Followers } from '../platform/followers';
import { ProvisionalResults } from './provisional-results';
import { TournamentStreams } from './tournament-streams';

const TYPES = [
  'game-started',
  'game-paused',
  'game-resumed',
  'clue-challenged',
  'clue-ruled',
  'clue-reviewed',
  'game-ended',
  'appeal-filed',
  'appeal-decided',
  'result-corrected',
] as const;
type News = Extract<GameEvent, { type: (typeof TYPES)[number] }>;
type Created = Extract<GameEvent, { type: 'game-created' }>;

function outcomeOf(game: Game, { squads, night }: Fixture, { winner, reason }: Result): GameOutcome {
  if (winner !== 'red' && winner !== 'blue') return { kind: reason === 'void' ? 'void' : 'abandoned' };
  const behind = agentsLeft(game, otherTeam(winner));
  const margins: Partial<Record<Result['reason'], number>> = {
    'all-agents': behind,
    assassin: behind,
    resigned: behind,
    'time-cap': behind - agentsLeft(game, winner),
  };
  const rated = game.first !== undefined && reason !== 'forfeit';
  const ending = night && reason in margins ? { agentsLeft: behind, assassin: reason === 'assassin' } : {};
  return { kind: 'won', winner: squads[winner].id, margin: margins[reason] ?? 0, rated, ...ending };
}

function commandFor(
  game: Game,
  fixture: Fixture,
  event: Exclude<News, { type: 'clue-reviewed' }>,
): TournamentCommand {
  const gameId = game.id;
  switch (event.type) {
    case 'game-started':
      return { type: 'note-start', gameId };
    case 'game-paused':
    case 'clue-challenged':
      return { type: 'note-pause', gameId, paused: true, at: event.at };
    case 'game-resumed':
    case 'clue-ruled':
      return { type: 'note-pause', gameId, paused: false, at: event.at };
    case 'appeal-filed':
    case 'appeal-decided':
      return { type: 'note-appeal', gameId, open: event.type === 'appeal-filed' };
    case 'game-ended':
    case 'result-corrected':
      return {
        type: 'record-game',
        gameId,
        outcome: outcomeOf(game, fixture, event.result),
        at: event.at,
        onAppeal: event.type === 'result-corrected',
      };
  }
}

/** Tells tournaments what happens in their games, so that no score is ever typed in. */
@Injectable()
export class GameNewsReactor implements Reactor<News> {
  readonly name = 'tournament-results';
  readonly startsAt = 'zero';
  readonly categories = [GAME];
  readonly types = TYPES;

  constructor(
    followers: Followers,
    private readonly db: Database,
    private readonly log: EventLog,
    private readonly provisional: ProvisionalResults,
    private readonly queries: QueryBus,
    private readonly streams: TournamentStreams,
  ) {
    followers.addReactor(this);
  }

  /** Casual games are no tournament's news. */
  async sift(batch: Recorded<News>[]): Promise<Recorded<News>[]> {
    const streams = [...new Set(batch.map(({ stream }) => stream))];
    const through = batch.at(-1)?.position ?? 0;
    const created = await this.log.readStreams<Tables, Created>(this.db, streams, through, ['game-created']);
    const inLeagues = new Set(created.filter(({ event }) => event.setup.fixture).map(({ stream }) => stream));
    return batch.filter(({ stream }) => inLeagues.has(stream));
  }

  async react({ stream, version, event }: Recorded<News>): Promise<void> {
    const game = (await this.queries.execute(new GetGameState(gameIdOf(stream))))?.game;
    const fixture = game?.fixture;
    const stored = fixture && (await this.streams.find(fixture.tournament));
    if (!stored) return;
    // Before the result, or the next round could be published on it.
    if (event.type === 'game-ended') await this.provisional.hold(game);

    // The server's own correction came from the tournament, which may have corrected the game again since.
    const isEcho = event.type === 'result-corrected' && event.by === null;
    const meta = { commandId: deriveId('news', stream, String(version)), actor: null };
    if (!isEcho && event.type !== 'clue-reviewed')
      await this.streams.send(stored, meta, () => commandFor(game, fixture, event));
    if (event.type === 'clue-reviewed' || event.type === 'result-corrected')
      await this.provisional.releaseIfSettled(game);
  }
}
