'use client';
import type { MyMatches } from '@tradecraft/contracts';
import { CalendarCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../../i18n';
import { Button, EmptyState, Link, LoadedPage, Page, Panel, Row, Section, Stack } from '../../../ui';
import { KeepYourPlace } from '../../account/keep-your-place';
import { MyTurns } from '../../games/my-turns';
import { CalendarButton, LeagueLink, TeamLink } from '../../leagues/shared/parts';
import { MatchList } from '../match/match-list';
import { CheckIns, NextMatch } from './next-match';
import { Situations, situationsIn } from './situations';
import { FollowMyMatches, useMyMatches } from './use-my-matches';

function NoMatch({ mine: { teams, situations } }: { mine: MyMatches }) {
  if (teams.length === 0) {
    return (
      <EmptyState
        title={t('matches.mine.youNotOnTeam')}
        action={<Button href="/leagues">{t('matches.mine.seeLeagues')}</Button>}
      >
        {t('matches.mine.youNotOnTeamHelp')}
      </EmptyState>
    );
  }
  if (situations.length > 0) return null;
  return <EmptyState title={t('matches.mine.noMatchYet')}>{t('matches.mine.notEntered')}</EmptyState>;
}

function Team({ team }: { team: MyMatches['teams'][number] }) {
  return (
    <Panel>
      <Row spread>
        <Stack gap={1}>
          <TeamLink team={team} />
          <p className="muted">
            <LeagueLink league={team.league} /> · {t(`teams.role.${team.role}`)}
          </p>
        </Stack>
        <Row>
          <Button href={`/leagues/${team.league.id}/teams/${team.id}`}>{t('clubs.myTeam')}</Button>
          <CalendarButton path={team.calendarPath} />
        </Row>
      </Row>
    </Panel>
  );
}

export function MyMatchesScreen({ requests }: { requests: ReactNode }) {
  return (
    <LoadedPage narrow title={t('matches.mine.myMatches')} query={useMyMatches()}>
      {(mine) => {
        const [next, ...later] = mine.upcoming;
        return (
          <Page
            narrow
            eyebrow={<Link href="/leagues">{t('matches.mine.leagues')}</Link>}
            title={t('matches.mine.myMatches')}
            actions={
              mine.teams.length > 0 && (
                <Button icon={<CalendarCheck />} href="/me/availability">
                  {t('arranging.availability.title')}
                </Button>
              )
            }
          >
            <FollowMyMatches mine={mine} />
            {requests}
            <CheckIns mine={mine} />
            <Situations situations={situationsIn(mine)} />
            {next ? <NextMatch match={next} /> : <NoMatch mine={mine} />}
            <MyTurns />
            {mine.teams.length > 0 && <KeepYourPlace page="/me/matches" />}
            <MatchList title={t('matches.mine.laterMatches')} matches={later} />
            <MatchList title={t('matches.mine.recentResults')} matches={mine.recent} />
            {mine.teams.length > 0 && (
              <Section title={t('matches.mine.myLeagues', { count: mine.teams.length })}>
                {mine.teams.map((team) => (
                  <Team key={team.id} team={team} />
                ))}
              </Section>
            )}
          </Page>
        );
      }}
    </LoadedPage>
  );
}
