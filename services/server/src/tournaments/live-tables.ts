import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { COLOURS, type GameView, type LiveTable, MINUTE_MS } from '@tradecraft/contracts';
import { type Game, viewOf } from '@tradecraft/rules';
import { LRUCache } from 'lru-cache';
import { isDelayedFor } from '../access/disclosure';
import { GetConnected, GetGameStates, GetGameVersions, GetLateView } from '../games/games.messages';
import { GetNames } from '../people/people.messages';
import { SharedReads } from '../platform/shared-reads';
import type { Viewer } from '../platform/viewer';

interface Known {
  version: number;
  game: Game;
  table: LiveTable;
  /** As spectators behind a delay have it, until the next move reaches them. */
  late?: Promise<{ table: LiveTable; until: number }>;
}

function liveTable({
  id,
  status,
  fixture,
  teams,
  seats,
  turn,
  pause,
  case: open,
  delayed,
  rules,
}: GameView): LiveTable {
  return {
    game: id,
    status,
    sides: COLOURS.map((colour) => {
      const { agents = 0, agentsLeft = 0, ready = false } = teams.find((team) => team.id === colour) ?? {};
      const seated = seats.filter((seat) => seat.team === colour).length;
      return { team: fixture?.squads[colour].id ?? '', colour, agents, agentsLeft, ready, seated };
    }),
    turn: turn && { number: turn.number, team: turn.team, phase: turn.phase, deadline: turn.deadline },
    delaySeconds: delayed ? rules.spectatorDelaySeconds : 0,
    paused: pause !== undefined,
    caseOpenedAt: open?.openedAt ?? null,
  };
}

/** The games of a control room, each worked out once for each move. A table shows only what is public. */
@Injectable()
export class LiveTables {
  private readonly known = new LRUCache<string, Known>({
    max: 4000,
    ttl: 10 * MINUTE_MS,
    ttlAutopurge: true,
  });
  private readonly reads = new SharedReads((games: string) => this.catchUp(games.split(' ')));

  constructor(private readonly queries: QueryBus) {}

  /** By game. One that is ordered but not dealt yet has none. */
  async of(
    games: readonly string[],
    viewer: Viewer | null,
    isStaff: boolean,
  ): Promise<Map<string, LiveTable>> {
    const known = games.length > 0 ? await this.reads.get(games.join(' ')) : [];
    if (isStaff) return this.withAbsences(known);
    const tables = new Map<string, LiveTable>();
    for (const each of known)
      tables.set(each.game.id, isDelayedFor(each.game, viewer) ? await this.late(each) : each.table);
    return tables;
  }

  private async catchUp(games: string[]): Promise<Known[]> {
    const versions = await this.queries.execute(new GetGameVersions(games));
    const found = new Map(games.map((id) => [id, this.known.get(id)]));
    const moved = [...versions.keys()].filter((id) => found.get(id)?.version !== versions.get(id));
    for (const state of moved.length > 0 ? await this.queries.execute(new GetGameStates(moved)) : []) {
      const { game } = state;
      const known = {
        version: versions.get(game.id) ?? 0,
        game,
        table: liveTable(viewOf(state, 'public', () => '')),
      };
      found.set(game.id, known);
      this.known.set(game.id, known);
    }
    return [...found.values()].filter((known) => known !== undefined);
  }

  private async late(known: Known): Promise<LiveTable> {
    const asked = known.late;
    const last = await asked?.catch(() => undefined);
    if (last && last.until > Date.now()) return last.table;
    if (known.late === asked) known.late = undefined;
    return (await (known.late ??= this.readLate(known))).table;
  }

  private async readLate({ game, table }: Known): Promise<{ table: LiveTable; until: number }> {
    if (game.status === 'lobby')
      return { table: { ...table, delaySeconds: game.rules.spectatorDelaySeconds }, until: Infinity };
    const { view, nextAt = Infinity } = await this.queries.execute(new GetLateView(game.id));
    return { table: liveTable(view), until: nextAt };
  }

  private async withAbsences(known: Known[]): Promise<Map<string, LiveTable>> {
    const connected = await this.queries.execute(new GetConnected(known.map(({ game }) => game.id)));
    const nameOf = await this.queries.execute(
      new GetNames(known.flatMap(({ game }) => game.seats.map(({ person }) => person))),
    );
    return new Map(
      known.map(({ game, table }) => {
        const there = game.status === 'finished' ? undefined : connected.get(game.id);
        const absentOf = (colour: string) =>
          there &&
          game.seats
            .filter(({ team, person }) => team === colour && !there.includes(person))
            .map(({ person }) => ({ id: person, name: nameOf(person) }));
        return [
          game.id,
          { ...table, sides: table.sides.map((side) => ({ ...side, absent: absentOf(side.colour) })) },
        ];
      }),
    );
  }
}
