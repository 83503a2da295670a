import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { type Attendance, openGameOf, peopleAt, roundOf } from '@tradecraft/competition';
import { MINUTE_MS } from '@tradecraft/contracts';
import { GetCurrentId } from '../people/people.messages';
import { Database } from '../platform/database';
import { Refusal } from '../platform/refusal';
import { SharedReads } from '../platform/shared-reads';
import { TaskRunner } from '../platform/tasks/task-runner';
import { Tasks } from '../platform/tasks/tasks';
import { Uptime } from '../platform/uptime';
import { Box, isDisputed } from './box';
import { boxOf, isOver, isStaying, type Night, roundsBegun, tablesOf } from './night';
import { Nights } from './nights';
import { NightTeams } from './teams';

declare module '../platform/tasks/tasks' {
  interface TaskKinds {
    /** Its key is a night's id. */
    'night-deadlines': null;
  }
}

/** Each step leaves less to do, so this is only reached if two of them come to undo each other. */
const MOST_STEPS = 1000;

function attendanceAt(night: Night): Record<string, Attendance> {
  // A result that is being agreed outlasts those who leave meanwhile.
  const reporting = new Set(
    night.tournament.matches.flatMap((match) =>
      boxOf(night, match)?.stands_at ? peopleAt(match.lineUps) : [],
    ),
  );
  const attendanceOf = (person: string): Attendance => {
    if (night.people.get(person)?.presence === 'here') return 'here';
    return isStaying(night, person) || reporting.has(person) ? 'sitting-out' : 'gone';
  };
  return Object.fromEntries([...night.people.keys()].map((person) => [person, attendanceOf(person)]));
}

function nextDeadline({ row, tables }: Night): number {
  const reports = [...tables.values()].flatMap((box) => (isDisputed(box) ? [] : (box.stands_at ?? [])));
  const clock =
    tables.size > 0 && row.clock_ends_at !== null && row.clock_from < row.clock_ends_at
      ? [row.clock_ends_at]
      : [];
  return Math.min(...reports, ...clock);
}

/**
 * Brings a night's tournament, teams, keys and clock into line with its tables. It runs after every command, event and
 * deadline, and looks only at how things stand, so whatever a crash cuts off is finished by the next run.
 */
@Injectable()
export class Keeper {
  /** A crowd at the door shares its runs. */
  private readonly runs = new SharedReads((id: string) => this.run(id));

  constructor(
    runner: TaskRunner,
    private readonly box: Box,
    private readonly db: Database,
    private readonly nights: Nights,
    private readonly queries: QueryBus,
    private readonly tasks: Tasks,
    private readonly teams: NightTeams,
    private readonly uptime: Uptime,
  ) {
    runner.handle('night-deadlines', async ({ key }) => {
      const againAt = await this.runs.get(key);
      return againAt === Infinity ? undefined : { againAt };
    });
  }

  async tend(id: string): Promise<void> {
    const dueAt = await this.runs.get(id);
    if (dueAt !== Infinity)
      await this.tasks.schedule(this.db, { kind: 'night-deadlines', key: id, data: null, dueAt });
  }

  /** Resolves to when it next has something to do. */
  private async run(id: string): Promise<number> {
    let overtaken: Night | undefined;
    for (let steps = 0; steps < MOST_STEPS; steps++) {
      const night = await this.nights.find(id);
      if (!night) return Infinity;
      try {
        if (!(await this.step(night))) return nextDeadline(night);
      } catch (error) {
        // A game or the host got there first. The same refusal for the same night would be a fault.
        if (!(error instanceof Refusal) || overtaken === night) throw error;
        overtaken = night;
      }
    }
    throw new Error(`Night ${id} does not come to rest.`);
  }

  private async step(night: Night): Promise<boolean> {
    return (
      (await this.followMergers(night)) ||
      (await this.box.dealKeys(night)) ||
      (await this.box.settleReports(night)) ||
      (await this.seatPeople(night)) ||
      (await this.setClock(night)) ||
      this.callTime(night)
    );
  }

  /** It comes first, or the person whom a guest has become would be entered as a newcomer. */
  private async followMergers(night: Night): Promise<boolean> {
    const { tournament, row, people } = night;
    if (tournament.cancelled) return false;
    const known =
      row.kind === 'mixer'
        ? tournament.entrants.map(({ id }) => id)
        : tournament.matches.flatMap(({ lineUps }) => peopleAt(lineUps));
    for (const from of new Set(known.filter((person) => !people.has(person)))) {
      const into = await this.queries.execute(new GetCurrentId(from));
      if (into === from) continue;
      if (await this.nights.send(night, { type: 'merge-people', from, into })) return true;
      if (await this.nights.send(night, { type: 'take-attendance', people: { [from]: 'gone' } })) return true;
    }
    return false;
  }

  private async seatPeople(night: Night): Promise<boolean> {
    if (isOver(night)) return false;
    if (night.row.kind === 'teams') return this.teams.tend(night);
    return this.nights.send(night, { type: 'take-attendance', people: attendanceAt(night) });
  }

  private async setClock(night: Night): Promise<boolean> {
    const { id, row, tournament } = night;
    const round = roundsBegun(night);
    const [first] = tablesOf(night, round);
    if (round <= row.clock_round || !first) return false;
    const from = roundOf(tournament, first).publishedAt ?? Date.now();
    const clock_ends_at = row.round_minutes && from + Math.round(row.round_minutes * MINUTE_MS);
    await this.nights.change(id, 'everyone', (trx) =>
      trx
        .updateTable('nights')
        .set({ clock_round: round, clock_from: from, clock_ends_at })
        .where('id', '=', id)
        .where('clock_round', '<', round)
        .execute(),
    );
    return true;
  }

  /** At the clock's end the side with fewer agents left wins each game in play. A game that starts later ends at once. */
  private async callTime(night: Night): Promise<boolean> {
    const { id, row } = night;
    const [now, endsAt] = [Date.now(), row.clock_ends_at];
    if (endsAt === null || endsAt > now) return false;

    if (row.clock_from < endsAt) {
      const lost = await this.uptime.lostSince(row.clock_from);
      const columns = { clock_from: now, clock_ends_at: endsAt + lost };
      await this.nights.change(id, 'everyone', (trx) =>
        trx
          .updateTable('nights')
          .set(columns)
          .where('id', '=', id)
          .where('clock_ends_at', '=', endsAt)
          .execute(),
      );
      return true;
    }
    const playing = tablesOf(night, row.clock_round).filter(
      (match) => openGameOf(match)?.started && !match.timeCalled,
    );
    for (const { number } of playing) await this.nights.send(night, { type: 'call-time', match: number });
    return playing.length > 0;
  }
}
