'use client';
import type { Profile } from '@tradecraft/contracts';
import type { ComponentType } from 'react';
import { useRoute } from '../../api';
import { t, rich } from '../../i18n';
import {
  Button,
  EmptyState,
  Link,
  LoadedPage,
  Page,
  Row,
  Segmented,
  Select,
  Stack,
  Tabs,
  usePathSegment,
  useSearchParam,
} from '../../ui';
import { PlayerTrends } from '../analysis/trends';
import { TeamMatches } from '../tournaments/lazy';
import { topicOf } from './figures';
import styles from './leaderboards.module.css';
import { RatingRecord } from './rating-record';

function Unrated({ profile: { teams } }: { profile: Profile }) {
  const league = teams[0]?.league;
  const way = (
    <Button href={league ? `/leagues/${league.id}` : '/leagues'}>
      {league ? t('leaderboards.goToLeague') : t('leaderboards.findLeague')}
    </Button>
  );
  return (
    <EmptyState title={t('leaderboards.unrated')} action={way}>
      {t('leaderboards.unratedText')}
    </EmptyState>
  );
}

/** What a player's page shows of other features. The route fills it in. */
interface PlayerSlots {
  Tools: ComponentType<{ profile: Profile }>;
}

const TABS = ['rating', 'trends'] as const;

function Player({ profile, Tools }: PlayerSlots & { profile: Profile }) {
  const [wantedLeague, setLeague] = useSearchParam('league');
  const [wantedRole, setRole] = useSearchParam('role');
  const [wantedTab, setTab] = useSearchParam('tab');
  const scopes = new Map(
    profile.ratings.map(({ league }) => [league?.id ?? '', league?.name ?? t('leaderboards.overall')]),
  );
  const scope = [wantedLeague ?? '', ...scopes.keys()].find((id) => scopes.has(id)) ?? '';
  const ratings = profile.ratings.filter(({ league }) => (league?.id ?? '') === scope);
  const shown = ratings.find(({ role }) => role === wantedRole) ?? ratings[0];
  const tab = TABS.find((value) => value === wantedTab) ?? (shown ? 'rating' : 'trends');
  useRoute('GET /players/:id', { params: { id: profile.id } }, topicOf(scope));

  const teams = profile.teams.map(({ id, name, league }) => (
    <p key={id}>
      {rich('leaderboards.playsFor', {
        team: (
          <Link href={`/teams/${id}`}>
            <bdi>{name}</bdi>
          </Link>
        ),
        league: (
          <Link href={`/leagues/${league.id}`}>
            <bdi>{league.name}</bdi>
          </Link>
        ),
      })}
    </p>
  ));
  return (
    <Page
      title={profile.name}
      eyebrow={<Link href="/leaderboards">{t('leaderboards.title')}</Link>}
      lead={teams}
      actions={
        <>
          <Button href={`/archive?player=${profile.id}`}>{t('leaderboards.replays')}</Button>
          <Tools profile={profile} />
        </>
      }
    >
      <Tabs
        label={t('leaderboards.player')}
        tabs={[
          { value: 'rating', label: t('leaderboards.rating') },
          { value: 'trends', label: t('analysis.trends.title') },
        ]}
        value={tab}
        onChange={setTab}
      >
        {tab === 'trends' && <PlayerTrends player={profile.id} />}
        {tab === 'rating' && !shown && <Unrated profile={profile} />}
        {tab === 'rating' && shown && (
          <Stack gap={5}>
            <div className={styles.filters}>
              {ratings.length > 1 && (
                <Segmented
                  label={t('teams.member.role')}
                  options={ratings.map(({ role }) => ({
                    value: role,
                    label: t(`leaderboards.role.${role}.rating`),
                  }))}
                  value={shown.role}
                  onChange={setRole}
                />
              )}
              <Select
                label={t('leaderboards.league')}
                options={[...scopes].map(([value, label]) => ({ value, label }))}
                value={scope}
                onChange={(id) => setLeague(id || null)}
              />
            </div>
            <RatingRecord id={profile.id} figures={shown} hideRole={ratings.length > 1} />
          </Stack>
        )}
      </Tabs>
    </Page>
  );
}

function Team({ profile }: { profile: Profile }) {
  const { id, name, teams, ratings } = profile;
  const league = teams[0]?.league;
  const members =
    useRoute('GET /leagues/:league/teams/:team', league ? { params: { league: league.id, team: id } } : null)
      .data?.members ?? [];
  const shown = ratings.find((rating) => rating.league);
  useRoute('GET /teams/:id', { params: { id } }, topicOf(league?.id));

  const matches = league && <TeamMatches league={league.id} team={id} />;
  const squad = (
    <Row gap={3}>
      {members.map((member) => (
        <Link key={member.id} href={`/players/${member.id}?league=${league?.id}`}>
          {t('leaderboards.member', { name: member.name, role: member.role })}
        </Link>
      ))}
    </Row>
  );
  return (
    <Page
      title={name}
      eyebrow={<Link href={`/leagues/${league?.id}`}>{league?.name}</Link>}
      lead={squad}
      actions={<Button href={`/archive?team=${id}`}>{t('leaderboards.replays')}</Button>}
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

function useProfile(route: 'GET /players/:id' | 'GET /teams/:id') {
  const id = usePathSegment(1);
  return useRoute(route, id ? { params: { id } } : null);
}

export function PlayerScreen(slots: PlayerSlots) {
  return (
    <LoadedPage title={t('leaderboards.player')} query={useProfile('GET /players/:id')}>
      {(profile) => <Player profile={profile} {...slots} />}
    </LoadedPage>
  );
}

export function TeamScreen() {
  return (
    <LoadedPage title={t('leaderboards.team')} query={useProfile('GET /teams/:id')}>
      {(profile) => <Team profile={profile} />}
    </LoadedPage>
  );
}
