import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { message, type GameRecord, type Replay } from '@tradecraft/contracts';
import { BOT_NAME, peopleIn, recordOf, replayOf, seatOf, type Audience } from '@tradecraft/rules';
import { Refusal } from '../platform/refusal';
import { GetNotes, GetRecord, GetReplay } from './games.messages';
import { visibleView, GameViews } from './game-views';

/** Free text from a spymaster or a moderator would be a second clue, so players wait for the end. */
const READS_NOTES: readonly Audience[] = ['moderator', 'moderator-with-key', 'everyone'];

@QueryHandler(GetReplay)
export class GetReplayHandler implements IQueryHandler<GetReplay> {
  constructor(
    private readonly views: GameViews,
    private readonly queries: QueryBus,
  ) {}

  async execute({ game: id, viewer }: GetReplay): Promise<Replay> {
    const visible = await this.views.open(id, viewer);
    const { game } = visible.state;
    // The log may have moved on since the rights were decided.
    const moments = replayOf(await this.views.historyOf(visible), game).filter(
      (moment) => moment.game.version <= game.version,
    );

    const people = new Set(moments.flatMap(({ by, game }) => [...peopleIn(game), ...(by ? [by] : [])]));
    const nameOf = await this.views.namesFor(visible.state, [...people]);
    const showsNotes = READS_NOTES.includes(visible.audience) && moments.some(({ note }) => note);
    const notes = showsNotes ? await this.queries.execute(new GetNotes(id)) : undefined;

    const steps = moments.map(({ at, move, by, note, game: shown }) => ({
      at,
      move,
      by: by === null ? undefined : seatOf(shown, by)?.bot ? BOT_NAME : nameOf(by),
      note: note && notes?.get(note),
      view: visibleView(visible, nameOf, shown),
    }));
    return { game: visibleView(visible, nameOf), steps };
  }
}

@QueryHandler(GetRecord)
export class GetRecordHandler implements IQueryHandler<GetRecord> {
  constructor(private readonly views: GameViews) {}

  async execute({ game, viewer }: GetRecord): Promise<GameRecord> {
    const visible = await this.views.open(game, viewer);
    if (visible.audience !== 'everyone') {
      throw new Refusal(409, 'not-finished', message('refusal.games.recordTooEarly'));
    }
    const record = recordOf(await this.views.historyOf(visible), visible.state);
    if (!record) throw new Refusal(409, 'never-dealt', message('refusal.games.neverDealt'));
    return record;
  }
}
