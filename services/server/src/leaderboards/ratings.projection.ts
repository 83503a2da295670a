import { Injectable } from '@nestjs/common';
import { evolve, UNPLANNED, type TournamentEvent } from '@tradecraft/competition';
import { EventLog, type Recorded } from '@tradecraft/event-store';
import { fold, type GameEvent } from '@tradecraft/rules';
import { sql } from 'kysely';
import { spectatorDelay } from '../access/delay';
import { GAME } from '../games/games.messages';
import { TOURNAMENT, tournamentIdOf } from '../tournaments/tournaments.messages';
import type { Database, Tables, Trx } from '../platform/database';
import { Signals } from '../platform/signals';
import { OVERALL } from './leaderboards.tables';
import { changeSides, noteGame, settingWinner, type EndedGame } from './results';
import { areRatingsUnsettled, settleRatings } from './settle';
import { Settling, type SettlingProjection } from './settling';
import { sidesOf } from './sides';

const TYPES = ['game-recorded', 'game-rated', 'game-cancelled', 'match-seated', 'stage-drawn'] as const;
type News = Recorded<Extract<TournamentEvent, { type: (typeof TYPES)[number] }>>;
/** What changes a finished game's line-ups or figures. */
const REVISIONS = ['people-merged', 'clue-reviewed'] as const;
type Revision = Recorded<Extract<GameEvent, { type: (typeof REVISIONS)[number] }>>;

const isRevision = (news: News | Revision): news is Revision =>
  REVISIONS.some((type) => type === news.event.type);

/** Follows what tournaments record, so it counts exactly the games that a correction's preview does. */
@Injectable()
export class RatingsProjection implements SettlingProjection<(News | Revision)['event']> {
  readonly name = 'ratings';
  readonly version = 3;
  readonly tables = ['rated_games', 'rating_scopes', 'rating_history', 'ratings'] as const;
  readonly categories = [TOURNAMENT, GAME];
  readonly types = [...TYPES, ...REVISIONS];
  readonly dueIn = 'rated_games';

  constructor(
    settling: Settling,
    private readonly log: EventLog,
    private readonly signals: Signals,
  ) {
    settling.add(this);
  }

  async apply(trx: Trx, batch: (News | Revision)[]): Promise<void> {
    for (const news of batch) {
      if (isRevision(news)) {
        await this.followRevision(trx, news);
        continue;
      }
      const ended = await this.endedGame(trx, news);
      if (ended) await noteGame(trx, ended);
      await this.noteWinners(trx, news);
    }
    await this.settle(trx);
  }

  async reset(trx: Trx): Promise<void> {
    for (const table of ['rated_games', 'rating_scopes', 'rating_history', 'ratings'] as const)
      await trx.deleteFrom(table).execute();
  }

  isUnsettled(db: Database): Promise<boolean> {
    return areRatingsUnsettled(db, Date.now());
  }

  async settle(trx: Trx): Promise<void> {
    const scopes = await settleRatings(trx, Date.now());
    const topics = scopes.map((scope) => (scope === OVERALL ? 'leaderboards' : `leaderboards:${scope}`));
    await this.signals.sendOnCommit(trx, 'changed', topics);
  }

  private async endedGame(trx: Trx, { event, position }: News): Promise<EndedGame | undefined> {
    if (event.type !== 'game-recorded') return undefined;
    const events = await this.log.readHistory<Tables, GameEvent>(trx, `${GAME}:${event.gameId}`, position);
    const { game } = fold(events);
    const { id, fixture, rules } = game;
    const delay = spectatorDelay(rules);
    return fixture && { game: id, fixture, endedAt: event.at, delay, sides: sidesOf(game, fixture, events) };
  }

  private async followRevision(trx: Trx, { stream, position }: Revision): Promise<void> {
    const events = await this.log.readHistory<Tables, GameEvent>(trx, stream, position);
    const { game } = fold(events);
    if (game.fixture && game.status === 'finished')
      await changeSides(trx, game.id, sidesOf(game, game.fixture, events));
  }

  private async noteWinners(trx: Trx, { stream, position, event, recordedAt }: News): Promise<unknown> {
    const unrating = settingWinner(trx, null, recordedAt).where('tournament', '=', tournamentIdOf(stream));
    switch (event.type) {
      case 'game-recorded': {
        const { outcome, gameId } = event;
        const winner = outcome.kind === 'won' && outcome.rated ? outcome.winner : null;
        return settingWinner(trx, winner, recordedAt).where('game', '=', gameId).execute();
      }
      case 'game-rated':
        return settingWinner(trx, event.winner, recordedAt).where('game', '=', event.gameId).execute();
      case 'game-cancelled':
        return unrating.where('game', '=', event.gameId).execute();
      case 'match-seated':
        return unrating.where('match', '=', event.match).execute();
      case 'stage-drawn': {
        const events = await this.log.readHistory<Tables, TournamentEvent>(trx, stream, position);
        const kept = events
          .reduce(evolve, UNPLANNED)
          .matches.flatMap(({ games }) => games.map(({ id }) => id));
        return unrating.where(sql<boolean>`game <> all(${kept}::uuid[])`).execute();
      }
    }
  }
}
