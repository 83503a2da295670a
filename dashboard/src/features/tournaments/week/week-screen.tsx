'use client';
import type { LeagueView, TournamentView } from '@tradecraft/contracts';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Button, EmptyState, Loaded, LoadedPage, Page, Section } from '../../../ui';
import { useLeagueOfPage } from '../../leagues/shared/live';
import { NotOrganiser } from '../../leagues/shared/organiser-page';
import { LeagueLink } from '../../leagues/shared/parts';
import { AutomaticTime, Decisions } from '../tournament/organiser-steps';
import { Week } from './week';

/** As a tab of its tournament, whose page already has the decisions and the next step. */
export function WeekPanel({ tournament: { id, league, you } }: { tournament: TournamentView }) {
  const query = useRoute('GET /leagues/:league/week', {
    params: { league: league.id },
    query: { tournament: id },
  });
  return (
    <Loaded query={query}>
      {({ tournaments }) => tournaments.map((week) => <Week key={week.id} {...{ league, week, you }} />)}
    </Loaded>
  );
}

function Weeks({ league }: { league: LeagueView }) {
  const back = <Button href={`/leagues/${league.id}`}>{t('arranging.week.back')}</Button>;
  return (
    <Loaded query={useRoute('GET /leagues/:league/week', { params: { league: league.id } })}>
      {({ tournaments }) =>
        tournaments.length === 0 ? (
          <EmptyState title={t('arranging.week.none')} action={back}>
            {t('arranging.week.noneHelp')}
          </EmptyState>
        ) : (
          tournaments.map((week) => (
            <Section
              key={week.id}
              title={week.name}
              lead={
                <>
                  {week.progress}. {week.next.text} <AutomaticTime next={week.next} />
                </>
              }
              actions={
                <Button size="small" href={`/tournaments/${week.id}`}>
                  {t('arranging.toDo.openTournament')}
                </Button>
              }
            >
              <Decisions tournament={week} matches={week.decisions} />
              <Week league={league} week={week} you={league.you} />
            </Section>
          ))
        )
      }
    </Loaded>
  );
}

export function WeekScreen() {
  const title = t('arranging.week.title');
  return (
    <LoadedPage title={title} query={useLeagueOfPage()}>
      {(league) =>
        league.you.moderator ? (
          <Page title={title} lead={t('arranging.week.lead')} eyebrow={<LeagueLink league={league} />}>
            <Weeks league={league} />
          </Page>
        ) : (
          <NotOrganiser title={title} back={`/leagues/${league.id}`} />
        )
      }
    </LoadedPage>
  );
}
