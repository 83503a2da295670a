import { Controller } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type Message, message } from '@tradecraft/contracts';
import { retryHeldNow } from '@tradecraft/event-store';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { pipeline } from 'node:stream/promises';
import { RecordAudit } from '../audit/audit.messages';
import { Seats } from '../people/people.ports';
import { Database, type Tables } from '../platform/database';
import { Followers } from '../platform/followers';
import { inBackground, log } from '../platform/log';
import { KnownMigrations } from '../platform/migrations';
import { Queues } from '../platform/queues';
import { Spends } from '../platform/rate-limits';
import { notFound, Refusal } from '../platform/refusal';
import { type Call, Route } from '../platform/route';
import { Signals } from '../platform/signals';
import { Tasks } from '../platform/tasks/tasks';
import type { Viewer } from '../platform/viewer';
import { backupFileName } from './backup/format';
import { withBackup } from './backup/write-backup';
import { Nodes } from './nodes';
import { Status } from './status';

@Controller()
export class ServerController {
  constructor(
    private readonly commands: CommandBus,
    private readonly db: Database,
    private readonly followers: Followers,
    private readonly migrations: KnownMigrations,
    private readonly nodes: Nodes,
    private readonly seats: Seats,
    private readonly queues: Queues,
    private readonly signals: Signals,
    private readonly status: Status,
    private readonly tasks: Tasks,
  ) {}

  @Route('GET /admin/server')
  async read() {
    await this.nodes.callRoll();
    return this.status.read();
  }

  @Route('POST /admin/server/rebuild')
  async rebuild({ viewer }: Call<'POST /admin/server/rebuild'>) {
    const { nodes } = this;
    await nodes.callRoll();
    if (nodes.list().some(({ rebuilding }) => rebuilding))
      throw new Refusal(409, 'rebuilding', message('refusal.operations.rebuilding'));
    const rebuilt = this.followers.rebuild((progress) => (nodes.rebuilding = progress));
    nodes.report();
    inBackground(
      'Rebuilding',
      rebuilt.finally(() => {
        nodes.rebuilding = null;
        nodes.report();
      }),
    );
    await this.audit(viewer, 'rebuild-started', message('audit.rebuildStarted'));
  }

  @Route('POST /admin/server/held-streams/retry')
  async retryHeldStreams() {
    await retryHeldNow<Tables>(this.db);
    this.signals.send('wake', null);
  }

  @Route('POST /admin/server/tasks/retry')
  async retryTask({ body }: Call<'POST /admin/server/tasks/retry'>) {
    if (!(await this.tasks.retryNow(body))) throw notFound(message('refusal.operations.noFailingTask'));
  }

  @Route('DELETE /admin/server/failed-jobs')
  async clearFailedJobs() {
    await this.queues.clearFailedJobs();
  }

  @Route('GET /admin/server/backup')
  @Spends('downloads')
  async backup({ viewer, response }: Call<'GET /admin/server/backup'>) {
    if (await this.seats.isPlaying(viewer.id)) {
      throw new Refusal(409, 'is-playing', message('refusal.operations.backupWhilePlaying'));
    }
    await this.audit(viewer, 'backup-downloaded', message('audit.backupDownloaded'));
    await withBackup(
      this.db,
      { migrations: this.migrations.all, folder: tmpdir() },
      async ({ file, warnings }) => {
        for (const warning of warnings) log.warn(`Backup: ${warning}`);
        response.attachment(backupFileName()).set('content-length', String((await stat(file)).size));
        // The only failure left is that the caller has gone.
        await pipeline(createReadStream(file), response).catch(() => response.destroy());
      },
    );
  }

  private audit({ id }: Viewer, action: string, summary: Message): Promise<void> {
    return this.commands.execute(new RecordAudit({ actor: id, league: null, action, summary }));
  }
}
