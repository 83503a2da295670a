'use client';
import type { MatchDetail } from '@tradecraft/contracts';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Grid, Link, LoadedPage, Page, Panel, Row, Section, usePathSegment } from '../../../ui';
import { TeamCard } from '../../leagues/teams/team-card';
import { ResultTools } from '../results/result-tools';
import { Arrangements } from './arrangements';
import { MatchGames } from './match-games';
import { MatchStory } from './match-story';
import { MatchTime } from './match-time';
import { Proposal } from './proposal';
import { GameButton, Scoreboard, VoiceButton } from './scoreboard';

function Match({ match }: { match: MatchDetail }) {
  const { tournament, squads, you } = match;
  return (
    <Page
      narrow
      eyebrow={
        <>
          <Link href={`/tournaments/${tournament.id}`}>{tournament.name}</Link> ·{' '}
          {t('matches.number', { number: match.number })}
        </>
      }
      title={match.title}
    >
      <Panel>
        <Scoreboard match={match} />
        <MatchTime match={match} />
        <Proposal match={match} />
        {!match.result && !match.cancelled && (
          <Row>
            <GameButton match={match} />
            <VoiceButton url={match.voiceLink} />
            <Arrangements match={match} />
          </Row>
        )}
      </Panel>
      <MatchStory story={match.story} moderates={match.you.moderator} />
      {you.organiser && match.tournamentStatus !== 'cancelled' && <ResultTools match={match} />}
      <MatchGames match={match} />
      {squads.length > 0 && (
        <Section title={t('matches.page.teams')}>
          <Grid min="17rem">
            {squads.map((team) => (
              <TeamCard key={team.id} team={team} highlight={team.id === you.team?.id} />
            ))}
          </Grid>
        </Section>
      )}
    </Page>
  );
}

export function MatchScreen() {
  const tournament = usePathSegment(1);
  const number = usePathSegment(3);
  return (
    <LoadedPage
      narrow
      title={t('matches.page.match')}
      query={useRoute(
        'GET /tournaments/:id/matches/:match',
        tournament && number ? { params: { id: tournament, match: Number(number) } } : null,
      )}
    >
      {(match) => <Match match={match} />}
    </LoadedPage>
  );
}
