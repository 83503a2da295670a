'use client';
import { t } from '../../../i18n';
import { Panel, Section, toast } from '../../../ui';
import { requestAndReload } from '../shared/live';
import { OrganiserPage } from '../shared/organiser-page';
import { LeagueForm } from './league-form';
import { Staff } from './staff';

export function LeagueSettingsScreen() {
  return (
    <OrganiserPage title={t('leagues.settings.leagueSettings')}>
      {(league) => {
        const { id, name, description, visibility, timeZone, mode, pack, preset, ruleChanges } = league;
        return (
          <>
            <Panel>
              <LeagueForm
                initial={{ name, description, visibility, timeZone, mode, pack, preset, rules: ruleChanges }}
                submit={t('leagues.settings.saveSettings')}
                onSubmit={async (settings) => {
                  await requestAndReload('PATCH /leagues/:league', {
                    params: { league: id },
                    body: settings,
                  });
                  toast(t('leagues.settings.saved'));
                }}
              />
            </Panel>
            <Section title={t('leagues.settings.staff')} lead={t('leagues.settings.staffLead')}>
              <Staff league={league} />
            </Section>
          </>
        );
      }}
    </OrganiserPage>
  );
}
