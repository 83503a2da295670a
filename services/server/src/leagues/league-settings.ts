import { Injectable } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { isTimeZone } from '@tradecraft/competition';
import { LEAGUE_LIMITS, type LeagueChanges, MODE_INFO, type NewLeague, message } from '@tradecraft/contracts';
import { randomBytes, randomUUID } from 'node:crypto';
import { SetGrant } from '../access/access.messages';
import { CheckPackChoice, GetPile } from '../packs/packs.messages';
import { Database } from '../platform/database';
import { currentLanguage } from '../platform/i18n';
import { Refusal } from '../platform/refusal';
import { Signals } from '../platform/signals';
import { isAdmin, type Viewer } from '../platform/viewer';
import { announceLeague } from './announce';
import type { LeagueContext } from './league-access';
import { LeagueTournaments } from './leagues.ports';
import type { LeagueRow } from './leagues.tables';
import { named } from './named';

const DEFAULTS = {
  name: '',
  description: '',
  visibility: 'public',
  time_zone: 'UTC',
  mode: 'classic',
  pack: null,
  preset: 'standard',
  rules: {},
} as const;

export const newSecret = () => randomBytes(24).toString('base64url');

@Injectable()
export class LeagueSettings {
  constructor(
    private readonly db: Database,
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly signals: Signals,
    private readonly tournaments: LeagueTournaments,
  ) {}

  /** Resolves to the founder with their new role. */
  async create(founder: Viewer, settings: NewLeague): Promise<{ id: string; organiser: Viewer }> {
    if (founder.grants.length >= LEAGUE_LIMITS.rolesOfOnePerson && !isAdmin(founder)) {
      throw new Refusal(
        422,
        'too-many-leagues',
        message('refusal.leagues.tooManyLeagues', { most: LEAGUE_LIMITS.rolesOfOnePerson }),
      );
    }
    const id = randomUUID();
    const row = {
      id,
      ...(await this.columns({ ...DEFAULTS, language: currentLanguage() }, settings, founder)),
      secret: newSecret(),
      created_at: Date.now(),
    };
    const grant = { role: 'organiser', league: id } as const;
    // The role comes first: cut off halfway, this leaves no league that nobody can run.
    await this.commands.execute(new SetGrant(founder.id, grant, true));
    await this.db.insertInto('leagues').values(row).execute();
    return { id, organiser: { ...founder, grants: [...founder.grants, grant] } };
  }

  async change({ league, viewer }: LeagueContext, changes: LeagueChanges): Promise<void> {
    const columns = await this.columns(league, changes, viewer);
    await this.db.updateTable('leagues').set(columns).where('id', '=', league.id).execute();
    announceLeague(this.signals, league.id);
    if (changes.rules ?? changes.preset) await this.tournaments.changeDelay(league.id);
    if (columns.time_zone !== league.time_zone)
      await this.tournaments.changeTimeZone(league, columns.time_zone, viewer?.id ?? null);
  }

  private async columns(
    before: Pick<LeagueRow, keyof typeof DEFAULTS | 'language'>,
    changes: LeagueChanges,
    viewer: Viewer | null,
  ) {
    const { name, description, visibility, language, mode, pack, preset, rules } = { ...before, ...changes };
    const time_zone = changes.timeZone ?? before.time_zone;
    if (!isTimeZone(time_zone)) {
      throw new Refusal(422, 'bad-time-zone', message('refusal.leagues.badTimeZone', { zone: time_zone }));
    }
    if (pack !== null && (changes.pack || changes.mode)) {
      const added = [pack].flat().filter((id) => ![before.pack].flat().includes(id));
      await this.queries.execute(new CheckPackChoice(added, viewer));
      const { ref, cards } = await this.queries.execute(new GetPile([pack].flat()));
      const needed = MODE_INFO[mode];
      if (cards.length < needed.cards) {
        throw new Refusal(
          422,
          'too-few-cards',
          message('refusal.leagues.tooFewCards', {
            mode: message(`term.mode.${mode}.name`),
            needed: needed.cards,
            pack: ref.name,
            cards: cards.length,
          }),
        );
      }
    }
    return {
      ...named(name),
      description,
      visibility,
      time_zone,
      language,
      mode,
      preset,
      pack: JSON.stringify(pack),
      rules: JSON.stringify(rules),
    };
  }
}
