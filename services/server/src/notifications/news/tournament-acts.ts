import { Injectable } from '@nestjs/common';
import { evolve, type Tournament, type TournamentEvent, UNPLANNED } from '@tradecraft/competition';
import { EventLog, mapInSlices, type Recorded } from '@tradecraft/event-store';
import { LRUCache } from 'lru-cache';

/** The events of one command, with the tournament on either side of them. */
export interface TournamentAct {
  before: Tournament;
  after: Tournament;
  events: TournamentEvent[];
  /** Of its last event. */
  version: number;
  at: number;
  actor: string | null;
}

const START = { version: 0, after: UNPLANNED };

/** Finds the act that an event belongs to. While acts are asked for in order, each event is folded once. */
@Injectable()
export class TournamentActs {
  private readonly latest = new LRUCache<string, TournamentAct>({ max: 200 });

  constructor(private readonly log: EventLog) {}

  async around({ stream, version, commandId, recordedAt, actor }: Recorded<unknown>): Promise<TournamentAct> {
    const known = this.latest.get(stream);
    if (known && version <= known.version && version > known.version - known.events.length) return known;

    const from = known && known.version < version ? known : START;
    const log = await this.log.readStream<TournamentEvent>(stream, from.version);
    const first = log.findIndex((recorded) => recorded.commandId === commandId);
    const events = log.flatMap((recorded) => (recorded.commandId === commandId ? recorded.event : []));
    let before = from.after;
    await mapInSlices(log.slice(0, first), ({ event }) => void (before = evolve(before, event)));

    const after = events.reduce(evolve, before);
    const act = {
      before,
      after,
      events,
      version: from.version + first + events.length,
      at: recordedAt,
      actor,
    };
    this.latest.set(stream, act);
    return act;
  }
}
