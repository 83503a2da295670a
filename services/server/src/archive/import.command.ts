import { CommandHandler, QueryBus, type ICommandHandler } from '@nestjs/cqrs';
import {
  MODE_INFO,
  RECORD_LIMITS,
  type Card,
  type GameRecord,
  type ImportReport,
} from '@tradecraft/contracts';
import { deriveId, EventLog } from '@tradecraft/event-store';
import { fold, playRecord, recordOf, type GameEvent } from '@tradecraft/rules';
import { foldWord } from '@tradecraft/words';
import { setImmediate } from 'node:timers/promises';
import { GAME } from '../games/games.messages';
import { GetPile } from '../packs/packs.messages';
import { render } from '../platform/i18n';
import { Refusal } from '../platform/refusal';
import { ImportRecords } from './archive.messages';
import { ArchiveProjection } from './archive.projection';
import { openRecordFile, readRecord, type RecordProblem } from './record-file';
import type { Piece } from './split-records';

/** Small, since these share a commit with the moves of live games. */
const RECORDS_A_COMMIT = 10;

type Pictures = Map<string, Card>;
type Checked =
  { line: number; ignored: string[]; id: string; events: GameEvent[] } | { problem: RecordProblem };

/** The id comes from the record as it would be exported, so the same game has one id however it was written or titled. */
function identified(events: GameEvent[]): { id: string; events: GameEvent[] } {
  const id = deriveId(
    'imported-game',
    JSON.stringify({ ...recordOf(events, fold(events)), title: undefined }),
  );
  const withId = (event: GameEvent) =>
    event.type === 'game-created' ? { ...event, setup: { ...event.setup, id } } : event;
  return { id, events: events.map(withId) };
}

@CommandHandler(ImportRecords)
export class ImportRecordsHandler implements ICommandHandler<ImportRecords> {
  constructor(
    private readonly log: EventLog,
    private readonly projection: ArchiveProjection,
    private readonly queries: QueryBus,
  ) {}

  async execute({
    file,
    options: { importer, maxRecords, encoding: given, onProgress },
  }: ImportRecords): Promise<ImportReport> {
    const { pieces, encoding } = await openRecordFile(file, maxRecords, given);
    const report: ImportReport = {
      imported: 0,
      duplicates: 0,
      rejected: 0,
      encoding,
      ignored: [],
      problems: [],
      games: [],
    };
    const ignored = new Set<string>();
    const piles = new Map<string, Pictures>();

    for (let done = 0; done < pieces.length; done += RECORDS_A_COMMIT) {
      onProgress({ done, total: pieces.length });
      const games = new Map<string, GameEvent[]>();
      for (const piece of pieces.slice(done, done + RECORDS_A_COMMIT)) {
        await setImmediate();
        const checked = await this.check(piece, piles);
        if (!('problem' in checked)) {
          for (const field of checked.ignored) ignored.add(field);
          games.set(checked.id, checked.events);
          report.games.push({ line: checked.line, id: checked.id });
        } else if (report.rejected++ < RECORD_LIMITS.problemsListed)
          report.problems.push({ ...checked.problem, message: render(checked.problem.message) });
      }
      const outcomes = await Promise.all(
        [...games].map(([id, events]) =>
          this.log.append({
            stream: `${GAME}:${id}`,
            expectedVersion: 0,
            events,
            commandId: id,
            actor: importer,
          }),
        ),
      );
      report.imported += outcomes.filter((outcome) => outcome === 'appended').length;
    }
    await this.projection.catchUp();
    onProgress({ done: pieces.length, total: pieces.length });
    return {
      ...report,
      ignored: [...ignored].slice(0, RECORD_LIMITS.problemsListed),
      duplicates: report.games.length - report.imported,
    };
  }

  private async check(piece: Piece, piles: Map<string, Pictures>): Promise<Checked> {
    const { line } = piece;
    const read = readRecord(piece);
    if ('problem' in read) return read;

    const pictures = await this.picturesFor(read.record, piles);
    const cardFor = (word: string) => ({ ...pictures.get(foldWord(word)), word });
    const played = playRecord(read.record, { id: '', now: Date.now(), cardFor });
    return 'fault' in played
      ? { problem: { line, ...played.fault } }
      : { line, ignored: read.ignored, ...identified(played.events) };
  }

  /** A record names its cards by word. Pictures come from this server's own pack, if it has it, and never from the file. */
  private async picturesFor({ mode, pack }: GameRecord, piles: Map<string, Pictures>): Promise<Pictures> {
    const ids = pack?.ids ?? [MODE_INFO[mode].defaultPack];
    const known = piles.get(ids.join());
    if (known) return known;

    const { cards } = await this.queries.execute(new GetPile(ids)).catch((error: unknown) => {
      if (error instanceof Refusal) return { cards: [] };
      throw error;
    });
    const pictures = new Map(
      cards.filter(({ picture }) => picture).map((card) => [foldWord(card.word), card]),
    );
    piles.set(ids.join(), pictures);
    return pictures;
  }
}
