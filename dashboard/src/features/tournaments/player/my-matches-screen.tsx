'use client';
import type { MyMatches } from '@tradecraft/contracts';
import { Button, EmptyState, listOf, LoadedPage, Page, Panel, Row, Section, Stack } from '../../../ui';
import { CalendarButton, LeagueLink, TeamLink } from '../../leagues/shared/parts';
import { MatchList } from '../match/match-list';
import { CheckIns, NextMatch } from './next-match';
import { FollowMyMatches, useMyMatches } from './use-my-matches';

function NoMatch({ mine: { teams, waiting } }: { mine: MyMatches }) {
  if (teams.length === 0) {
    return (
      <EmptyState title="You are not on a team yet" action={<Button href="/leagues">See the leagues</Button>}>
        Open the claim link from your organiser or captain, or sign up a team with a league’s link.
      </EmptyState>
    );
  }
  const [first] = waiting;
  return (
    <EmptyState
      title="No match yet"
      action={first && <Button href={`/tournaments/${first.id}`}>See the tournament</Button>}
    >
      {first && `You are in ${listOf(waiting.map(({ name }) => name))}. `}
      Keep this page open: your match appears here as soon as it is drawn.
    </EmptyState>
  );
}

function Team({ team }: { team: MyMatches['teams'][number] }) {
  return (
    <Panel>
      <Row spread>
        <Stack gap={1}>
          <TeamLink team={team} />
          <p className="muted">
            <LeagueLink league={team.league} /> · {team.role}
          </p>
        </Stack>
        <Row>
          {team.role === 'captain' && (
            <Button href={`/leagues/${team.league.id}/teams/${team.id}`}>Teammates’ links</Button>
          )}
          <CalendarButton path={team.calendarPath} />
        </Row>
      </Row>
    </Panel>
  );
}

export function MyMatchesScreen() {
  return (
    <LoadedPage narrow title="My next match" query={useMyMatches()}>
      {(mine) => {
        const [next, ...later] = mine.upcoming;
        return (
          <Page narrow eyebrow="Leagues" title="My next match">
            <FollowMyMatches mine={mine} />
            <CheckIns mine={mine} />
            {next ? <NextMatch match={next} /> : <NoMatch mine={mine} />}
            <MatchList title="After that" matches={later} />
            <MatchList title="Recent results" matches={mine.recent} />
            {mine.teams.length > 0 && (
              <Section title={mine.teams.length > 1 ? 'My teams' : 'My team'}>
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
