import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  isTable,
  type Match,
  openGameOf,
  peopleAt,
  planOf,
  resultOf,
  type SideId,
} from '@tradecraft/competition';
import { type Colour, message, MINUTE_MS, REPORT_STANDS_MS, type TableReport } from '@tradecraft/contracts';
import { dealKey } from '@tradecraft/rules';
import { sql } from 'kysely';
import { randomInt, randomUUID } from 'node:crypto';
import { SendGameCommand } from '../games/games.messages';
import { ListGrants } from '../people/people.messages';
import { Database } from '../platform/database';
import { inLanguage, t } from '../platform/i18n';
import { nameOf, type Notice, Notifier } from '../platform/notifier';
import { notFound, Refusal } from '../platform/refusal';
import { Uptime } from '../platform/uptime';
import type { Viewer } from '../platform/viewer';
import { SendTournamentCommand } from '../tournaments/tournaments.messages';
import { personIn, rowOfPerson } from './door';
import { boxOf, colourIn, mediumOf, type Night, SEATS, tableNumber } from './night';
import { Nights } from './nights';
import type { TableRow } from './nights.tables';

const BLUE_AGENTS = 8;

export const isDisputed = ({ red, blue }: TableRow) =>
  !!red &&
  !!blue &&
  (red.winner !== blue.winner || red.agentsLeft !== blue.agentsLeft || red.assassin !== blue.assassin);

function checked(report: TableReport): TableReport {
  if (report.winner === 'red' && report.agentsLeft > BLUE_AGENTS)
    throw new Refusal(422, 'invalid-result', message('refusal.nights.tooManyAgents'));
  return report;
}

const entered = (match: Match, { winner, agentsLeft, assassin }: TableReport) => ({
  kind: 'entered' as const,
  games: [{ winner: match[SEATS[winner]] as SideId, margin: agentsLeft, assassin }],
});

function ownTable(
  night: Night,
  game: string,
  person: string,
): { match: Match; box: TableRow; colour: Colour } {
  const match = night.tournament.matches.find((one) => openGameOf(one)?.id === game);
  const [box, colour] = [match && boxOf(night, match), match && colourIn(match, person)];
  if (!match || !box || !colour) throw new Refusal(409, 'not-at-table', message('refusal.nights.notAtTable'));
  if (mediumOf(night, match) !== 'box')
    throw new Refusal(409, 'not-a-box-table', message('refusal.nights.notBoxTable'));
  return { match, box, colour };
}

/** Tables with real cards: their keys, their reports and their calls for the host. */
@Injectable()
export class Box {
  constructor(
    private readonly commands: CommandBus,
    private readonly db: Database,
    private readonly nights: Nights,
    private readonly notifier: Notifier,
    private readonly queries: QueryBus,
    private readonly uptime: Uptime,
  ) {}

  /** A side may change its report until there is a result. The other side then has its whole time again. */
  async report(night: Night, person: string, game: string, report: TableReport): Promise<void> {
    const { match, colour } = ownTable(night, game, person);
    const columns = {
      [colour]: sql`${JSON.stringify(checked(report))}::json`,
      stands_at: Date.now() + REPORT_STANDS_MS,
    };
    const box = await this.nights.change(night.id, peopleAt(match.lineUps), (trx) =>
      trx.updateTable('night_tables').set(columns).where('game', '=', game).returningAll().executeTakeFirst(),
    );
    if (!box || !isDisputed(box)) return;
    const text = message('night.notice.disputed', {
      night: night.stored.row.name,
      table: tableNumber(night, match),
    });
    await this.tellHosts(night, { key: `${game}:disputed`, text, subject: `night-table:${game}` });
  }

  async typeWords(night: Night, person: string, game: string, words: string[]): Promise<void> {
    const { match, box } = ownTable(night, game, person);
    const deal = { words, key: box.key, first: 'red' as const };
    await this.commands.execute(
      new SendGameCommand(game, 'system', randomUUID(), { type: 'lay-table', deal }),
    );
    await this.nights.change(night.id, peopleAt(match.lineUps), (trx) =>
      trx.updateTable('night_tables').set({ taps_along: true }).where('game', '=', game).execute(),
    );
  }

