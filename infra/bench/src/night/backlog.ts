import { Bot } from '@tradecraft/bots';
import type { GameAnalysis, ImportReport } from '@tradecraft/contracts';
import { recordOf } from '@tradecraft/rules';
import { eventually } from '@tradecraft/testing';
import { BotTable, referee } from '../../../../libs/bots/scripts/self-play';
import { rounded } from '../figures';
import type { Ours } from '../ours/ours';

const GAMES = 100;

/** Finished games that nobody has opened yet. */
export class Backlog {
  private openedAt = 0;

  private constructor(
    private readonly ours: Ours,
    private readonly games: string[],
  ) {}

  static async import(ours: Ours): Promise<Backlog> {
    const bot = new Bot(referee);
    const records: string[] = [];
    for (let seed = 0; seed < GAMES; seed++) {
      const { events, state } = new BotTable({ mode: 'classic', seed }).play((situation) =>
        bot.move(situation),
      );
      records.push(JSON.stringify(recordOf(events, state)));
    }
    const admin = await ours.server.admin();
    const { games } = await admin.post<ImportReport>('/archive/imports', Buffer.from(records.join('\n')));
    if (games.length < GAMES) throw new Error('Not every game of the backlog was imported');
    await ours.settle();
    return new Backlog(
      ours,
      games.map(({ id }) => id),
    );
  }

  async open(): Promise<void> {
    this.openedAt = performance.now();
    await Promise.all(
      this.games.map((id) => this.ours.server.visitor.get<GameAnalysis>(`/games/${id}/analysis`)),
    );
  }

  async waiting(): Promise<number> {
    const { rows } = await this.ours.db.query<{ count: string }>('select count(*) from analysis_backlog');
    return Number(rows[0]?.count);
  }

  /** Gives the seconds since it was opened. */
  async cleared(): Promise<number> {
    await eventually(
      async () => {
        if ((await this.waiting()) > 0) throw new Error('Games still wait to be analysed');
      },
      { timeout: 300_000 },
    );
    return rounded((performance.now() - this.openedAt) / 1000);
  }
}
