import { CLUB_LIMITS, LEAGUE_LIMITS, type LeagueView, type RosterRules } from '@tradecraft/contracts';
import { useState } from 'react';
import { useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { Facts, Field, Form, Grid, LocalTime, NumberField, Switch, toast } from '../../../ui';
import { requestAndReload } from '../shared/live';
import { wallClock } from '../shared/times';

export function useIsLocked({ rosterRules: { locksAt } }: LeagueView): boolean {
  const now = useServerNow(30_000);
  return locksAt !== null && locksAt <= now;
}

export function RosterRuleFacts({ league }: { league: LeagueView }) {
  const { smallest, largest, locksAt, approval, pool, substitutes } = league.rosterRules;
  const lock = useIsLocked(league) ? 'clubs.rules.lockedSince' : 'clubs.rules.locksOn';
  return (
    <Facts
      facts={[
        [t('clubs.rules.size'), t('clubs.rules.sizeText', { least: smallest, most: largest })],
        [
          t('clubs.rules.lock'),
          locksAt === null ? t('clubs.rules.neverLocks') : rich(lock, { time: <LocalTime at={locksAt} /> }),
        ],
        [
          t('clubs.rules.approval'),
          t(approval ? 'clubs.rules.needsApproval' : 'clubs.rules.needsNoApproval'),
        ],
        [t('clubs.rules.pool'), t(pool ? 'clubs.rules.poolOpen' : 'clubs.rules.poolClosed')],
        [t('clubs.rules.substitutes'), t('clubs.rules.substitutesText', { count: substitutes })],
      ]}
    />
  );
}

export function RosterRulesForm({ league }: { league: LeagueView }) {
  const [rules, setRules] = useState(league.rosterRules);
  const change = (changes: Partial<RosterRules>) => setRules({ ...rules, ...changes });
  const size = (rule: 'smallest' | 'largest') => (
    <NumberField
      label={t(`clubs.rules.${rule}`)}
      min={LEAGUE_LIMITS.smallestSquad}
      max={LEAGUE_LIMITS.squad}
      value={rules[rule]}
      onChange={(value) => change({ [rule]: value })}
    />
  );

  async function save(typedLock: string) {
    const body = { ...rules, locksAt: typedLock ? new Date(typedLock).getTime() : null };
    await requestAndReload('PATCH /leagues/:league/roster-rules', { params: { league: league.id }, body });
    toast(t('clubs.rules.saved'));
  }

  return (
    <Form submit={t('clubs.rules.save')} onSubmit={(value) => save(value('locksAt'))}>
      <Grid min="13rem">
        {size('smallest')}
        {size('largest')}
        <Field
          type="datetime-local"
          name="locksAt"
          label={t('clubs.rules.locksAt')}
          hint={t('clubs.rules.locksAtHint')}
          defaultValue={rules.locksAt === null ? '' : wallClock(rules.locksAt)}
        />
        <NumberField
          label={t('clubs.rules.substitutesLabel')}
          hint={t('clubs.rules.substitutesHint')}
          min={0}
          max={CLUB_LIMITS.substitutes}
          value={rules.substitutes}
          onChange={(substitutes) => change({ substitutes })}
        />
      </Grid>
      <Switch
        label={t('clubs.rules.approvalSwitch')}
        hint={t('clubs.rules.approvalHint')}
        checked={rules.approval}
        onChange={(approval) => change({ approval })}
      />
      <Switch
        label={t('clubs.rules.poolSwitch')}
        hint={t('clubs.rules.poolHint')}
        checked={rules.pool}
        onChange={(pool) => change({ pool })}
      />
    </Form>
  );
}
