import { LEAGUE_LIMITS, type LeagueView } from '@tradecraft/contracts';
import { Download, Plus, QrCode, Smartphone, Upload } from 'lucide-react';
import { hrefOf, useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import {
  Button,
  DialogButton,
  EmptyState,
  Field,
  Form,
  Grid,
  Paged,
  TextArea,
  Toolbar,
  useSearchField,
} from '../../../ui';
import { ChangesToApprove } from '../roster/roster-changes';
import { requestAndReload } from '../shared/live';
import { captains } from '../shared/parts';
import { TeamCard } from './team-card';

/** One name a line. */
export const playersIn = (text: string) =>
  text
    .split('\n')
    .map((line) => ({ name: line.trim() }))
    .filter(({ name }) => name !== '');

export const TeamNameField = ({ name }: { name?: string }) => (
  <Field
    name="name"
    label={t('teams.list.teamName')}
    required
    dir="auto"
    maxLength={LEAGUE_LIMITS.nameLength}
    defaultValue={name}
  />
);

function AddTeam({ league }: { league: LeagueView }) {
  return (
    <DialogButton
      icon={<Plus />}
      heading={t('teams.list.addTeam')}
      content={(close) => (
        <Form
          submit={t('teams.list.addTeamLabel')}
          onSubmit={(value) =>
            requestAndReload('POST /leagues/:league/teams', {
              params: { league: league.id },
              body: { name: value('name'), players: playersIn(value('players')) },
            }).then(close)
          }
        >
          <TeamNameField />
          <TextArea
            name="players"
            label={t('teams.list.players')}
            hint={t('teams.list.playersHint')}
            rows={5}
            required
          />
        </Form>
      )}
    >
      {t('teams.list.addTeam')}
    </DialogButton>
  );
}

export function TeamList({ league, openDevices }: { league: LeagueView; openDevices: () => void }) {
  const home = `/leagues/${league.id}`;
  const [q, searchField] = useSearchField(t('teams.list.searchTeamsPlayers'));
  const params = { league: league.id };
  const query = useRoutePages('GET /leagues/:league/teams', { params, query: { q, limit: 48 } });
  const { you } = league;
  const advice = you.organiser ? t('teams.list.importRoster') : t('teams.list.askForLink');

  return (
    <>
      <ChangesToApprove league={league} />
      <Toolbar>
        {league.teams > 0 && searchField}
        {you.organiser && (
          <>
            <Button icon={<Upload />} href={`${home}/import`}>
              {t('teams.list.import')}
            </Button>
            <AddTeam league={league} />
          </>
        )}
        {you.organiser && league.teams > 0 && (
          <>
            <Button icon={<QrCode />} href={`${home}/links`}>
              {t('teams.list.claimLinks')}
            </Button>
            <Button icon={<Download />} href={hrefOf('GET /leagues/:league/roster.csv', { params })} download>
              {t('teams.list.rosterCsv')}
            </Button>
          </>
        )}
        {you.moderator && league.teams > 0 && (
          <Button icon={<Smartphone />} onClick={openDevices}>
            {t('leagues.page.devices')}
          </Button>
        )}
      </Toolbar>
      <Paged
        query={query}
        empty={
          <EmptyState title={q ? t('teams.list.noTeamPlayerHas') : t('teams.list.noTeamsYet')}>
            {q ? t('leagues.searchHelp') : advice}
          </EmptyState>
        }
      >
        {(teams) => (
          <Grid min="19rem">
            {teams.map((team) => (
              <TeamCard
                key={team.id}
                team={team}
                highlight={team.id === you.team?.id}
                action={
                  (you.organiser || captains(you, team.id)) && (
                    <Button
                      size="small"
                      href={`${home}/teams/${team.id}`}
                      aria-label={t('teams.list.manageTeam', { team: team.name })}
                    >
                      {t('teams.list.manage')}
                    </Button>
                  )
                }
              />
            ))}
          </Grid>
        )}
      </Paged>
    </>
  );
}
