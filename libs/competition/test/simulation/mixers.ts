import { MINUTE_MS, TournamentPlan } from '@tradecraft/contracts';
import { type Random, seededRandom } from '@tradecraft/words';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import {
  type Attendance,
  decide,
  evolve,
  isPublished,
  type Match,
  nextStep,
  openGameOf,
  pairField,
  pairingField,
  peopleAt,
  peopleIn,
  resultOf,
  standingsOf,
  statusOf,
  type TournamentCommand,
  type TournamentEvent,
  UNPLANNED,
} from '../../src';
import { pick } from './plans';

const PEOPLE = 'ABCDEFGHIJKLM'.split('');

/** A mixer on a fake clock, and beside it what each side should have scored, by the policy's own words. */
class Evening {
  tournament = UNPLANNED;
  now = 0;
  readonly log: TournamentEvent[] = [];
  readonly losersPoints = new Map<number, number>();
  private ids = 0;

  constructor(private readonly random: Random) {}

  run(command: TournamentCommand): boolean {
    const decision = decide(this.tournament, command, {
      now: this.now,
      random: this.random,
      newGameId: () => `#${++this.ids}`,
    });
    if ('refusal' in decision) return false;
    this.log.push(...decision.events);
    this.tournament = decision.events.reduce(evolve, this.tournament);
    return true;
  }

  attend(people: string[], attendance: Attendance): void {
    assert.ok(
      this.run({
        type: 'take-attendance',
        people: Object.fromEntries(people.map((one) => [one, attendance])),
      }),
    );
  }

  /** The host's next step. `meanwhile` happens while a draw is being worked out. */
  advance(meanwhile?: () => void): void {
    const next = nextStep(this.tournament);
    if (next.step === 'start-stage') this.run({ type: 'start-stage', stage: 1, ratings: {} });
    if (next.step === 'publish-round')
      assert.ok(this.run({ type: 'publish-round', stage: 1, round: next.round }));
    if (next.step !== 'pair-round') return;
    const field = pairingField(this.tournament)!;
    // Whether a draw is the best is for the test against brute force.
    const pairings = pairField({ format: 'mixer', field: { ...field, past: [] } });
    meanwhile?.();
    this.run({ type: 'pair-round', round: next.round, field, pairings });
  }

  finish(match: Match, random: Random): void {
    const [winner, agentsLeft, assassin] = [
      pick(random, [match.home, match.away])!,
      1 + random(8),
      random(4) === 0,
    ];
    const game = openGameOf(match);
    const outcome = { kind: 'won', winner, margin: agentsLeft, rated: true, agentsLeft, assassin } as const;
    const ruling = { kind: 'entered' as const, games: [{ winner, margin: agentsLeft, assassin }] };
    const command: TournamentCommand =
      game && random(2)
        ? { type: 'record-game', gameId: game.id, outcome, at: this.now }
        : { type: 'set-result', match: match.number, ruling, note: 'why' };
    assert.ok(this.run(command));
    this.losersPoints.set(match.number, assassin ? -1 : agentsLeft <= 3 ? 1 : 0);
  }

  get published(): Match[] {
    return this.tournament.matches.filter((match) => isPublished(this.tournament, match));
  }
}

function act(evening: Evening, random: Random): void {
  const person = () => pick(random, PEOPLE)!;
  const comeOrGo = () =>
    evening.attend([person()], pick(random, ['here', 'here', 'sitting-out', 'gone', 'gone'] as const)!);
  const [open, any] = [pick(random, evening.published.filter(openGameOf)), pick(random, evening.published)];
  pick(random, [
    comeOrGo,
    comeOrGo,
    () => evening.advance(),
    () => evening.advance(),
    () => evening.advance(comeOrGo),
    () => evening.run({ type: 'swap-people', people: [person(), person()] }),
    () => open && evening.run({ type: 'note-start', gameId: openGameOf(open)!.id }),
    () => open && evening.finish(open, random),
    () => any && evening.finish(any, random),
    () => (evening.now += 3 * MINUTE_MS),
  ])!();
}

