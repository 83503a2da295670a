'use client';
import { FORMAT_INFO, type TournamentView } from '@tradecraft/contracts';
import { Settings } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useEffect } from 'react';
import { t } from '../../../i18n';
import {
  Button,
  formatDuration,
  LoadedPage,
  Notice,
  Page,
  PageSkeleton,
  Row,
  Tabs,
  useSearchParam,
} from '../../../ui';
import { TournamentHighlights } from '../../analysis/lazy';
import { LeagueLink, PrintButton } from '../../leagues/shared/parts';
import { Brackets } from '../bracket/brackets';
import { useTournamentOfPage } from '../shared/live';
import { matchPath } from '../shared/match-path';
import { Standings } from '../standings/standings';
import { WeekPanel } from '../week/week-screen';
import { About } from './about';
import { Champion } from './champion';
import { ControlRoomPanel } from './control-room';
import { Entrants } from './entrants';
import { OrganiserSteps, type TournamentTab } from './organiser-steps';
import { Schedule } from './schedule';
import { formatsOf, StatusBadge } from './tournament-list';

function tabsOf(tournament: TournamentView): { value: TournamentTab; label: string; panel: ReactNode }[] {
  const { stages, status, plan, you } = tournament;
  const hasWeek =
    you.moderator && status === 'running' && plan.stages.some(({ schedule }) => schedule?.windowMinutes);
  const begun = stages.filter((stage) => stage.status !== 'upcoming');
  const bracket = begun.find(({ format }) => FORMAT_INFO[format].layout === 'bracket');
  const tab = (value: TournamentTab, label: string, panel: ReactNode) =>
    panel ? [{ value, label, panel }] : [];
  return [
    ...tab('week', t('arranging.week.title'), hasWeek && <WeekPanel tournament={tournament} />),
    ...tab(
      'matches',
      t('tournaments.page.matches'),
      begun.length > 0 && <Schedule tournament={tournament} />,
    ),
    ...tab(
      'standings',
      t('tournaments.page.standings'),
      begun.length > 0 && <Standings tournament={tournament} stages={begun} />,
    ),
    ...tab(
      'bracket',
      t('tournaments.page.bracket'),
      bracket && <Brackets tournament={tournament} stage={bracket.number} />,
    ),
    ...tab(
      'control-room',
      t('tournaments.page.controlRoom'),
      status === 'running' && <ControlRoomPanel tournament={tournament} />,
    ),
    ...tab(
      'highlights',
      t('tournaments.page.highlights'),
      begun.length > 0 && <TournamentHighlights tournament={tournament.id} />,
    ),
    ...tab('teams', t('tournaments.page.teams'), <Entrants tournament={tournament} />),
    ...tab('about', t('tournaments.page.about'), <About tournament={tournament} />),
  ];
}

function Tournament({ tournament }: { tournament: TournamentView }) {
  const { id, status, winner, you, heldUpBy } = tournament;
  const [wanted, setTab] = useSearchParam('tab');
  const [, setRound] = useSearchParam('round');
  const tabs = tabsOf(tournament);
  const usual = status === 'finished' ? ['bracket', 'standings'] : [];
  const tab = [wanted, ...usual].flatMap((value) => tabs.filter((one) => one.value === value))[0] ?? tabs[0];
  const isEntered = tournament.entrants.some((entrant) => entrant.id === you.team?.id && !entrant.withdrawn);

  function show(value: TournamentTab) {
    setRound(null);
    setTab(value);
  }

  return (
    <Page
      eyebrow={<LeagueLink league={tournament.league} />}
      title={tournament.name}
      lead={
        <Row>
          <StatusBadge status={status} />
          <span>
            {status === 'running' ? tournament.progress : formatsOf(tournament)} ·{' '}
            {t('tournaments.teamCount', { count: tournament.teams })}
          </span>
        </Row>
      }
      actions={
        <>
          {isEntered && status === 'running' && (
            <Button variant="primary" href="/me/matches">
              {t('tournaments.page.myMatches')}
            </Button>
          )}
          {tournament.night && (
            <Button variant="primary" href={`/nights/${id}${you.organiser ? '/host' : ''}`}>
              {t('tournaments.page.night')}
            </Button>
          )}
          <PrintButton />
          {you.organiser && (status !== 'cancelled' || tournament.stages[0]?.status === 'upcoming') && (
            <Button icon={<Settings />} href={`/tournaments/${id}/settings`}>
              {t('tournaments.page.settings')}
            </Button>
          )}
        </>
      }
    >
      {winner && <Champion tournament={tournament} winner={winner} />}
      {tournament.delayed && (
        <Notice tone="neutral">
          {t('tournaments.page.delayed', {
            delay: formatDuration(tournament.delaySeconds * 1000),
          })}
        </Notice>
      )}
      {heldUpBy && (
        <Notice
          actions={heldUpBy.map((number) => (
            <Button key={number} size="small" href={matchPath(tournament, number)}>
              {t('arranging.week.seeMatch', { number })}
            </Button>
          ))}
        >
          {t('arranging.week.heldUp', { count: heldUpBy.length })}
        </Notice>
      )}
      {!tournament.night && <OrganiserSteps tournament={tournament} tab={tab?.value} show={show} />}
      <Tabs
        label={t('tournaments.page.tournament')}
        tabs={tabs}
        value={tab?.value ?? 'teams'}
        onChange={setTab}
      >
        {tab?.panel}
      </Tabs>
    </Page>
  );
}

/** These pages are about teams, and a mixer has none. */
function ToNight({ id }: { id: string }) {
  const router = useRouter();
  useEffect(() => router.replace(`/nights/${id}`), [id, router]);
  return <PageSkeleton title={t('tournaments.page.night')} />;
}

export function TournamentScreen() {
  return (
    <LoadedPage narrow title={t('tournaments.page.tournament')} query={useTournamentOfPage()}>
      {(tournament) =>
        tournament.formats.includes('mixer') ? (
          <ToNight id={tournament.id} />
        ) : (
          <Tournament tournament={tournament} />
        )
      }
    </LoadedPage>
  );
}
