'use client';
import type { MatchDetail } from '@tradecraft/contracts';
import type { ComponentType } from 'react';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Grid, Link, LoadedPage, Page, Panel, Row, Section, usePathSegment } from '../../../ui';
import { TeamCard } from '../../leagues/teams/team-card';
import { useArrangement } from '../arranging/arrangement';
import { Attendance } from '../arranging/attendance';
import { Effort } from '../arranging/effort';
import { FirstOffer, Offer } from '../arranging/offer';
import { Thread } from '../arranging/thread';
import { ResultTools } from '../results/result-tools';
import { Substitutes } from '../substitutes/substitutes';
import { Arrangements } from './arrangements';
import { MatchGames } from './match-games';
import { pairingOf } from './match-state';
import { MatchStory } from './match-story';
import { MatchTime } from './match-time';
import { GameButton, Scoreboard, VoiceButton } from './scoreboard';

/** What a match's page shows of the features above `tournaments`. The route fills it in. */
interface MatchSlots {
  Duty: ComponentType<{ match: MatchDetail }>;
  /** Who plays at a games night's table, and how far they are. */
  NightTable: ComponentType<{ match: MatchDetail }>;
}

function Match({ match, Duty, NightTable }: MatchSlots & { match: MatchDetail }) {
  const { tournament, squads, you } = match;
  // Nothing is arranged for a night's table, and only the night knows how one with the box stands.
  const isAtTable = match.night && match.status === 'open' && !match.cancelled;
  const arrangement = useArrangement(match).data;
  return (
    <Page
      narrow
      eyebrow={
        <>
          <Link href={`/tournaments/${tournament.id}`}>{tournament.name}</Link> · {match.title} ·{' '}
          {t('matches.number', { number: match.number })}
        </>
      }
      title={pairingOf(match)}
    >
      {isAtTable && <NightTable match={match} />}
      {!isAtTable && (
        <Panel>
          <Scoreboard match={match} />
          <MatchTime match={match} />
          <Offer match={match} />
          <Effort match={match} />
          {!match.result && !match.cancelled && (
            <Row>
              <FirstOffer match={match} />
              <GameButton match={match} />
              <VoiceButton url={match.voiceLink} />
              <Arrangements match={match} />
            </Row>
          )}
          <Duty match={match} />
        </Panel>
      )}
      {arrangement && !match.night && <Attendance match={match} arrangement={arrangement} />}
      {!match.night && <Substitutes match={match} />}
      {arrangement && !match.night && <Thread match={match} arrangement={arrangement} />}
      <MatchStory story={match.story} moderates={match.you.moderator} />
      {you.organiser && match.tournamentStatus !== 'cancelled' && <ResultTools match={match} />}
      {!isAtTable && <MatchGames match={match} />}
      {match.night && !isAtTable && <NightTable match={match} />}
      {squads.length > 0 && !isAtTable && (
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

export function MatchScreen(slots: MatchSlots) {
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
      {(match) => <Match match={match} {...slots} />}
    </LoadedPage>
  );
}
