import { sql, type ColumnType, type Generated, type Kysely } from 'kysely';
import { APPENDED_CHANNEL } from './appended';
import type { LogEvent } from './recorded';

/** pg returns a bigint as a string. */
type Position = ColumnType<string, string | number, string | number>;

export interface EventStoreTables {
  events: {
    position: Position;
    recorded_at: Generated<Date>;
    version: number;
    schema_version: number;
    stream: string;
    type: string;
    actor: string | null;
    command_id: string;
    /** The whole event, as it was written: not upcast. */
    data: ColumnType<LogEvent, string, never>;
  };
  event_counter: { only_row: Generated<boolean>; position: Position };
  checkpoints: {
    name: string;
    position: Position;
    halt_error: string | null;
    halt_position: Position | null;
    version: Generated<number>;
    moves: Generated<string>;
  };
  /** Events that a reactor has passed and not yet answered. Only the first of a stream has failed; the rest wait for it. */
  held_events: {
    reactor: string;
    stream: string;
    position: Position;
    attempts: Generated<number>;
    error: string | null;
    retry_at: Generated<Date>;
  };
}

const STATEMENTS = [
  // `json` keeps the order of keys, so a state folded from the log serialises like one that never left memory.
  `create table events (
    position bigint primary key,
    recorded_at timestamptz(3) not null default clock_timestamp(),
    version integer not null,
    schema_version integer not null,
    stream text collate "C" not null,
    type text not null,
    actor text,
    command_id text not null,
    data json not null,
    unique (stream, version)
  )`,

  `create function refuse_to_change_events() returns trigger language plpgsql as $$
  begin
    raise exception 'The event log is append-only: % is refused', tg_op;
  end $$`,

  `create trigger append_only before update or delete or truncate on events
    for each statement execute function refuse_to_change_events()`,

  `create table event_counter (
    only_row boolean primary key default true check (only_row),
    position bigint not null
  )`,

  `insert into event_counter (position) values (0)`,

  `create table checkpoints (
    name text primary key,
    position bigint not null,
    halt_error text,
    halt_position bigint
  )`,

  // The counter row stays locked until the commit, so positions follow commit order and a rollback leaves no gap.
  // Versions are compared after the lock is won, so they include whatever another node has just committed.
  // Plans are cached: one that was made for a nearly empty table would go on scanning it as it grows.
  `create function append_events(asked json, notices json) returns json language plpgsql
  set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
  declare
    head bigint;
    added bigint;
    appended json;
  begin
    select position into head from event_counter where only_row for update;

    with inserted as (
      insert into events (position, version, schema_version, stream, type, actor, command_id, data)
      select head + row_number() over (), a.version, a.schema, a.stream, a.type, a.actor, a.command, a.data
      from json_to_recordset(asked) as a (
        stream text, expected integer, version integer, schema integer, type text, actor text, command text, data json
      )
      where a.expected = coalesce(
        (select e.version from events e where e.stream = a.stream order by e.version desc limit 1), 0
      )
      returning stream
    )
    select count(*), json_agg(stream) into added, appended from inserted;
    if added = 0 then return '[]'; end if;

    update event_counter set position = head + added where only_row;
    perform pg_notify('${APPENDED_CHANNEL}', notice::text) from json_array_elements(notices) as notice;
    return appended;
  end $$`,
];

const FOLLOWER_STATEMENTS = [
  'alter table checkpoints add version integer not null default 1, add moves bigint not null default 0',

  // A worker from before versions would write its rows among newer ones. It counts no moves, and so is turned back
  // with an error that it takes for a busy database.
  `create function refuse_unversioned_move() returns trigger language plpgsql as $$
  begin
    raise lock_not_available using message = format('"%s" is at version %s, which this worker lacks', old.name, old.version);
  end $$`,

  `create trigger versioned before update on checkpoints for each row
    when (old.version > 1 and new.position <> old.position and new.moves = old.moves)
    execute function refuse_unversioned_move()`,

  `create table held_events (
    reactor text not null,
    stream text collate "C" not null,
    position bigint not null,
    attempts integer not null default 0,
    error text,
    retry_at timestamptz not null default now(),
    primary key (reactor, stream, position)
  )`,
];

async function run<DB>(db: Kysely<DB>, statements: string[]): Promise<void> {
  for (const statement of statements) await sql.raw(statement).execute(db);
}

/** The store's migrations, in order. */
export const createEventStoreTables = <DB>(db: Kysely<DB>): Promise<void> => run(db, STATEMENTS);
export const addVersionsAndHeldEvents = <DB>(db: Kysely<DB>): Promise<void> => run(db, FOLLOWER_STATEMENTS);
