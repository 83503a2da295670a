'use client';
import { t } from '../../../i18n';
import { Button, Panel, Row, Section, toast } from '../../../ui';
import { RosterRulesForm } from '../roster/roster-rules';
import { requestAndReload } from '../shared/live';
import { OrganiserPage } from '../shared/organiser-page';
import { LeagueForm } from './league-form';
import { Staff } from './staff';

export function LeagueSettingsScreen() {
  return (
    <OrganiserPage title={t('leagues.settings.leagueSettings')}>
      {(league) => {
        const { id, name, description, visibility, timeZone, language, mode, pack, preset, ruleChanges } =
          league;
        return (
          <>
            <Panel>
              <LeagueForm
                initial={{
                  name,
                  description,
                  visibility,
                  timeZone,
                  language,
                  mode,
                  pack,
                  preset,
                  rules: ruleChanges,
                }}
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
            <Section title={t('clubs.rules.title')} lead={t('clubs.rules.lead')}>
              <Panel>
                <RosterRulesForm league={league} />
              </Panel>
            </Section>
            <Section title={t('leagues.settings.staff')} lead={t('leagues.settings.staffLead')}>
              <Staff league={league} />
            </Section>
            <Section title={t('leagues.settings.posting')} lead={t('leagues.settings.postingLead')}>
              <Row>
                <Button href={`/leagues/${id}/webhooks`}>{t('leagues.settings.setUpPosting')}</Button>
              </Row>
            </Section>
          </>
        );
      }}
    </OrganiserPage>
  );
}
