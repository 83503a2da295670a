'use client';
import type { MyMatches } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { Button, EmptyState, LoadedPage, Page, Panel, Row, Section, Stack } from '../../../ui';
import { KeepYourPlace } from '../../account/keep-your-place';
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
          {team.role === 'captain' && (
            <Button href={`/leagues/${team.league.id}/teams/${team.id}`}>
              {t('matches.mine.inviteTeammates')}
            </Button>
          )}
          <CalendarButton path={team.calendarPath} />
        </Row>
      </Row>
    </Panel>
  );
}

export function MyMatchesScreen() {
  return (
    <LoadedPage narrow title={t('matches.mine.myMatches')} query={useMyMatches()}>
      {(mine) => {
        const [next, ...later] = mine.upcoming;
        return (
          <Page narrow eyebrow={t('matches.mine.leagues')} title={t('matches.mine.myMatches')}>
            <FollowMyMatches mine={mine} />
            <CheckIns mine={mine} />
            <Situations situations={situationsIn(mine)} />
            {next ? <NextMatch match={next} /> : <NoMatch mine={mine} />}
            {mine.teams.length > 0 && <KeepYourPlace page="/me/matches" />}
            <MatchList title={t('matches.mine.laterMatches')} matches={later} />
            <MatchList title={t('matches.mine.recentResults')} matches={mine.recent} />
            {mine.teams.length > 0 && (
              <Section title={t('matches.mine.teams', { count: mine.teams.length })}>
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
