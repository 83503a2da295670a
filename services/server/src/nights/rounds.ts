import { Injectable } from '@nestjs/common';
import { type DrawHints, openGameOf, pairsEachRound, planOf, resultOf } from '@tradecraft/competition';
import { type Medium, message, MINUTE_MS, NIGHT_LIMITS, type NightCommand } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { randomInt } from 'node:crypto';
import { OVERALL } from '../leaderboards/leaderboards.tables';
import { Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { RoundSteps } from '../tournaments/round-steps';
import { personIn } from './door';
import { type Night, peopleHere, requireOn, roundsBegun, tablesOf, withoutPhone } from './night';
import { Nights } from './nights';

const SMALLEST_TABLE = 4;

export const isRoundOn = (night: Night) =>
  tablesOf(night, roundsBegun(night)).some((match) => !resultOf(night.tournament, match));

export const hasEnoughPeople = (night: Night) => peopleHere(night).length >= SMALLEST_TABLE;

export function requirePeople(night: Night): void {
  if (hasEnoughPeople(night)) return;
  const why = message('refusal.nights.tooFew', { count: peopleHere(night).length, least: SMALLEST_TABLE });
  throw new Refusal(409, 'too-few-people', why);
}

/** Draws and starts a night's rounds, and sets their clock. */
@Injectable()
export class Rounds {
  constructor(
    private readonly db: Database,
    private readonly nights: Nights,
    private readonly steps: RoundSteps,
  ) {}

  async draw(before: Night, round: number, actor: string): Promise<void> {
    requireOn(before);
    const isMixer = before.row.kind === 'mixer';
    if (isMixer) requirePeople(before);
    else if (before.tournament.entrants.length === 0)
      throw new Refusal(409, 'no-teams', message('refusal.nights.makeTeamsFirst'));
    await this.nights.send(before, { type: 'start-stage', stage: 1, ratings: {} }, actor);

    const night = await this.nights.get(before.id);
    if (!pairsEachRound(planOf(night.tournament, 1))) return;
    const hints = isMixer ? await this.hintsFor(night, night.row.balanced) : undefined;
    await this.nights.send(night, await this.steps.pairRound(night.tournament, round, hints), actor);
  }

  /** Nobody can sit at two tables, so even a round robin's rounds wait for each other. */
  async start(night: Night, round: number, actor: string): Promise<void> {
    if (round <= roundsBegun(night)) return;
    if (isRoundOn(night)) throw new Refusal(409, 'results-missing', message('refusal.nights.tablesPlaying'));
    await this.nights.send(night, { type: 'publish-round', stage: 1, round }, actor);
  }

  async hintsFor(night: Night, balanced: boolean): Promise<DrawHints> {
    return {
      wishes: night.wishes,
      withoutPhone: night.row.medium === 'phones' ? withoutPhone(night) : undefined,
      ratings: balanced ? await this.ratingsOf(peopleHere(night)) : undefined,
      seed: randomInt(2 ** 31),
    };
  }

  async setWish(night: Night, { people, kind }: Extract<NightCommand, { type: 'set-wish' }>): Promise<void> {
    if (night.row.kind !== 'mixer')
      throw new Refusal(422, 'not-a-mixer', message('refusal.nights.onlyMixers'));
    const [one, other] = people.map((person) => personIn(night, person).person).sort() as [string, string];
    if (one === other) throw new Refusal(422, 'bad-wish', message('refusal.nights.wishOfOne'));

    const pair = { night: night.id, one, other };
    await this.nights.change(night.id, [], async (trx) => {
      await trx
        .deleteFrom('night_wishes')
        .where((where) => where.and(pair))
        .execute();
      if (!kind) return;
      const others = await trx
        .selectFrom('night_wishes')
        .select('one')
        .where('night', '=', night.id)
        .execute();
      if (others.length >= NIGHT_LIMITS.wishes)
        throw new Refusal(
          422,
          'too-many-wishes',
          message('refusal.nights.tooManyWishes', { most: NIGHT_LIMITS.wishes }),
        );
      await trx
        .insertInto('night_wishes')
        .values({ ...pair, kind })
        .execute();
    });
  }

  async setTable({ id }: Night, table: number, medium: Medium): Promise<void> {
    const others = sql`array_remove(other_tables, ${table}::integer)`;
    const other_tables = sql<
      number[]
    >`case when medium = ${medium} then ${others} else ${others} || ${table}::integer end`;
    await this.nights.change(id, 'everyone', (trx) =>
      trx.updateTable('nights').set({ other_tables }).where('id', '=', id).execute(),
    );
  }

  /** With no minutes, the clock ends now. A clock that has run out starts again from now. */
  async moveClock(night: Night, minutes?: number): Promise<void> {
    if (!tablesOf(night, roundsBegun(night)).some(openGameOf))
      throw new Refusal(409, 'no-round', message('refusal.nights.noClock'));
    const now = Date.now();
    const clock_ends_at = minutes
      ? sql<number>`greatest(clock_ends_at, ${now}::bigint) + ${minutes * MINUTE_MS}::bigint`
      : now;
    const columns = { clock_ends_at, clock_from: minutes ? undefined : now };
    await this.nights.change(night.id, 'everyone', (trx) =>
      trx.updateTable('nights').set(columns).where('id', '=', night.id).execute(),
    );
  }

  /** Each one's overall ratings as spymaster and as operative, weighted by their games in each. */
  private async ratingsOf(people: string[]): Promise<Record<string, number>> {
    const { rows } = await sql<{ id: string; rating: number }>`
      select id, (sum(rating * games) / sum(games))::integer as rating
      from ratings, lateral (select (tally ->> 'games')::integer as games) as played
      where scope = ${OVERALL} and id = any(${people}::uuid[]) group by id`.execute(this.db);
    return Object.fromEntries(rows.map(({ id, rating }) => [id, rating]));
  }
}
