import { Injectable } from '@nestjs/common';
import { message, type RosterRules } from '@tradecraft/contracts';
import { Refusal } from '../../platform/refusal';
import { RosterWriter } from '../teams/roster-writer';
import { rosterRulesOf } from './roster-rules';

@Injectable()
export class RosterRuleSettings {
  constructor(private readonly writer: RosterWriter) {}

  /** It counts as a change to the roster, so that a captain's change under way is judged again by the new rules. */
  async change(id: string, changes: Partial<RosterRules>): Promise<void> {
    await this.writer.change(id, (_roster, league) => {
      const rules = { ...rosterRulesOf(league), ...changes };
      const { smallest, largest } = rules;
      if (smallest > largest)
        throw new Refusal(
          422,
          'bad-roster-rules',
          message('refusal.clubs.sizesCrossed', { smallest, largest }),
        );
      const columns = { roster_rules: JSON.stringify(rules) };
      return {
        teams: [],
        write: (trx) => trx.updateTable('leagues').set(columns).where('id', '=', id).execute(),
      };
    });
  }
}
