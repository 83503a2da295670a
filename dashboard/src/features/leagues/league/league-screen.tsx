'use client';
import { type LeagueView, type StaffRole } from '@tradecraft/contracts';
import { CalendarRange, ChartLine, Scale, ScrollText, Settings } from 'lucide-react';
import { type ComponentType, type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { listOf, rich, t } from '../../../i18n';
import {
  Badge,
  Button,
  Facts,
  Link,
  LoadedPage,
  Notice,
  Page,
  Panel,
  Row,
  Section,
  Tabs,
  useSearchParam,
} from '../../../ui';
import { KeepYourPlace } from '../../account/keep-your-place';
import { OwnRules } from '../notices/rulebook';
import { Pool } from '../pool/pool';
import { RosterRuleFacts } from '../roster/roster-rules';
import { useLeagueOfPage } from '../shared/live';
import { CalendarButton, Prose } from '../shared/parts';
import { RuleFacts } from '../shared/rule-facts';
import { zoneName } from '../shared/times';
import { SignUps } from '../teams/sign-ups';
import { TeamList } from '../teams/team-list';
import { Devices } from './devices';
import { LeagueNextStep } from './league-next-step';

function About({ league }: { league: LeagueView }) {
  const holders = (role: StaffRole) =>
    listOf(league.staff.filter((one) => one.role === role).map(({ name }) => name));
  const ruleset = {
    mode: t(`term.mode.${league.mode}.name`),
    preset: t(`term.preset.${league.preset}.title`),
  };
  const isAdjusted = Object.keys(league.ruleChanges).length > 0;
  return (
    <>
      <OwnRules league={league} />
      <Section title={t('clubs.rulebook.games')}>
        <Panel>
          <Facts
            facts={[
              [t('leagues.page.organisers'), holders('organiser') || t('leagues.page.sitesAdmins')],
              [t('leagues.page.moderators'), holders('moderator') || t('leagues.page.organisersLabel')],
              [t('leagues.page.timeZone'), zoneName(league.timeZone)],
              [
                t('leagues.page.ruleset'),
                t(isAdjusted ? 'leagues.page.adjustedRuleset' : 'leagues.page.plainRuleset', ruleset),
              ],
            ]}
          />
          <RuleFacts rules={league.rules} />
        </Panel>
      </Section>
      <Section title={t('clubs.rulebook.rosters')}>
        <Panel>
          <RosterRuleFacts league={league} />
        </Panel>
      </Section>
      <Row>
        <Button icon={<Scale />} href={`/precedents?league=${league.id}`}>
          {t('leagues.page.precedents')}
        </Button>
        {league.you.organiser && (
          <Button icon={<ScrollText />} href={`/admin/audit?league=${league.id}`}>
            {t('leagues.page.auditLog')}
          </Button>
        )}
      </Row>
    </>
  );
}

/** What a league's page shows of the features above `leagues`. The route fills it in. */
interface LeagueSlots {
  LeagueHome: ComponentType<{ league: LeagueView }>;
  SeasonList: ComponentType<{ league: LeagueView }>;
  SeasonStep: ComponentType<{ league: LeagueView; otherwise: ReactNode }>;
  TournamentList: ComponentType<{ league: LeagueView }>;
}

const counted = (label: string, count = 0) => (
  <>
    {label} {count > 0 && <Badge tone="brass">{count}</Badge>}
  </>
);

function League({
  league,
  LeagueHome,
  SeasonList,
  SeasonStep,
  TournamentList,
}: LeagueSlots & { league: LeagueView }) {
  const { id, you, signUps, awaitingApproval } = league;
  const [wanted, setTab] = useSearchParam('tab');
  const showsDevices = you.moderator && wanted === 'devices';
  const tabs: { value: string; label: ReactNode; panel: ReactNode }[] = [
    { value: 'home', label: t('clubs.tab.overview'), panel: <LeagueHome league={league} /> },
    { value: 'seasons', label: t('clubs.tab.seasons'), panel: <SeasonList league={league} /> },
    { value: 'tournaments', label: t('leagues.page.tournaments'), panel: <TournamentList league={league} /> },
    {
      value: 'teams',
      label: counted(t('leagues.page.teams'), awaitingApproval?.rosterChanges),
      panel: showsDevices ? (
        <Devices league={league} onBack={() => setTab('teams')} />
      ) : (
        <TeamList league={league} openDevices={() => setTab('devices')} />
      ),
    },
    {
      value: 'pool',
      label: counted(t('clubs.tab.pool'), awaitingApproval?.pool),
      panel: <Pool league={league} />,
    },
    { value: 'rules', label: t('leagues.page.rules'), panel: <About league={league} /> },
  ];
  if (you.organiser) {
    const label = counted(t('leagues.page.signUps'), signUps?.pending);
    tabs.push({ value: 'sign-ups', label, panel: <SignUps league={league} /> });
  }
  const tab = tabs.find(({ value }) => value === (showsDevices ? 'teams' : wanted)) ?? tabs[0];
  const tabsBox = useRef<HTMLDivElement>(null);

  /** On a phone the tabs are below the fold, where a change would go unseen. */
  function openTab(value: string) {
    flushSync(() => setTab(value));
    tabsBox.current?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus({ preventScroll: true });
    tabsBox.current?.scrollIntoView();
  }

  return (
    <Page
      eyebrow={
        <Row>
          <Link href="/leagues">{t('leagues.page.leagues')}</Link>
          {league.visibility === 'private' && <Badge>{t('leagues.page.private')}</Badge>}
        </Row>
      }
      title={league.name}
      lead={league.description && <Prose text={league.description} />}
      actions={
        <>
          {league.tournaments > 0 && (
            <>
              <Button size="small" icon={<ChartLine />} href={`/leaderboards?league=${id}`}>
                {t('leagues.page.leaderboards')}
              </Button>
              <CalendarButton size="small" path={league.calendarPath} />
            </>
          )}
          {you.moderator && league.tournaments > 0 && (
            <Button size="small" icon={<CalendarRange />} href={`/leagues/${id}/week`}>
              {t('arranging.week.title')}
            </Button>
          )}
          {you.organiser && (
            <Button size="small" icon={<Settings />} href={`/leagues/${id}/settings`}>
              {t('leagues.page.settings')}
            </Button>
          )}
        </>
      }
    >
      {you.organiser && <LeagueNextStep league={league} openTab={openTab} SeasonStep={SeasonStep} />}
      {you.moderator && <KeepYourPlace page={`/leagues/${id}`} />}
      {you.team && (
        <Notice
          actions={
            <>
              <Button size="small" href="/me/matches">
                {t('leagues.page.myMatches')}
              </Button>
              <Button size="small" href={`/leagues/${id}/teams/${you.team.id}`}>
                {t('clubs.myTeam')}
              </Button>
            </>
          }
        >
          {rich('leagues.page.yourTeam', { team: you.team.name })}
        </Notice>
      )}
      <div ref={tabsBox}>
        <Tabs label={t('leagues.page.league')} tabs={tabs} value={tab?.value ?? ''} onChange={setTab}>
          {tab?.panel}
        </Tabs>
      </div>
    </Page>
  );
}

export function LeagueScreen(slots: LeagueSlots) {
  return (
    <LoadedPage narrow title={t('leagues.page.league')} query={useLeagueOfPage()}>
      {(league) => <League league={league} {...slots} />}
    </LoadedPage>
  );
}
