import { LEAGUE_LIMITS, type LeagueTeam, type LeagueView } from '@tradecraft/contracts';
import { Download, Plus, QrCode, Upload } from 'lucide-react';
import { API_ROOT } from '../../../api';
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
import { changeLeague, useLivePages } from '../shared/live';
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
    label="Team name"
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
      heading="Add a team"
      content={(close) => (
        <Form
          submit="Add the team"
          onSubmit={(value) =>
            changeLeague(league.id, 'post', '/teams', {
              name: value('name'),
              players: playersIn(value('players')),
            }).then(close)
          }
        >
          <TeamNameField />
          <TextArea
            name="players"
            label="Players"
            hint="One name a line, and at least two. The first is the captain."
            rows={5}
            required
          />
        </Form>
      )}
    >
      Add a team
    </DialogButton>
  );
}

export function TeamList({ league }: { league: LeagueView }) {
  const home = `/leagues/${league.id}`;
  const [q, searchField] = useSearchField('Search teams and players');
  const query = useLivePages<LeagueTeam>(`${home}/teams`, { q, limit: 48 });
  const { you } = league;
  const advice = you.organiser
    ? 'Import a roster, add a team by hand, or open sign-ups.'
    : 'Ask an organiser for the sign-up link.';

  return (
    <>
      <Toolbar>
        {league.teams > 0 && searchField}
        {you.organiser && (
          <>
            <Button icon={<Upload />} href={`${home}/import`}>
              Import
            </Button>
            <AddTeam league={league} />
          </>
        )}
        {you.organiser && league.teams > 0 && (
          <>
            <Button icon={<QrCode />} href={`${home}/links`}>
              Claim links
            </Button>
            <Button icon={<Download />} href={`${API_ROOT}${home}/roster.csv`} download>
              Roster CSV
            </Button>
          </>
        )}
      </Toolbar>
      <Paged
        query={query}
        empty={
          <EmptyState title={q ? 'Nobody has that name' : 'No teams yet'}>
            {q ? 'Try a shorter part of it.' : advice}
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
                    <Button size="small" href={`${home}/teams/${team.id}`} aria-label={`Manage ${team.name}`}>
                      Manage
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
