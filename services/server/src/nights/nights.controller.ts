import { Controller } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { openGameOf } from '@tradecraft/competition';
import { message, NIGHT_LIMITS, type NightBoards, type NightView } from '@tradecraft/contracts';
import { GetBroadcast } from '../games/games.messages';
import { addressForPhones } from '../platform/addresses';
import { Config } from '../platform/config';
import { Spends } from '../platform/rate-limits';
import { forbidden } from '../platform/refusal';
import { type Call, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { Door } from './door';
import { Hosting } from './hosting';
import { Keeper } from './keeper';
import { isOver, isStaying, roundsBegun, tablesOf } from './night';
import { NightCommands } from './night-commands';
import { isHost, Nights } from './nights';
import { deskView } from './views/desk.view';
import { nightView } from './views/night.view';
import { roomInRound } from './views/room.view';

/** Asking the system takes a while, and a laptop may join the venue's network after the server has started. */
const ADDRESS_KEPT_MS = 10_000;

@Controller()
export class NightsController {
  private address = { value: null as string | null, until: 0 };

  constructor(
    private readonly commands: NightCommands,
    private readonly config: Config,
    private readonly door: Door,
    private readonly hosting: Hosting,
    private readonly keeper: Keeper,
    private readonly nights: Nights,
    private readonly queries: QueryBus,
  ) {}

  @Route('POST /nights')
  async host({ viewer, body }: Call<'POST /nights'>) {
    const { id, organiser } = await this.hosting.create(viewer, body);
    return this.view(id, organiser);
  }

  @Route('GET /me/nights')
  mine({ viewer }: Call<'GET /me/nights'>) {
    return this.hosting.of(viewer);
  }

  @Route('GET /night-codes/:code')
  @Spends('night-codes')
  async lookUp({ viewer, params: { code } }: Call<'GET /night-codes/:code'>) {
    const night = await this.door.nightWith(code);
    const hasJoined = !!viewer && (isOver(night) ? night.people.has(viewer.id) : isStaying(night, viewer.id));
    const isOpen = night.row.door_open || isHost(night, viewer) || night.people.has(viewer?.id ?? '');
    return { id: night.id, name: night.stored.row.name, isOpen, isOver: isOver(night), hasJoined };
  }

  @Route('POST /night-codes/:code/people')
  @Spends('night-codes')
  async join({ viewer, params: { code } }: Call<'POST /night-codes/:code/people'>) {
    const night = await this.door.nightWith(code);
    await this.door.join(night, viewer);
    await this.keeper.tend(night.id);
    return this.view(night.id, viewer);
  }

  @Route('GET /nights/:id')
  show({ viewer, params: { id } }: Call<'GET /nights/:id'>) {
    return this.view(id, viewer);
  }

  @Route('GET /nights/:id/room')
  async room({ viewer, params: { id }, query }: Call<'GET /nights/:id/room'>) {
    return roomInRound(await this.nights.open(id, viewer), query.round);
  }

  /** The host's laptop often drives the projector, so these are a stranger's views whoever asks. */
  @Route('GET /nights/:id/boards')
  async boards({
    viewer,
    params: { id },
    query: { page },
  }: Call<'GET /nights/:id/boards'>): Promise<NightBoards> {
    const night = await this.nights.open(id, viewer);
    const live = tablesOf(night, roundsBegun(night)).flatMap((match, index) => {
      const game = openGameOf(match);
      return game?.started ? { table: index + 1, id: game.id } : [];
    });
    const size = NIGHT_LIMITS.boardsAtOnce;
    const from = size * (page % Math.max(1, Math.ceil(live.length / size)));
    const shown = live
      .slice(from, from + size)
      .map(async ({ table, id }) => ({ table, game: await this.queries.execute(new GetBroadcast(id)) }));
    return { boards: await Promise.all(shown) };
  }

  @Route('GET /nights/:id/desk')
  async desk({ viewer, params: { id } }: Call<'GET /nights/:id/desk'>) {
    const night = await this.nights.open(id, viewer);
    if (!isHost(night, viewer)) throw forbidden(message('refusal.nights.notHost'));
    return deskView(night);
  }

  @Route('POST /nights/:id/commands')
  async send({ viewer, params: { id }, body }: Call<'POST /nights/:id/commands'>) {
    await this.commands.send(id, viewer, body);
    return this.view(id, viewer);
  }

  private async view(id: string, viewer: Viewer | null): Promise<NightView> {
    if (this.address.until < Date.now())
      this.address = { value: addressForPhones(this.config), until: Date.now() + ADDRESS_KEPT_MS };
    return nightView(await this.nights.open(id, viewer), viewer, this.address.value);
  }
}
