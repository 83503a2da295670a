import { Injectable } from '@nestjs/common';
import type { TournamentEvent } from '@tradecraft/competition';
import { EventLog, mapInSlices, type Recorded } from '@tradecraft/event-store';
import { LRUCache } from 'lru-cache';
import type { Tables, Trx } from '../../platform/database';
import { SharedReads } from '../../platform/shared-reads';
import { TOURNAMENT } from '../tournaments.messages';
import { type Act, type Chronicle, extend, UNWRITTEN } from './history';
import { type Held, Holdback } from './holdback';

/** A chronicle as far as a version of its stream. `held` is why spectators have got no further. */
export interface Reached extends Chronicle {
  version: number;
  held?: Held;
}

const START: Reached = { ...UNWRITTEN, version: 0 };
const ACTS_IN_A_SLICE = 16;

function actsOf(log: Recorded<TournamentEvent>[]): Act[] {
  const acts: Act[] = [];
  log.forEach(({ commandId, event, recordedAt, actor }, index) => {
    if (commandId === log[index - 1]?.commandId) acts.at(-1)?.events.push(event);
    else acts.push({ events: [event], at: recordedAt, byPerson: actor !== null });
  });
  return acts;
}

const eventsIn = (acts: Act[]) => acts.reduce((sum, { events }) => sum + events.length, 0);

async function extended(from: Reached, acts: Act[]): Promise<Reached> {
  const slices = Array.from({ length: Math.ceil(acts.length / ACTS_IN_A_SLICE) }, (_, index) =>
    acts.slice(index * ACTS_IN_A_SLICE, (index + 1) * ACTS_IN_A_SLICE),
  );
  let chronicle: Chronicle = from;
  await mapInSlices(slices, (slice) => void (chronicle = extend(chronicle, slice)));
  return {
    tournament: chronicle.tournament,
    history: chronicle.history,
    version: from.version + eventsIn(acts),
  };
}

/** Tournaments with their histories, for those who read them. Each event is read and folded once. */
@Injectable()
export class Chronicles {
  private readonly present = new LRUCache<string, Reached>({ max: 600 });
  private readonly late = new LRUCache<string, Reached>({ max: 600 });
  private readonly catchUps = new SharedReads((id: string) => this.catchUp(id));
  private readonly lateCatchUps = new SharedReads((key: string) => this.catchUpLate(key));

  constructor(
    private readonly log: EventLog,
    private readonly holdback: Holdback,
  ) {}

  has(id: string): boolean {
    return this.present.has(id);
  }

  /** At least as far as that version. */
  async of(id: string, version: number): Promise<Reached> {
    const known = this.present.get(id);
    return known && known.version >= version ? known : this.catchUps.get(id);
  }

  /** With all that is in the log. A projection gives its transaction. */
  async catchUp(id: string, trx?: Trx): Promise<Reached> {
    const from = this.present.get(id) ?? START;
    const reached = await extended(from, await this.actsAfter(id, from.version, trx));
    const meanwhile = this.present.get(id);
    if (meanwhile && meanwhile.version >= reached.version) return meanwhile;
    this.present.set(id, reached);
    return reached;
  }

  /** As far as spectators have got, who are at least `delay` milliseconds behind the play. */
  async forSpectators(id: string, version: number, delay: number): Promise<Reached> {
    const key = `${id} ${delay}`;
    const known = this.late.get(key);
    const stands = known && (known.version >= version || (known.held?.until ?? 0) > Date.now());
    return stands ? known : this.lateCatchUps.get(key);
  }

  private async catchUpLate(key: string): Promise<Reached> {
    const [id = '', delay] = key.split(' ');
    const from = this.late.get(key) ?? START;
    const acts = await this.actsAfter(id, from.version);
    const held = await this.holdback.firstHeld(acts, Number(delay));
    // With nothing held back, spectators share the players' chronicle, and so their views.
    const present = this.present.get(id);
    const isLevel = !held && present?.version === from.version + eventsIn(acts);
    const reached = isLevel ? present : { ...(await extended(from, acts.slice(0, held?.index))), held };
    this.late.set(key, reached);
    return reached;
  }

  private async actsAfter(id: string, version: number, trx?: Trx): Promise<Act[]> {
    const stream = `${TOURNAMENT}:${id}`;
    return actsOf(
      await (trx
        ? this.log.readStreamIn<Tables, TournamentEvent>(trx, stream, version)
        : this.log.readStream<TournamentEvent>(stream, version)),
    );
  }
}
