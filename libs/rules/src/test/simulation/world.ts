import { message, type Judgement } from '@tradecraft/contracts';
import type { Random } from '@tradecraft/words';
import { nextDeadline, uncreditedSince } from '../../clock';
import { decide } from '../../decide';
import { SYSTEM, type Actor, type Command, type GameDecision } from '../../decision';
import type { GameEvent } from '../../events';
import { EMPTY_STATE, evolve } from '../../state';

/** The clock that twin games share. */
export class FakeTime {
  now = 1_800_000_000_000;
  private readonly outages: { began: number; ended: number }[] = [];

  goDown(milliseconds: number): void {
    this.outages.push({ began: this.now, ended: (this.now += milliseconds) });
  }

  lostSince(time: number): number {
    return this.outages.reduce(
      (lost, { began, ended }) => lost + Math.max(0, ended - Math.max(began, time)),
      0,
    );
  }
}

const flagged = (verdict: 'doubtful' | 'invalid'): Judgement => ({
  verdict,
  findings: [{ rule: 'form', verdict, reason: '', message: message('finding.onTable', { word: 'word' }) }],
});
const JUDGEMENTS: Record<string, Judgement> = { doubtful: flagged('doubtful'), invalid: flagged('invalid') };
const VALID: Judgement = { verdict: 'valid', findings: [] };

/** One game, run as the server runs it. The clues "doubtful" and "invalid" are judged so. */
export class World {
  state = EMPTY_STATE;
  judge = (word: string): Judgement =>
    (this.state.game.rules.referee !== 'off' && JUDGEMENTS[word.toLowerCase()]) || VALID;

  constructor(
    readonly time: FakeTime,
    public random: Random,
  ) {}

  /** What would come of a command. Nothing is kept. */
  consider(actor: Actor, command: Command): GameDecision<GameEvent> {
    const { random, judge } = this;
    return decide(this.state, command, { actor, now: this.time.now, random, newId: () => 'new', judge });
  }

  send(actor: Actor, command: Command): GameDecision<GameEvent> {
    const decision = this.consider(actor, command);
    if ('events' in decision) this.keep(decision.events);
    return decision;
  }

  keep(events: GameEvent[]): void {
    this.state = events.reduce(evolve, this.state);
  }

  /** What the server's sweep would send now. */
  due(): Command | undefined {
    const since = uncreditedSince(this.state);
    const milliseconds = since === null ? 0 : this.time.lostSince(since);
    if (milliseconds > 0) return { type: 'credit-outage', milliseconds };
    return (nextDeadline(this.state) ?? Infinity) <= this.time.now ? { type: 'expire' } : undefined;
  }

  settle(): void {
    for (let order = this.due(); order; order = this.due()) {
      const { state } = this;
      this.send(SYSTEM, order);
      check(this.state !== state, `"${order.type}" is due for ever`);
    }
  }
}

export function check(holds: boolean, otherwise: string): asserts holds {
  if (!holds) throw new Error(otherwise);
}
