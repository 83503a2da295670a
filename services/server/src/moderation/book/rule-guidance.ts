import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { type Guidance, type GuidanceChange, message } from '@tradecraft/contracts';
import { HiddenText } from '../../access/hidden-text';
import { RecordAudit } from '../../audit/audit.messages';
import { Database } from '../../platform/database';
import type { Viewer } from '../../platform/viewer';
import { requireStaff } from '../scope';

/** How a league applies each rule, in its own words. */
@Injectable()
export class RuleGuidance {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly hidden: HiddenText,
  ) {}

  async of(league: string | null): Promise<Guidance> {
    if (!league) return {};
    const rows = await this.db.selectFrom('rule_guidance').selectAll().where('league', '=', league).execute();
    if (rows.length === 0) return {};
    const redact = await this.hidden.redactorFor({ league });
    return Object.fromEntries(rows.map(({ rule, text }) => [rule, redact.text(text)]));
  }

  async set(viewer: Viewer, { league, rule, text }: GuidanceChange): Promise<void> {
    requireStaff(viewer, league);
    const change = text
      ? this.db
          .insertInto('rule_guidance')
          .values({ league, rule, text })
          .onConflict((conflict) => conflict.columns(['league', 'rule']).doUpdateSet({ text }))
      : this.db.deleteFrom('rule_guidance').where((row) => row.and({ league, rule }));
    await change.execute();
    const summary = message('audit.guidanceChanged', { rule: message(`term.clueRule.${rule}.title`) });
    await this.commands.execute(
      new RecordAudit({ actor: viewer.id, league, action: 'guidance-changed', summary }),
    );
  }
}
