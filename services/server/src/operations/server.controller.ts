import { Controller, Delete, Get, Post, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiTags } from '@nestjs/swagger';
import { ServerStatus } from '@tradecraft/contracts';
import type { Response } from 'express';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { pipeline } from 'node:stream/promises';
import { IsPlaying } from '../games/games.messages';
import { RecordAudit } from '../moderation/moderation.messages';
import { Database } from '../platform/database';
import { Followers } from '../platform/followers';
import { inBackground } from '../platform/log';
import { Queues } from '../platform/queues';
import { Spends } from '../platform/rate-limits';
import { Refusal } from '../platform/refusal';
import { Caller, Route } from '../platform/route';
import type { Viewer } from '../platform/viewer';
import { backupFileName } from './backup/format';
import { withBackup } from './backup/write-backup';
import { Nodes } from './nodes';
import { Status } from './status';

@ApiTags('Server')
@Controller('admin/server')
export class ServerController {
  constructor(
    private readonly commands: CommandBus,
    private readonly db: Database,
    private readonly followers: Followers,
    private readonly nodes: Nodes,
    private readonly queries: QueryBus,
    private readonly queues: Queues,
    private readonly status: Status,
  ) {}

  @Get()
  @Route('admin', 'The nodes and their connections, the lag of each follower, and failed jobs', ServerStatus)
  read(): Promise<ServerStatus> {
    return this.status.read();
  }

  @Post('rebuild')
  @Route('admin', 'Start making the read models again from the log. Games go on meanwhile')
  async rebuild(@Caller() viewer: Viewer) {
    const { nodes } = this;
    if (nodes.list().some(({ rebuilding }) => rebuilding))
      throw new Refusal(409, 'rebuilding', 'A rebuild is under way. Wait for it to finish.');
    const rebuilt = this.followers.rebuild((progress) => (nodes.rebuilding = progress));
    nodes.report();
    inBackground(
      'Rebuilding',
      rebuilt.finally(() => {
        nodes.rebuilding = null;
        nodes.report();
      }),
    );
    await this.audit(viewer, 'rebuild-started', 'Started a rebuild');
    return {};
  }

  @Delete('failed-jobs')
  @Route('admin', 'Forget the failed jobs. Sweeps do their work again in any case')
  async clearFailedJobs() {
    await this.queues.clearFailedJobs();
    return {};
  }

  @Get('backup')
  @Spends('downloads')
  @Route('admin', 'Download a backup of everything')
  async backup(@Caller() viewer: Viewer, @Res() response: Response): Promise<void> {
    if (await this.queries.execute(new IsPlaying(viewer.id))) {
      const why =
        'A backup holds the key of every game, and you have a seat in a running one. Finish it first.';
      throw new Refusal(409, 'is-playing', why);
    }
    await this.audit(viewer, 'backup-downloaded', 'Downloaded a backup');
    await withBackup(this.db, { folder: tmpdir() }, async ({ file }) => {
      response.attachment(backupFileName()).set('content-length', String((await stat(file)).size));
      // The only failure left is that the caller has gone.
      await pipeline(createReadStream(file), response).catch(() => response.destroy());
    });
  }

  private audit({ id }: Viewer, action: string, summary: string): Promise<void> {
    return this.commands.execute(new RecordAudit({ actor: id, league: null, action, summary }));
  }
}