function check({ tournament, losersPoints }: Evening, before: Match[]): void {
  const has = (wanted: (entrant: (typeof tournament.entrants)[number]) => unknown) =>
    tournament.entrants.filter(wanted).map(({ id }) => id);
  const expected = new Map<string, number>();
  for (const match of tournament.matches) {
    const { home, away } = match.lineUps!;
    const result = resultOf(tournament, match);
    const round = tournament.matches
      .filter((other) => other.round === match.round)
      .flatMap(({ lineUps }) => peopleAt(lineUps));
    assert.equal(new Set(round).size, round.length, 'Somebody sits twice in a round');

    for (const [side, lineUp] of [[match.home, home] as const, [match.away, away] as const]) {
      const lost =
        result?.kind === 'played' || result?.kind === 'entered' ? losersPoints.get(match.number)! : 0;
      for (const person of peopleIn(lineUp))
        expected.set(person, (expected.get(person) ?? 0) + (result?.winner === side ? 3 : lost));
    }
    if (result) continue;
    const sizes = [home, away].map((side) => peopleIn(side).length);
    assert.ok(
      sizes.every((size) => size >= 2 && size <= 4),
      'A side of a table with no result cannot play',
    );
    assert.ok(
      !has(({ withdrawal }) => withdrawal).some((gone) => peopleAt(match.lineUps).includes(gone)),
      'A table waits for a leaver',
    );
    if (!openGameOf(match)?.started)
      assert.ok(Math.abs(sizes[0]! - sizes[1]!) <= 1, 'Sides differ by two before play');
    if (isPublished(tournament, match)) assert.ok(openGameOf(match), 'A table has no game');
    else
      assert.deepEqual(
        round.sort(),
        has(({ withdrawal, sitsOut }) => !withdrawal && !sitsOut).sort(),
        'A draft leaves somebody out',
      );

    const was = before[match.number - 1]?.lineUps;
    const keyHolders = was ? [was.home.spymaster, was.away.spymaster] : [];
    assert.ok(
      ![...home.operatives, ...away.operatives].some((one) => keyHolders.includes(one)),
      'A spymaster came to guess',
    );
  }
  for (const { entrant, points } of tournament.stages.length > 0 ? standingsOf(tournament, 1).flat() : [])
    assert.equal(points, expected.get(entrant) ?? 0, `${entrant} has the wrong points`);
}

/** Runs mixers in which people come, rest, leave and return at any moment. Counts the events. */
export function simulateMixers({ runs, seed }: { runs: number; seed: number }): Record<string, number> {
  const tally: Record<string, number> = {};
  const seeds = fc.noBias(fc.noShrink(fc.nat()));
  const holds = fc.property(seeds, fc.array(seeds, { maxLength: 60, size: 'max' }), (first, steps) => {
    const random = seededRandom(first);
    const evening = new Evening(random);
    const stage = { format: 'mixer', rounds: 1 + random(4), sideSize: 2 + random(3), final: random(2) === 0 };
    evening.run({
      type: 'plan',
      plan: TournamentPlan.parse({ seeding: 'random', stages: [stage] }),
      timeZone: 'UTC',
    });
    evening.attend(PEOPLE.slice(0, 3 + random(10)), 'here');

    for (const step of steps) {
      const before = evening.published;
      act(evening, seededRandom(step));
      check(evening, before);
    }
    evening.attend(PEOPLE.slice(0, 4), 'here');
    for (let turns = 0; statusOf(evening.tournament) !== 'finished'; turns++) {
      assert.ok(turns < 20, 'The mixer has stalled');
      for (const match of evening.published.filter(openGameOf)) evening.finish(match, random);
      evening.advance();
      check(evening, []);
    }
    for (const { type } of evening.log) tally[`mixer: ${type}`] = (tally[`mixer: ${type}`] ?? 0) + 1;
  });
  fc.assert(holds, { seed, numRuns: runs, includeErrorInReport: true });
  return tally;
}
