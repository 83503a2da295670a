import { english } from '@tradecraft/contracts';
import {
  asOf,
  automaticAt,
  evolve,
  type GameOutcome,
  nextDeadline,
  openGameOf,
  type SideId,
  type Tournament,
  type TournamentCommand,
  type TournamentEvent,
} from '../../src';
import { Event } from '../event';
import { nextCommand } from './acts';
import { type Game, Games } from './games';
import { check, checkExpiry, checkTimeKept } from './invariants';
import { checkCarriedOut } from './promises';
import { checkWindowKept, Offers } from './windows';

/** A tournament on a fake clock, with its games and the worker that enforces its deadlines. */
export class World extends Event {
  readonly games = new Games();
  readonly offers = new Offers();
  readonly story: [time: number, what: string | TournamentCommand][] = [];
  /** The shortest grace period that the teams have been promised. */
  leastGrace = Infinity;
  leastWindow = Infinity;
  /** Until then the plan had no grace period. */
  graceSince = 0;

  /** The tournament as screens show it. */
  get shown(): Tournament {
    return asOf(this.tournament, this);
  }

  /** Gives the events, or the refusal. */
  send(command: TournamentCommand): TournamentEvent[] | string {
    const before = this.tournament;
    const decision = this.try(command);
    if ('refusal' in decision) return english.render(decision.refusal.message);
    const { events } = decision;
    this.story.push([this.now, command]);
    for (const event of events) {
      this.tournament = evolve(this.tournament, event);
      this.games.follow(event, this.tournament.matches, this.now);
      this.offers.follow(event, this.tournament, this.now);
      this.log.push(event);
    }
    const { graceMinutes, timeCapMinutes } = this.tournament.plan;
    this.leastGrace = Math.min(this.leastGrace, graceMinutes ?? timeCapMinutes ?? Infinity);
    for (const { schedule } of [...before.plan.stages, ...this.tournament.plan.stages])
      this.leastWindow = Math.min(this.leastWindow, schedule?.windowMinutes ?? Infinity);
    if ((before.plan.graceMinutes ?? before.plan.timeCapMinutes) === null) this.graceSince = this.now;
    checkCarriedOut(command, events, before, this.tournament, this.now);

    for (const event of events) {
      if (event.type !== 'time-called' || !event.gameId) continue;
      const game = this.games.get(event.gameId);
      this.end(game, this.won(game.teams[this.random(2)]!));
    }
    return events;
  }

  /** Sends what has to be accepted. */
  insist(command: TournamentCommand): void {
    const answer = this.send(command);
    if (typeof answer === 'string') throw new Error(`${command.type} is refused: ${answer}`);
  }

  won(winner: SideId): GameOutcome {
    return { kind: 'won', winner, margin: 1 + this.random(7), rated: true };
  }

  getReady(game: Game, teams: SideId[]): void {
    game.ready = [...new Set([...game.ready, ...teams])];
    if (game.ready.length < 2) return void this.story.push([this.now, `${teams[0]} is ready for ${game.id}`]);
    Object.assign(game, { isPlaying: true, startedAt: this.now });
    this.insist({ type: 'note-start', gameId: game.id });
  }

  end(game: Game, outcome: GameOutcome): void {
    this.games.stop(game, this.now);
    const winner = outcome.kind === 'won' ? outcome.winner : null;
    Object.assign(game, { asPlayed: outcome, winner, endedAt: this.now });
    this.insist({ type: 'record-game', gameId: game.id, outcome, at: this.now });
  }

  /** Stops a millisecond short of each deadline on the way, and then on it. */
  wait(milliseconds: number): void {
    const until = this.now + milliseconds;
    for (let next; (next = nextDeadline(this.shown)) !== null && next <= until;) {
      check(next >= this.now, 'a deadline is shown that has already passed');
      const { shown } = this;
      const due = shown.matches.filter((match) => nextDeadline(shown, [match]) === next);
      this.now = Math.max(this.now, next - 1);
      for (const { number } of next > this.now ? due : []) {
        const early = this.try({ type: 'expire', match: number, ready: [] });
        const isIdle = 'events' in early && early.events.every(({ type }) => type === 'match-clock-changed');
        check(isIdle, `match ${number} expires before the deadline shown`);
      }
      this.now = next;
      for (const { number } of due) this.expire(number);
    }
    this.now = until;
    while ((automaticAt(this.tournament) ?? Infinity) <= this.now) {
      const before = this.tournament;
      this.insist({ ...nextCommand(this)!, auto: true } as TournamentCommand);
      check(this.tournament !== before, 'a step that is due by itself is not taken');
    }
  }

  goDown(milliseconds: number): void {
    const before = this.shown;
    this.story.push([this.now, `an outage of ${milliseconds / 1000} s`]);
    this.outages.push({ began: this.now, ended: (this.now += milliseconds) });
    checkTimeKept(before, this.shown, this.outages.at(-1)!);
    checkWindowKept(before, this.shown, this.outages.at(-1)!);
  }

  private expire(number: number): void {
    const before = this.shown;
    const match = before.matches[number - 1];
    if (!match || nextDeadline(before, [match]) !== this.now) return;
    const { id: gameId, ready } = this.games.get(openGameOf(match)!.id);
    this.insist({ type: 'expire', match: number, gameId, ready });
    checkExpiry(this, before, match);
  }
}
