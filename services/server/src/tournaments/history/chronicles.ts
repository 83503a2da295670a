import { Injectable } from '@nestjs/common';
import type { TournamentEvent } from '@tradecraft/competition';
import { EventLog, type Recorded } from '@tradecraft/event-store';
import { LRUCache } from 'lru-cache';
import { TOURNAMENT } from '../tournaments.messages';
import { type Act, type Chronicle, extend, UNWRITTEN } from './history';
import { type Held, Holdback } from './holdback';

type Reached = Chronicle & { held?: Held };

function actsOf(log: Recorded<TournamentEvent>[]): Act[] {
  const acts: Act[] = [];
  log.forEach(({ commandId, event, recordedAt, actor }, index) => {
    if (commandId === log[index - 1]?.commandId) acts.at(-1)?.events.push(event);
    else acts.push({ events: [event], at: recordedAt, byPerson: actor !== null });
  });
  return acts;
}

/** Tournaments with their histories, for those who read them. */
@Injectable()
export class Chronicles {
  private readonly cache = new LRUCache<string, { chronicle: Chronicle; version: number }>({ max: 1200 });

  constructor(
    private readonly log: EventLog,
    private readonly holdback: Holdback,
  ) {}

  of(id: string): Promise<Chronicle> {
    return this.read(id, id);
  }

  /** As far as spectators have got, who are at least `delay` milliseconds behind the play. */
  forSpectators(id: string, delay: number): Promise<Reached> {
    return this.read(id, `${id} ${delay}`, (acts) => this.holdback.firstHeld(acts, delay));
  }

  private async read(
    id: string,
    key: string,
    firstHeld?: (acts: Act[]) => Promise<Held | undefined>,
  ): Promise<Reached> {
    const known = this.cache.get(key) ?? { chronicle: UNWRITTEN, version: 0 };
    const acts = actsOf(await this.log.readStream<TournamentEvent>(`${TOURNAMENT}:${id}`, known.version));
    const held = await firstHeld?.(acts);
    const reached = acts.slice(0, held?.index);
    const chronicle = extend(known.chronicle, reached);
    const version = reached.reduce((sum, { events }) => sum + events.length, known.version);
    this.cache.set(key, { chronicle, version });
    return { ...chronicle, held };
  }
}
