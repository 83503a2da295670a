import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { TournamentCommand } from '@tradecraft/competition';
import { message, nightRoomTopic, nightTopic } from '@tradecraft/contracts';
import { foldWord } from '@tradecraft/words';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { randomUUID } from 'node:crypto';
import { spectatorDelay } from '../access/delay';
import { isLeagueOpen } from '../access/disclosure';
import { rulesOf } from '../leagues/league-access';
import { Rosters } from '../leagues/rosters';
import { GetNames } from '../people/people.messages';
import { Database, type Trx } from '../platform/database';
import { t } from '../platform/i18n';
import { notFound } from '../platform/refusal';
import { SharedReads } from '../platform/shared-reads';
import { Signals } from '../platform/signals';
import { ViewCache } from '../platform/view-cache';
import { authorityIn, type Viewer } from '../platform/viewer';
import { TournamentStreams } from '../tournaments/tournament-streams';
import type { Night, NightRecords } from './night';
import type { NightRow } from './nights.tables';

/** So many ids fit in one signal. */
const PEOPLE_IN_A_SIGNAL = 150;

/** Whose phones have something new to show. */
export type Audience = readonly string[] | 'everyone';

export const isHost = ({ stored }: Night, viewer: Viewer | null) =>
  authorityIn(viewer, stored.league.id) === 'organiser';

/** A night's pages are live, so under a spectator delay they are closed to spectators, as a private league's are. */
function isOpenTo({ stored: { league, row }, people }: Night, viewer: Viewer | null): boolean {
  const isPrivate = league.visibility === 'private' || spectatorDelay(rulesOf(league, row.rules)) > 0;
  const presence = people.get(viewer?.id ?? '')?.presence;
  return isLeagueOpen(viewer, { id: league.id, isPrivate, playsIn: !!presence && presence !== 'removed' });
}

function withNamesakesNumbered(people: string[], nameOf: (person: string) => string) {
  const counts = new Map<string, number>();
  const labels = new Map<string, string>();
  for (const person of people) {
    const name = nameOf(person);
    const number = (counts.get(foldWord(name)) ?? 0) + 1;
    counts.set(foldWord(name), number);
    labels.set(person, number > 1 ? t('night.namesake', { name, number }) : name);
  }
  return (person: string) => labels.get(person) ?? nameOf(person);
}

/** Reads nights, once for each change however many ask, and makes the changes that their readers must hear of. */
@Injectable()
export class Nights {
  private readonly reads = new SharedReads((id: string) => this.read(id));
  private readonly records = new LRUCache<string, { version: number; records: NightRecords }>({ max: 100 });
  private readonly nights = new ViewCache<Night>(100);

  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly rosters: Rosters,
    private readonly signals: Signals,
    private readonly streams: TournamentStreams,
  ) {
    signals.on('person-changed', (person) => {
      for (const [id, { records }] of [...this.records.entries()])
        if (records.people.has(person)) this.records.delete(id);
    });
    signals.on('reconnected', () => this.records.clear());
  }

  /** Never older than the caller's own last change. */
  find(id: string): Promise<Night | undefined> {
    return this.reads.get(id);
  }

  async get(id: string): Promise<Night> {
    const night = await this.find(id);
    if (!night) throw notFound(message('refusal.nights.noNight'));
    return night;
  }

  async open(id: string, viewer: Viewer | null): Promise<Night> {
    const night = await this.get(id);
    if (!isOpenTo(night, viewer)) throw notFound(message('refusal.nights.noNight'));
    return night;
  }

  /** Every write to a night's tables goes this way. It holds the night's row, so a night's changes run in order. */
  async change<Done>(id: string, audience: Audience, write: (trx: Trx) => Promise<Done>): Promise<Done> {
    const done = await this.db.transaction().execute(async (trx) => {
      await trx
        .updateTable('nights')
        .set({ version: sql`version + 1` })
        .where('id', '=', id)
        .execute();
      return write(trx);
    });
    this.tell(id, audience);
    return done;
  }

  tell(id: string, audience: Audience): void {
    this.signals.send('changed', nightRoomTopic(id));
    if (audience === 'everyone') return this.signals.send('changed', nightTopic(id));
    for (const untold = [...audience]; untold.length > 0;)
      this.signals.send('changed-for-people', {
        topic: nightTopic(id),
        people: untold.splice(0, PEOPLE_IN_A_SIGNAL),
      });
  }

  /** To the night's tournament. With no actor, the server acts by itself. */
  send({ stored }: Night, command: TournamentCommand, actor: string | null = null): Promise<boolean> {
    return this.streams.send(stored, { commandId: randomUUID(), actor }, () => command);
  }

  private async read(id: string): Promise<Night | undefined> {
    const row = await this.db.selectFrom('nights').selectAll().where('id', '=', id).executeTakeFirst();
    const stored = row && (await this.streams.find(id));
    if (!stored) return undefined;

    const [tournament, roster] = [await this.streams.load(id), await this.rosters.of(stored.league)];
    const records = await this.recordsOf(
      row,
      row.kind === 'mixer' ? tournament.entrants.map((one) => one.id) : [],
    );
    const sources = [records, tournament, roster, JSON.stringify(stored)];
    return this.nights.of(id, sources, () => ({ id, row, stored, tournament, roster, ...records }));
  }

  private async recordsOf({ id, version }: NightRow, entrants: string[]): Promise<NightRecords> {
    const known = this.records.get(id);
    if (known?.version === version) return known.records;

    const people = await this.db
      .selectFrom('night_people')
      .selectAll()
      .where('night', '=', id)
      .orderBy('position')
      .execute();
    const wishes = await this.db
      .selectFrom('night_wishes')
      .selectAll()
      .where('night', '=', id)
      .orderBy('one')
      .orderBy('other')
      .execute();
    const tables = await this.db.selectFrom('night_tables').selectAll().where('night', '=', id).execute();
    const ids = people.map(({ person }) => person);
    const records: NightRecords = {
      people: new Map(people.map((each) => [each.person, each])),
      wishes: wishes.map(({ kind, one, other }) => ({ kind, people: [one, other] })),
      tables: new Map(tables.map((table) => [table.game, table])),
      nameOf: withNamesakesNumbered(ids, await this.queries.execute(new GetNames([...ids, ...entrants]))),
    };
    this.records.set(id, { version, records });
    return records;
  }
}
