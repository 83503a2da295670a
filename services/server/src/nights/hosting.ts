import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { pairsEachRound, planOf } from '@tradecraft/competition';
import {
  DAY_MS,
  message,
  type MyNights,
  type NewNight,
  NIGHT_CODE,
  type NightSettings,
  type RulesetChanges,
  type StagePlan,
  TournamentPlan,
  usualPack,
} from '@tradecraft/contracts';
import { sql } from 'kysely';
import { randomInt, randomUUID } from 'node:crypto';
import { RecordAudit } from '../audit/audit.messages';
import { LeagueAccess } from '../leagues/league-access';
import { LeagueSettings } from '../leagues/league-settings';
import { Database } from '../platform/database';
import { currentLanguage } from '../platform/i18n';
import { Refusal } from '../platform/refusal';
import type { Viewer } from '../platform/viewer';
import { TournamentPlanner } from '../tournaments/tournament-planner';
import { isOver, type Night, requireOn, roundsBegun } from './night';
import { isHost, Nights } from './nights';

/** An evening of about two hours. */
export const PROPOSED = { rounds: 4, sideSize: 3, roundMinutes: 30 };

/** People sit at one table, so a phone that goes to sleep stops nothing, and a result is settled there and then. */
const RULES: RulesetChanges = { absenceSeconds: null, appealHours: null, caseSeconds: 90 };

const newCode = () =>
  Array.from(
    { length: NIGHT_CODE.length },
    () => NIGHT_CODE.alphabet[randomInt(NIGHT_CODE.alphabet.length)],
  ).join('');

export const planOfNight = (stage: { format: StagePlan['format']; rounds?: number; sideSize?: number }) =>
  TournamentPlan.parse({ seeding: 'random', stages: [stage] });

/** Opens a night, changes its settings and ends it. */
@Injectable()
export class Hosting {
  constructor(
    private readonly access: LeagueAccess,
    private readonly commands: CommandBus,
    private readonly db: Database,
    private readonly leagues: LeagueSettings,
    private readonly nights: Nights,
    private readonly planner: TournamentPlanner,
  ) {}

  /** Resolves to the host with their new role. */
  async create(
    host: Viewer,
    { name, kind, medium, timeZone }: NewNight,
  ): Promise<{ id: string; organiser: Viewer }> {
    const { id: league, organiser } = await this.leagues.create(host, {
      name,
      timeZone,
      pack: usualPack('classic', currentLanguage()) ?? null,
      preset: 'relaxed',
      rules: RULES,
    });
    const summary = message('audit.leagueFounded', { league: name });
    await this.commands.execute(
      new RecordAudit({ actor: host.id, league, action: 'league-founded', summary }),
    );

    const { rounds, sideSize, roundMinutes } = PROPOSED;
    const plan = planOfNight(
      kind === 'mixer' ? { format: 'mixer', rounds, sideSize } : { format: 'swiss', rounds },
    );
    const inLeague = await this.access.open(league, organiser);
    const id = await this.planner.create(inLeague, { name, plan, teams: [] }, randomUUID(), {
      isNight: true,
    });

    for (;;) {
      const stored = await this.db
        .insertInto('nights')
        .values({ id, code: newCode(), kind, medium, round_minutes: roundMinutes, created_at: Date.now() })
        .onConflict((conflict) => conflict.column('code').doNothing())
        .returning('id')
        .executeTakeFirst();
      if (stored) return { id, organiser };
    }
  }

  async changeSettings(night: Night, changes: Partial<NightSettings>, actor: string): Promise<void> {
    const { medium, doorOpen, roundMinutes, balanced, ...ofStage } = changes;
    if (Object.keys(ofStage).length > 0) await this.changeStage(night, ofStage, actor);
    const columns = {
      id: night.id,
      medium,
      other_tables: medium && [],
      door_open: doorOpen,
      round_minutes: roundMinutes,
      balanced,
    };
    await this.nights.change(night.id, 'everyone', (trx) =>
      trx.updateTable('nights').set(columns).where('id', '=', night.id).execute(),
    );
  }

  /** Tables that are still playing finish first. A night with no round, or with a fixed draw, is called off. */
  async end(night: Night, actor: string): Promise<void> {
    requireOn(night);
    const rounds = roundsBegun(night);
    if (rounds > 0 && pairsEachRound(planOf(night.tournament, 1)))
      await this.changeStage(night, { rounds }, actor);
    else await this.nights.send(night, { type: 'cancel' }, actor);
  }

  async of(viewer: Viewer): Promise<MyNights> {
    const leagues = viewer.grants.flatMap(({ league }) => league ?? []);
    const rows = await this.db
      .selectFrom('nights')
      .innerJoin('tournaments', 'tournaments.id', 'nights.id')
      .select('nights.id')
      .where('nights.created_at', '>', Date.now() - DAY_MS)
      .where(
        sql<boolean>`(league = any(${leagues}::uuid[]) or nights.id in (
          select night from night_people where person = ${viewer.id} and presence <> 'removed'))`,
      )
      .orderBy('nights.created_at', 'desc')
      .limit(5)
      .execute();
    const nights = await Promise.all(rows.map(({ id }) => this.nights.get(id)));
    const on = nights.filter((night) => !isOver(night));
    return {
      items: on.map((night) => ({
        id: night.id,
        name: night.stored.row.name,
        isHost: isHost(night, viewer),
      })),
    };
  }

  private async changeStage(
    night: Night,
    changes: Partial<Pick<NightSettings, 'rounds' | 'sideSize' | 'final'>>,
    actor: string,
  ) {
    const { plan, timeZone } = night.tournament;
    const stage = planOf(night.tournament, 1);
    if (stage.format !== 'mixer' && (changes.sideSize ?? changes.final) !== undefined)
      throw new Refusal(422, 'not-a-mixer', message('refusal.nights.onlyMixers'));
    if (!pairsEachRound(stage))
      throw new Refusal(422, 'impossible-format', message('refusal.nights.roundsFixed'));
    const stages = plan.stages.with(0, { ...stage, ...changes });
    await this.nights.send(night, { type: 'plan', plan: { ...plan, stages }, timeZone }, actor);
  }
}
