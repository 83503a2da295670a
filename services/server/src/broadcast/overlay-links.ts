import { Injectable } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { message, type OverlayLink } from '@tradecraft/contracts';
import { randomBytes } from 'node:crypto';
import { Disclosure } from '../access/disclosure';
import { GetGame } from '../games/games.messages';
import { GetNames } from '../people/people.messages';
import { Database, type Tables } from '../platform/database';
import { forbidden, Refusal } from '../platform/refusal';
import { authorityIn, type Viewer } from '../platform/viewer';

const LINKS_EACH = 5;
const LINKS_LISTED = 100;

export const noSuchOverlay = () => new Refusal(404, 'not-found', message('refusal.broadcast.noSuchOverlay'));

@Injectable()
export class OverlayLinks {
  constructor(
    private readonly db: Database,
    private readonly queries: QueryBus,
    private readonly disclosure: Disclosure,
  ) {}

  /** Staff get everyone's, so that they can take any off the air. */
  async list(game: string, viewer: Viewer): Promise<OverlayLink[]> {
    const { isStaff } = await this.standing(game, viewer);
    const rows = await this.db
      .selectFrom('overlays')
      .selectAll()
      .where((row) => row.or([row('game', '=', game), row('showing', '=', game)]))
      .$if(!isStaff, (query) => query.where('maker', '=', viewer.id))
      .orderBy('made_at', 'desc')
      .limit(LINKS_LISTED)
      .execute();
    return Promise.all(rows.map((row) => this.linkOf(row)));
  }

  async make(game: string, viewer: Viewer): Promise<OverlayLink> {
    const { league, isStaff } = await this.standing(game, viewer);
    if (league && !isStaff && !(await this.disclosure.mayWatchLeague(league, null))) {
      throw forbidden(message('refusal.broadcast.privateLeague'));
    }
    const own = this.db
      .selectFrom('overlays')
      .select('token')
      .where('game', '=', game)
      .where('maker', '=', viewer.id);
    if ((await own.execute()).length >= LINKS_EACH) {
      throw new Refusal(
        409,
        'too-many-overlays',
        message('refusal.broadcast.tooManyLinks', { most: LINKS_EACH }),
      );
    }
    const token = randomBytes(18).toString('base64url');
    const row = { token, game, showing: game, maker: viewer.id, made_at: Date.now(), by_staff: isStaff };
    await this.db.insertInto('overlays').values(row).execute();
    return this.linkOf(row);
  }

  async revoke(token: string, viewer: Viewer): Promise<void> {
    const row = await this.db
      .selectFrom('overlays')
      .selectAll()
      .where('token', '=', token)
      .executeTakeFirst();
    if (!row) throw noSuchOverlay();
    if (row.maker !== viewer.id && !(await this.standing(row.game, viewer)).isStaff) {
      throw forbidden(message('refusal.broadcast.notYourLink'));
    }
    await this.db.deleteFrom('overlays').where('token', '=', token).execute();
  }

  private async standing(game: string, viewer: Viewer) {
    const league = (await this.queries.execute(new GetGame(game, viewer))).fixture?.league ?? null;
    return { league, isStaff: authorityIn(viewer, league) !== undefined };
  }

  private async linkOf({ token, maker, made_at }: Tables['overlays']): Promise<OverlayLink> {
    const nameOf = await this.queries.execute(new GetNames([maker]));
    return { token, path: `/overlay/${token}`, madeBy: nameOf(maker), madeAt: made_at };
  }
}
