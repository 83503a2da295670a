import {
  CASUAL_RULES,
  explainGameRefusal,
  isMessage,
  message,
  type Card,
  type GameRecord,
  type Message,
  type Move,
} from '@tradecraft/contracts';
import { createGame } from '../commands/create';
import { decide } from '../decide';
import { SYSTEM, type Actor, type Command, type Context } from '../decision';
import { isPublic, type GameEvent } from '../events';
import { EMPTY_STATE, evolve, type GameState } from '../state';
import { moveOf } from '../views/timeline';
import { isSameMove, isSameResult, whatIsDue, whyRefused } from './faults';
import { orderFor } from './order-for';
import { staged, standIns, withoutStandIns } from './stand-ins';

export interface RecordFault {
  /** From 1. Absent when the fault is not in one move. */
  move?: number;
  message: Message;
}

interface Import {
  id: string;
  /** Stands in for the time of a record that has none. */
  now: number;
  /** Gives a word its picture. */
  cardFor?: (word: string) => Card;
}

const NO_PACK = { ids: [], name: '', language: 'en' };

/** The referee is not asked: a recorded clue was given, whatever today's lexicon thinks of it. */
const contextFor = (actor: Actor, now: number): Context => ({
  actor,
  now,
  random: () => 0,
  newId: () => '',
  judge: () => ({ verdict: 'valid', findings: [] }),
});

class Playback {
  readonly events: GameEvent[] = [];
  state: GameState = EMPTY_STATE;

  add(events: GameEvent[]): void {
    for (const event of events.flatMap(withoutStandIns)) {
      this.events.push(event);
      this.state = evolve(this.state, event);
    }
  }

  /** Gives the events, or the reason for the refusal. */
  send(game: GameState['game'], actor: Actor, command: Command, now: number): GameEvent[] | Message {
    const decision = decide({ ...this.state, game }, command, contextFor(actor, now));
    if ('refusal' in decision) return whyRefused(game, decision.refusal);
    this.add(decision.events);
    return decision.events;
  }
}

function deal(
  playback: Playback,
  record: GameRecord,
  { id, cardFor }: Import,
  at: number,
): Message | undefined {
  const { mode, deal, teams: teamNames, title, pack = NO_PACK, seal } = record;
  const setup = {
    id,
    mode,
    rules: { ...CASUAL_RULES, ...record.rules },
    pack,
    teamNames,
    title,
    imported: true,
  } as const;
  const created = createGame({ setup, deal }, { at, by: null });
  if ('refusal' in created) return explainGameRefusal(created.refusal);
  playback.add(created.events.filter(isPublic));

  const { words, key, keys, first } = deal;
  const cards = words.map((word) => cardFor?.(word) ?? { word });
  const fresh = { cards, key: { key, keys }, first, salt: '', commitment: '', ...seal };
  const seats = standIns(mode);
  const host = { id: seats[0]?.person ?? null };
  const started = playback.send({ ...playback.state.game, seats }, host, { type: 'start', deal: fresh }, at);
  return isMessage(started) ? started : undefined;
}

/** One command can make several moves, as when a co-op team calls its own clue. Gives how many it made. */
function playMove(playback: Playback, moves: Move[], index: number, now: number): number | RecordFault {
  const move = moves[index] as Move;
  const game = staged(playback.state.game, move, now);
  const fault = (why: Message, offset = 0) => ({ move: index + offset + 1, message: why });

  const order = orderFor(game, move, moves[index + 1]);
  const events = isMessage(order) ? order : playback.send(game, order.actor, order.command, now);
  if (isMessage(events)) return fault(message('record.notAllowed', { type: move.type, why: events }));
  if (move.type === 'give-clue' && move.hidden) {
    playback.add([{ type: 'clue-hidden', clue: game.turn?.number ?? 0, at: now, by: SYSTEM.id }]);
  }

  const made = events.filter(isPublic).flatMap((event) => moveOf(event, false) ?? []);
  if (made.length === 0)
    return fault(message('record.outOfPlace', { type: move.type, why: whatIsDue(game) }));
  const wrong = made.findIndex((played, offset) => {
    const written = moves[index + offset];
    return !written || !isSameMove(written, played);
  });
  return wrong < 0
    ? made.length
    : fault(message('record.otherMove', { played: JSON.stringify(made[wrong]) }), wrong);
}

function timesFault({ times, moves }: GameRecord): RecordFault | undefined {
  if (!times) return undefined;
  if (times.length !== moves.length) {
    return { message: message('record.timesCount', { needed: moves.length, given: times.length }) };
  }
  const early = times.findIndex((time, index) => time < (times[index - 1] ?? 0));
  return early < 0 ? undefined : { move: early + 1, message: message('record.timeBackwards') };
}

/** Plays a record through the turn rules, and gives the events of an imported game with nobody in its seats. */
export function playRecord(
  record: GameRecord,
  options: Import,
): { events: GameEvent[] } | { fault: RecordFault } {
  const { moves, times, startedAt = options.now } = record;
  const playback = new Playback();
  const badDeal = deal(playback, record, options, startedAt);
  const early = badDeal ? { message: badDeal } : timesFault(record);
  if (early) return { fault: early };

  for (let index = 0; index < moves.length;) {
    const made = playMove(playback, moves, index, startedAt + (times?.[index] ?? 0));
    if (typeof made !== 'number') return { fault: made };
    index += made;
  }

  const { game } = playback.state;
  if (!game.result) return { fault: { message: message('record.unfinished', { due: whatIsDue(game) }) } };
  if (!isSameResult(record.result, game.result)) {
    const [written, played] = [JSON.stringify(record.result), JSON.stringify(game.result)];
    return { fault: { message: message('record.otherResult', { written, played }) } };
  }
  // The result stays as it was written: one that came without a score goes out again without one.
  const asWritten = (event: GameEvent): GameEvent =>
    event.type === 'game-ended' && !game.originalResult ? { ...event, result: record.result } : event;
  return { events: playback.events.map(asWritten) };
}
