'use client';
import { Panel, Section, toast } from '../../../ui';
import { changeLeague } from '../shared/live';
import { OrganiserPage } from '../shared/organiser-page';
import { LeagueForm } from './league-form';
import { Staff } from './staff';

export function LeagueSettingsScreen() {
  return (
    <OrganiserPage title="League settings">
      {(league) => {
        const { id, name, description, visibility, timeZone, mode, pack, preset, ruleChanges } = league;
        return (
          <>
            <Panel>
              <LeagueForm
                initial={{ name, description, visibility, timeZone, mode, pack, preset, rules: ruleChanges }}
                submit="Save the settings"
                onSubmit={async (settings) => {
                  await changeLeague(id, 'patch', '', settings);
                  toast('Saved. Games that are already dealt keep their rules.');
                }}
              />
            </Panel>
            <Section
              title="Staff"
              lead="Moderators rule on clues and appeals. Organisers can do that and all else. Both roles hold in this league only."
            >
              <Staff league={league} />
            </Section>
          </>
        );
      }}
    </OrganiserPage>
  );
}
