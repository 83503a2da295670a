import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { isMessage, localeOf, type Message, type MessageKey, type Param } from '@tradecraft/contracts';
import { sql } from 'kysely';
import { DateTime } from 'luxon';
import { HiddenText, type Origin } from '../access/hidden-text';
import { GetNames } from '../people/people.messages';
import { Database } from '../platform/database';
import { currentLanguage, render, t } from '../platform/i18n';

/** How one channel writes what varies in a message. */
export interface Style {
  /** Keeps a user's text from being read as markup. */
  escape?: (text: string) => string;
  time: (at: number) => string;
}

export type Say = (said: Message, style: Style) => string;

export const clockTime = (at: number, zone: string, namesZone = true): string =>
  DateTime.fromMillis(at, { zone, locale: localeOf(currentLanguage()) }).toLocaleString({
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: namesZone ? 'short' : undefined,
  });

export const plainIn = (zone: string, namesZone = true): Style => ({
  time: (at) => clockTime(at, zone, namesZone),
});

interface Fillers extends Required<Style> {
  person: (id: string) => string;
  note: (id: string) => string;
}

function fill(said: Message, fillers: Fillers): string {
  const { key, params = {} } = said;
  if (key === 'notice.time') return fillers.time(params.at as number);
  if (key === 'notice.person') return fillers.person(params.id as string);
  if (key === 'notice.note') return fillers.note(params.id as string);

  const text = (part: string | Message) => (isMessage(part) ? fill(part, fillers) : fillers.escape(part));
  const filled = (param: Param): Param => {
    if (typeof param === 'number') return param;
    return typeof param === 'string' || isMessage(param) ? text(param) : param.map(text);
  };
  const entries = Object.entries(params).map(([name, param]) => [name, filled(param)] as const);
  return render({ key, params: Object.fromEntries(entries) }).trim();
}

function idsIn(param: Param, key: MessageKey): string[] {
  if (typeof param !== 'object') return [];
  if (!isMessage(param)) return param.flatMap((part) => idsIn(part, key));
  if (param.key === key) return [param.params?.id as string];
  return Object.values(param.params ?? {}).flatMap((part) => idsIn(part, key));
}

/** For a download, which holds no other person's name or words. */
export const withoutOthers = (said: Message): string =>
  fill(said, { ...plainIn('UTC'), escape: String, person: () => '…', note: () => '' });

/** Puts stored messages into words as they go out, with today's names and without what has been hidden since. */
@Injectable()
export class Wording {
  constructor(
    private readonly db: Database,
    private readonly hidden: HiddenText,
    private readonly queries: QueryBus,
  ) {}

  /** Gives a function that can say any of these messages. */
  async for(origin: Origin, messages: readonly Message[]): Promise<Say> {
    const redact = await this.hidden.redactorFor(origin);
    const nameOf = await this.queries.execute(new GetNames(idsIn(messages, 'notice.person')));
    const notes = await this.notes(idsIn(messages, 'notice.note'));
    return (said, { escape = String, time }) =>
      fill(said, {
        time,
        escape: (text) => escape(redact.text(text)),
        person: (id) => escape(nameOf(id)),
        note(id) {
          const { note } = redact.note(notes.get(id));
          return note ? t('notice.reason', { note: escape(note) }) : '';
        },
      });
  }

  /** For rows from many leagues and games. */
  async each<Row extends Origin & { text: Message }>(rows: readonly Row[]): Promise<[Row, Say][]> {
    // Whatever is hidden in a league's game is hidden throughout that league.
    const placeOf = ({ league, game }: Row) => league ?? game;
    const sayers = new Map<ReturnType<typeof placeOf>, Say>();
    const worded: [Row, Say][] = [];
    for (const row of rows) {
      const place = placeOf(row);
      const texts = rows.filter((other) => placeOf(other) === place).map(({ text }) => text);
      const say = sayers.get(place) ?? (await this.for(row, texts));
      sayers.set(place, say);
      worded.push([row, say]);
    }
    return worded;
  }

  private async notes(ids: string[]): Promise<Map<string, string>> {
    if (ids.length === 0) return new Map();
    const { rows } = await sql<{ id: string; text: string }>`
      select id, text from notes where id = any(${ids}::uuid[])
      union all select id, text from correction_notes where id = any(${ids}::uuid[])`.execute(this.db);
    return new Map(rows.map(({ id, text }) => [id, text]));
  }
}
