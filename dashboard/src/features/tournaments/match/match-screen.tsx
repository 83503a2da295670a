'use client';
import type { MatchDetail } from '@tradecraft/contracts';
import { Grid, Link, LoadedPage, LocalTime, Page, Panel, Row, Section, usePathSegment } from '../../../ui';
import { useLive } from '../../leagues/shared/live';
import { Prose } from '../../leagues/shared/parts';
import { TeamCard } from '../../leagues/teams/team-card';
import { ResultTools } from '../results/result-tools';
import { Arrangements } from './arrangements';
import { MatchGames } from './match-games';
import { MatchTime } from './match-time';
import { Proposal } from './proposal';
import { GameButton, Scoreboard, VoiceButton } from './scoreboard';

function Match({ match }: { match: MatchDetail }) {
  const { tournament, squads, corrections, you } = match;
  return (
    <Page
      narrow
      eyebrow={
        <>
          <Link href={`/tournaments/${tournament.id}`}>{tournament.name}</Link> · match {match.number}
        </>
      }
      title={match.title}
    >
      <Panel>
        <Scoreboard match={match} />
        <MatchTime match={match} />
        <Proposal match={match} />
        {!match.result && (
          <Row>
            <GameButton match={match} />
            <VoiceButton url={match.voiceLink} />
            <Arrangements match={match} />
          </Row>
        )}
      </Panel>
      {you.organiser && <ResultTools match={match} />}
      <Section title="Games">
        <MatchGames match={match} />
      </Section>
      {corrections.length > 0 && (
        <Section title="Corrections">
          {corrections.map(({ at, reason, by }, index) => (
            <div key={index}>
              <Prose text={reason} />
              <small className="muted">
                {by && `${by.name}, `}
                <LocalTime at={at} />
              </small>
            </div>
          ))}
        </Section>
      )}
      {squads.length > 0 && (
        <Section title="Teams">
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
      title="Match"
      query={useLive<MatchDetail>(tournament && `/tournaments/${tournament}/matches/${number}`)}
    >
      {(match) => <Match match={match} />}
    </LoadedPage>
  );
}
