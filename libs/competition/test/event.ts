import { english, MINUTE_MS, TournamentPlan, type TournamentPlanInput } from '@tradecraft/contracts';
import { seededRandom } from '@tradecraft/words';
import {
  decide,
  evolve,
  isSide,
  type Match,
  matchesOf,
  nextStep,
  openGameOf,
  type Outage,
  pairSwiss,
  plays,
  resultOf,
  standingsOf,
  pairingField,
  type TournamentCommand,
  type TournamentEvent,
  UNPLANNED,
} from '../src';

export const teamsNamed = (count: number) => Array.from({ length: count }, (_, index) => `T${index + 1}`);

/** A tournament that a test drives by commands, as an organiser and the games would. */
export class Event {
  tournament = UNPLANNED;
  log: TournamentEvent[] = [];
  now = 0;
  outages: Outage[] = [];
  readonly random;
  private dealt = 0;

  constructor(plan: TournamentPlanInput, teams: string | string[], seed = 1, timeZone = 'Europe/Berlin') {
    this.random = seededRandom(seed);
    this.run({
      type: 'plan',
      plan: TournamentPlan.parse({ seeding: 'manual', ...plan }),
      timeZone,
    });
    this.run({ type: 'enter-teams', teams: [...teams] });
  }

  try(command: TournamentCommand) {
    return decide(this.tournament, command, {
      now: this.now,
      outages: this.outages,
      random: this.random,
      newGameId: () => `g${++this.dealt}`,
    });
  }

  refusal(command: TournamentCommand) {
    const decision = this.try(command);
    if ('events' in decision) return undefined;
    return { code: decision.refusal.code, detail: english.render(decision.refusal.message) };
  }

  run(command: TournamentCommand): this {
    const decision = this.try(command);
    if ('refusal' in decision)
      throw new Error(`${command.type}: ${english.render(decision.refusal.message)}`);
    this.log.push(...decision.events);
    this.tournament = decision.events.reduce(evolve, this.tournament);
    return this;
  }

  at(minute: number): this {
    this.now = minute * MINUTE_MS;
    return this;
  }

  planning(changes: Partial<TournamentPlanInput>): TournamentCommand {
    const { plan, timeZone } = this.tournament;
    return { type: 'plan', plan: TournamentPlan.parse({ ...plan, ...changes }), timeZone };
  }

  replan(changes: Partial<TournamentPlanInput>): this {
    return this.run(this.planning(changes));
  }

  start(): this {
    return this.run({ type: 'start-stage', stage: this.tournament.stages.length + 1, ratings: {} });
  }

  pairing(round: number, pairs?: string[]): TournamentCommand {
    const field = pairingField(this.tournament)!;
    const pairings = pairs?.map(([home, away]) => ({ home: home!, away: away! })) ?? pairSwiss(field);
    return { type: 'pair-round', round, field, pairings };
  }

  /** Pairs if need be, with `pairs` such as ['AB', 'CD'] or by the pairing code, and publishes. */
  publish(pairs?: string[]): this {
    const next = nextStep(this.tournament);
    if (!('round' in next)) throw new Error(`Nothing to publish: ${next.step}`);
    if (next.step === 'pair-round') this.run(this.pairing(next.round, pairs));
    return this.run({ type: 'publish-round', stage: next.stage, round: next.round });
  }

  publishAll(): this {
    while (nextStep(this.tournament).step === 'publish-round') this.publish();
    return this;
  }

  /** The two teams' latest match. */
  match(a: string, b: string): Match {
    const match = this.tournament.matches.findLast((one) => plays(one, a) && plays(one, b));
    if (!match) throw new Error(`${a} and ${b} have no match`);
    return match;
  }

  result(a: string, b: string) {
    return resultOf(this.tournament, this.match(a, b));
  }

  win(match: Match, winner: string, margin = 1): this {
    const gameId = openGameOf(match)!.id;
    this.run({ type: 'note-start', gameId });
    return this.run({
      type: 'record-game',
      gameId,
      outcome: { kind: 'won', winner, margin, rated: true },
      at: ++this.now,
    });
  }

  beat(winner: string, loser: string, margin = 1): this {
    return this.win(this.match(winner, loser), winner, margin);
  }

  playOpenGames(pick = (match: Match) => (this.random(2) ? match.home : match.away)): this {
    for (let match; (match = this.tournament.matches.find(openGameOf));)
      this.win(match, pick(match)!, 1 + this.random(7));
    return this;
  }

  playStage(pick?: (match: Match) => string | null): this {
    this.playOpenGames(pick);
    while ('round' in nextStep(this.tournament)) this.publish().playOpenGames(pick);
    return this;
  }

  /** Makes the other team the winner of the two teams' first game. */
  flip(a: string, b: string, choice?: 'keep' | 'replay'): TournamentCommand {
    const { number, games } = this.match(a, b);
    const { id: gameId, outcome } = games[0]!;
    const winner = outcome?.kind === 'won' && outcome.winner === a ? b : a;
    return {
      type: 'set-result',
      match: number,
      ruling: { kind: 'game', gameId, winner },
      note: 'why',
      choice,
    };
  }

  table(stage = this.tournament.stages.length, group = 0) {
    return standingsOf(this.tournament, stage)[group]!;
  }

  order(stage?: number) {
    return this.table(stage)
      .map(({ entrant }) => entrant)
      .join(' ');
  }

  pairs(round: number, stage = this.tournament.stages.length) {
    return matchesOf(this.tournament, stage, round).map(({ home, away }) =>
      [home, away]
        .map((seat) => seat ?? '?')
        .sort()
        .join(''),
    );
  }

  realMatches(stage = 1) {
    return matchesOf(this.tournament, stage).filter(({ home, away }) => isSide(home) && isSide(away));
  }
}

/** The team whose name sorts first wins. */
export const alphabet = ({ home, away }: Match) => [home, away].sort()[0]!;
