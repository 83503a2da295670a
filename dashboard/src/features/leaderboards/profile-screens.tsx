'use client';
import type { LeagueTeam, Profile } from '@tradecraft/contracts';
import { useApi, useTopic } from '../../api';
import {
  Button,
  EmptyState,
  Link,
  LoadedPage,
  Page,
  Row,
  Segmented,
  Select,
  usePathSegment,
  useSearchParam,
} from '../../ui';
import { TeamMatches } from '../tournaments/lazy';
import { ROLE_NAMES, topicOf } from './figures';
import styles from './leaderboards.module.css';
import { RatingRecord } from './rating-record';

function Unrated({ profile: { teams } }: { profile: Profile }) {
  const league = teams[0]?.league;
  const way = (
    <Button href={league ? `/leagues/${league.id}` : '/leagues'}>
      {league ? 'Go to the league' : 'Find a league'}
    </Button>
  );
  return (
    <EmptyState title="No rated games yet" action={way}>
      A rating, its chart and replays appear here after the first tournament game that is played here.
    </EmptyState>
  );
}

function Player({ profile }: { profile: Profile }) {
  const [wantedLeague, setLeague] = useSearchParam('league');
  const [wantedRole, setRole] = useSearchParam('role');
  const scopes = new Map(profile.ratings.map(({ league }) => [league?.id ?? '', league?.name ?? 'Overall']));
  const scope = [wantedLeague ?? '', ...scopes.keys()].find((id) => scopes.has(id)) ?? '';
  const ratings = profile.ratings.filter(({ league }) => (league?.id ?? '') === scope);
  const shown = ratings.find(({ role }) => role === wantedRole) ?? ratings[0];
  useTopic(topicOf(scope), [`/players/${profile.id}`]);

  const teams = profile.teams.map(({ id, name, league }) => (
    <p key={id}>
      Plays for{' '}
      <Link href={`/teams/${id}`}>
        <bdi>{name}</bdi>
      </Link>{' '}
      in{' '}
      <Link href={`/leagues/${league.id}`}>
        <bdi>{league.name}</bdi>
      </Link>
    </p>
  ));
  return (
    <Page
      title={profile.name}
      eyebrow={<Link href="/leaderboards">Leaderboards</Link>}
      lead={teams}
      actions={<Button href={`/archive?player=${profile.id}`}>Replays</Button>}
    >
      {shown ? (
        <>
          <div className={styles.filters}>
            {ratings.length > 1 && (
              <Segmented
                label="Rating"
                options={ratings.map(({ role }) => ({ value: role, label: ROLE_NAMES[role].one }))}
                value={shown.role}
                onChange={setRole}
              />
            )}
            <Select
              label="League"
              options={[...scopes].map(([value, label]) => ({ value, label }))}
              value={scope}
              onChange={(id) => setLeague(id || null)}
            />
          </div>
          <RatingRecord id={profile.id} figures={shown} />
        </>
      ) : (
        <Unrated profile={profile} />
      )}
    </Page>
  );
}

function Team({ profile }: { profile: Profile }) {
  const { id, name, teams, ratings } = profile;
  const league = teams[0]?.league;
  const members = useApi<LeagueTeam>(`/leagues/${league?.id}/teams/${id}`).data?.members ?? [];
  const shown = ratings.find((rating) => rating.league);
  useTopic(topicOf(league?.id), [`/teams/${id}`]);

  const matches = league && <TeamMatches league={league.id} team={id} />;
  const squad = (
    <Row gap={3}>
      {members.map((member) => (
        <Link key={member.id} href={`/players/${member.id}?league=${league?.id}`}>
          <bdi>{member.name}</bdi>
          {member.role !== 'player' && ` (${member.role})`}
        </Link>
      ))}
    </Row>
  );
  return (
    <Page
      title={name}
      eyebrow={<Link href={`/leagues/${league?.id}`}>{league?.name}</Link>}
      lead={squad}
      actions={<Button href={`/archive?team=${id}`}>Replays</Button>}
    >
      {shown ? (
        <RatingRecord id={id} figures={shown}>
          {matches}
        </RatingRecord>
      ) : (
        <>
          {matches}
          <Unrated profile={profile} />
        </>
      )}
    </Page>
  );
}

function useProfile(of: 'players' | 'teams') {
  const id = usePathSegment(1);
  return useApi<Profile>(id && `/${of}/${id}`);
}

export function PlayerScreen() {
  return (
    <LoadedPage title="Player" query={useProfile('players')}>
      {(profile) => <Player profile={profile} />}
    </LoadedPage>
  );
}

export function TeamScreen() {
  return (
    <LoadedPage title="Team" query={useProfile('teams')}>
      {(profile) => <Team profile={profile} />}
    </LoadedPage>
  );
}
