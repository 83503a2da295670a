import { Injectable } from '@nestjs/common';
import type { TournamentEvent } from '@tradecraft/competition';
import { EventLog, type Recorded } from '@tradecraft/event-store';
import { LRUCache } from 'lru-cache';
import { TOURNAMENT } from '../tournaments.messages';
import { type Act, type Chronicle, extend, UNWRITTEN } from './history';

/** What tells of play. Whatever comes after one of these waits behind it, since pairings give results away. */
const DELAYED: ReadonlySet<TournamentEvent['type']> = new Set([
  'match-game-started',
  'game-recorded',
  'game-cancelled',
  'time-called',
  'match-clock-changed',
  'appeal-noted',
  'match-awarded',
  'match-corrected',
  'team-withdrew',
]);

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

  constructor(private readonly log: EventLog) {}

  /** As far as someone has got who is `delay` milliseconds behind the play. */
  async of(id: string, delay = 0): Promise<Chronicle> {
    const key = `${id} ${delay}`;
    const known = this.cache.get(key) ?? { chronicle: UNWRITTEN, version: 0 };
    const acts = actsOf(await this.log.readStream<TournamentEvent>(`${TOURNAMENT}:${id}`, known.version));
    const waiting = acts.findIndex(
      ({ events, at }) =>
        delay > 0 && at + delay > Date.now() && events.some(({ type }) => DELAYED.has(type)),
    );
    const reached = waiting < 0 ? acts : acts.slice(0, waiting);
    const chronicle = extend(known.chronicle, reached);
    const version = reached.reduce((sum, { events }) => sum + events.length, known.version);
    this.cache.set(key, { chronicle, version });
    return chronicle;
  }
}
