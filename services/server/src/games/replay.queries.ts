import { QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { message, type GameRecord, type Replay } from '@tradecraft/contracts';
import { BOT_NAME, peopleIn, recordOf, seatOf, timelineOf, type Audience } from '@tradecraft/rules';
import { Refusal } from '../platform/refusal';
import { GetNotes, GetRecord, GetReplay } from './games.messages';
import { render, Sight } from './sight';

/** Free text from a spymaster or a moderator would be a second clue, so players wait for the end. */
const READS_NOTES: readonly Audience[] = ['moderator', 'moderator-with-key', 'everyone'];

@QueryHandler(GetReplay)
export class GetReplayHandler implements IQueryHandler<GetReplay> {
  constructor(
    private readonly sight: Sight,
    private readonly queries: QueryBus,
  ) {}

  async execute({ game: id, viewer }: GetReplay): Promise<Replay> {
    const glimpse = await this.sight.open(id, viewer);
    const { game } = glimpse.state;
    // The log may have moved on since the rights were decided.
    const moments = timelineOf(await this.sight.historyOf(glimpse), game).filter(
      (moment) => moment.game.version <= game.version,
    );

    const people = new Set(moments.flatMap(({ by, game }) => [...peopleIn(game), ...(by ? [by] : [])]));
    const nameOf = await this.sight.namesFor(glimpse.state, [...people]);
    const showsNotes = READS_NOTES.includes(glimpse.audience) && moments.some(({ note }) => note);
    const notes = showsNotes ? await this.queries.execute(new GetNotes(id)) : undefined;

    const steps = moments.map(({ at, move, by, note, game: shown }) => ({
      at,
      move,
      by: by === null ? undefined : seatOf(shown, by)?.bot ? BOT_NAME : nameOf(by),
      note: note && notes?.get(note),
      view: render(glimpse, nameOf, shown),
    }));
    return { game: render(glimpse, nameOf), steps };
  }
}

@QueryHandler(GetRecord)
export class GetRecordHandler implements IQueryHandler<GetRecord> {
  constructor(private readonly sight: Sight) {}

  async execute({ game, viewer }: GetRecord): Promise<GameRecord> {
    const glimpse = await this.sight.open(game, viewer);
    if (glimpse.audience !== 'everyone') {
      throw new Refusal(409, 'not-finished', message('refusal.games.recordTooEarly'));
    }
    const record = recordOf(await this.sight.historyOf(glimpse), glimpse.state);
    if (!record) throw new Refusal(409, 'never-dealt', message('refusal.games.neverDealt'));
    return record;
  }
}