  /** It goes the way of any organiser's result, so a change is in the match's story and in the audit log. */
  async decide(night: Night, host: Viewer, number: number, report: TableReport | null): Promise<void> {
    const match = night.tournament.matches[number - 1];
    if (!match) throw notFound(message('refusal.tournaments.noMatch', { match: number }));
    if (!report && !isTable(planOf(night.tournament, match.stage)))
      throw new Refusal(422, 'invalid-result', message('refusal.nights.needsWinner'));
    const ruling = report
      ? entered(match, checked(report))
      : { kind: 'forfeit' as const, absent: [match.home, match.away] as SideId[] };
    const reason = resultOf(night.tournament, match)
      ? inLanguage(night.stored.league.language, () => t('night.correction'))
      : undefined;
    const request = { commandId: randomUUID(), type: 'set-result' as const, match: number, ruling, reason };
    await this.commands.execute(new SendTournamentCommand(night.id, host, request));
  }

  async call(night: Night, person: string, isCalling: boolean): Promise<void> {
    if (isCalling === (personIn(night, person).called_at !== null)) return;
    const [at, subject] = [Date.now(), `night-call:${night.id}:${person}`];
    await this.nights.change(night.id, [person], (trx) =>
      rowOfPerson(trx, night, person)
        .set({ called_at: isCalling ? at : null })
        .execute(),
    );
    if (!isCalling) return this.notifier.settle(this.db, [subject]);
    const text = message('night.notice.called', { night: night.stored.row.name, person: nameOf(person) });
    // However often they press, the host's phone rings once a minute.
    await this.tellHosts(night, {
      key: `${subject}:${Math.floor(at / MINUTE_MS)}`,
      text,
      subject,
      actor: person,
    });
  }

  /** Gives each open game a key, and forgets those that have closed. Resolves to whether anything changed. */
  async dealKeys(night: Night): Promise<boolean> {
    const open = new Map(
      night.tournament.matches.flatMap((match) =>
        openGameOf(match) ? [[openGameOf(match)?.id ?? '', match]] : [],
      ),
    );
    const fresh = [...open.keys()].filter((game) => !night.tables.has(game));
    const ordered = new Set(night.tournament.matches.flatMap(({ games }) => games.map(({ id }) => id)));
    // A game that this reading of the tournament doesn't know may be newer than it.
    const closed = [...night.tables.keys()].filter((game) => ordered.has(game) && !open.has(game));
    if (fresh.length + closed.length === 0) return false;

    const newKey = () => JSON.stringify(dealKey('classic', randomInt, 'red').key.key);
    await this.nights.change(
      night.id,
      fresh.flatMap((game) => peopleAt(open.get(game)?.lineUps)),
      async (trx) => {
        await trx
          .deleteFrom('night_tables')
          .where(sql<boolean>`game = any(${closed}::uuid[])`)
          .execute();
        await this.notifier.settle(
          trx,
          closed.map((game) => `night-table:${game}`),
        );
        if (fresh.length === 0) return;
        await trx
          .insertInto('night_tables')
          .values(fresh.map((game) => ({ game, night: night.id, key: newKey() })))
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      },
    );
    return true;
  }

  /** Records the reports that both sides agree on, or that nobody has answered in time. */
  async settleReports(night: Night): Promise<boolean> {
    let hasChanged = false;
    for (const match of night.tournament.matches) {
      const box = boxOf(night, match);
      const report = box?.red ?? box?.blue;
      if (!box || !report || isDisputed(box)) continue;
      const isConfirmed = !!box.red && !!box.blue;
      if (!isConfirmed && (box.stands_at ?? 0) > Date.now()) continue;

      hasChanged = true;
      if (isConfirmed || (await this.uptime.lostSince((box.stands_at ?? 0) - REPORT_STANDS_MS)) === 0)
        await this.nights.send(night, {
          type: 'set-result',
          match: match.number,
          ruling: entered(match, report),
          choice: 'later',
        });
      else await this.startAnswerTimeAgain(night, match, box);
    }
    return hasChanged;
  }

  private async startAnswerTimeAgain({ id }: Night, match: Match, { game }: TableRow): Promise<void> {
    await this.nights.change(id, peopleAt(match.lineUps), (trx) =>
      trx
        .updateTable('night_tables')
        .set({ stands_at: Date.now() + REPORT_STANDS_MS })
        .where('game', '=', game)
        .execute(),
    );
  }

  private async tellHosts({ id, stored }: Night, notice: Pick<Notice, 'key' | 'text' | 'subject' | 'actor'>) {
    const staff = await this.queries.execute(new ListGrants(stored.league.id));
    const to = staff.flatMap(({ role, person }) => (role === 'organiser' ? person.id : []));
    await this.notifier.notify(this.db, [
      {
        ...notice,
        type: 'host-called',
        to,
        path: `/nights/${id}/host`,
        league: stored.league.id,
        fleeting: true,
      },
    ]);
  }
}
