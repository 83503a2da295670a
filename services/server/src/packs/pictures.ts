import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { type Card, HOUR_MS, message, PACK_LIMITS } from '@tradecraft/contracts';
import { checkPicture } from '@tradecraft/packs';
import { sql } from 'kysely';
import { hash as digest } from 'node:crypto';
import { Config } from '../platform/config';
import { Database, type Trx } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import { Timers } from '../platform/timers';
import { builtInSvg, isUpload, pictureName, picturePath } from './picture-paths';

const UNUSED_FOR_MS = 24 * HOUR_MS;

export interface Picture {
  mediaType: string;
  bytes: Buffer;
}

const noRoom = (whose: 'ownPictures' | 'serverPictures', bytes: number) =>
  new Refusal(422, 'too-many-pictures', message(`refusal.packs.${whose}`, { megabytes: bytes / 2 ** 20 }));

/** Uploads live in Postgres, so that every node and every backup has them. */
@Injectable()
export class Pictures implements OnApplicationBootstrap {
  constructor(
    private readonly db: Database,
    private readonly config: Config,
    private readonly timers: Timers,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.config.runsWorkers) return;
    this.timers.every('Dropping unused pictures', HOUR_MS, () =>
      this.db.deleteFrom('pictures').where('expires_at', '<', Date.now()).execute(),
    );
  }

  /** Gives the picture's path. The same bytes always get the same path, and are stored once. */
  async store(uploader: string, bytes: Buffer): Promise<string> {
    const checked = checkPicture(bytes);
    if ('problem' in checked) throw new Refusal(422, 'bad-picture', checked.problem);

    const hash = digest('sha256', bytes);
    const expires_at = Date.now() + UNUSED_FOR_MS;
    await this.db.transaction().execute(async (trx) => {
      await sql`select pg_advisory_xact_lock(hashtext(${`pictures:${uploader}`}))`.execute(trx);
      const known = await trx
        .updateTable('pictures')
        .set({ expires_at: sql`case when expires_at is not null then ${expires_at}::bigint end` })
        .where('hash', '=', hash)
        .executeTakeFirst();
      if (known.numUpdatedRows > 0) return;

      await this.checkQuota(trx, uploader, bytes.length);
      await trx
        .insertInto('pictures')
        .values({ hash, media_type: checked.mediaType, size: bytes.length, uploader, expires_at, bytes })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
    return picturePath(hash);
  }

  async read(name: string): Promise<Picture> {
    const svg = builtInSvg(name);
    if (svg) return { mediaType: 'image/svg+xml', bytes: Buffer.from(svg) };
    if (!isUpload(name)) throw notFound(message('refusal.packs.pictureNotFound'));
    return this.db
      .selectFrom('pictures')
      .select(['media_type as mediaType', 'bytes'])
      .where('hash', '=', name)
      .executeTakeFirstOrThrow(() => notFound(message('refusal.packs.pictureNotFound')));
  }

  /** Keeps these cards' uploads for good. */
  async keep(trx: Trx, cards: readonly Card[]): Promise<void> {
    const names = cards.map(({ picture = '' }) => pictureName(picture));
    if (!names.some(isUpload)) return;
    const rows = await trx
      .updateTable('pictures')
      .set({ expires_at: null })
      .where('hash', 'in', names)
      .returning('hash')
      .execute();
    const kept = new Set(rows.map(({ hash }) => hash));
    const lost = names.findIndex((name) => isUpload(name) && !kept.has(name));
    if (lost >= 0)
      throw new Refusal(422, 'bad-pack', message('refusal.packs.lostPicture', { number: lost + 1 }));
  }

  private async checkQuota(trx: Trx, uploader: string, size: number): Promise<void> {
    const { pictureBytesPerPerson, pictureBytesPerServer } = PACK_LIMITS;
    const { own, all } = await trx
      .selectFrom('pictures')
      .select([
        sql<number>`coalesce(sum(size) filter (where uploader = ${uploader}), 0)`.as('own'),
        sql<number>`coalesce(sum(size), 0)`.as('all'),
      ])
      .executeTakeFirstOrThrow();
    if (own + size > pictureBytesPerPerson) throw noRoom('ownPictures', pictureBytesPerPerson);
    if (all + size > pictureBytesPerServer) throw noRoom('serverPictures', pictureBytesPerServer);
  }
}
