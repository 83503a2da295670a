'use client';
import { type LeagueView, type StaffRole } from '@tradecraft/contracts';
import { ChartLine, Gavel, Scale, ScrollText, Settings } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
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
  Tabs,
  useSearchParam,
} from '../../../ui';
import { KeepYourPlace } from '../../account/keep-your-place';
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
  TournamentList: ComponentType<{ league: LeagueView }>;
}

function League({ league, TournamentList }: LeagueSlots & { league: LeagueView }) {
  const { id, you, signUps } = league;
  const [wanted, setTab] = useSearchParam('tab');
  const pending = signUps?.pending ?? 0;
  const tabs: { value: string; label: ReactNode; panel: ReactNode }[] = [
    { value: 'tournaments', label: t('leagues.page.tournaments'), panel: <TournamentList league={league} /> },
    { value: 'teams', label: t('leagues.page.teams'), panel: <TeamList league={league} /> },
    { value: 'rules', label: t('leagues.page.rules'), panel: <About league={league} /> },
  ];
  if (you.organiser) {
    const label = (
      <>
        {t('leagues.page.signUps')} {pending > 0 && <Badge tone="brass">{pending}</Badge>}
      </>
    );
    tabs.push({ value: 'sign-ups', label, panel: <SignUps league={league} /> });
  }
  if (you.moderator)
    tabs.push({ value: 'devices', label: t('leagues.page.devices'), panel: <Devices league={league} /> });
  const tab = tabs.find(({ value }) => value === wanted) ?? tabs[0];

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
          <Button icon={<ChartLine />} href={`/leaderboards?league=${id}`}>
            {t('leagues.page.leaderboards')}
          </Button>
          <CalendarButton path={league.calendarPath} />
          {you.moderator && (
            <Button icon={<Gavel />} href={`/desk?league=${id}`}>
              {t('leagues.page.moderationDesk')}
            </Button>
          )}
          {you.organiser && (
            <Button icon={<Settings />} href={`/leagues/${id}/settings`}>
              {t('leagues.page.settings')}
            </Button>
          )}
        </>
      }
    >
      {you.organiser && <LeagueNextStep league={league} openSignUps={() => setTab('sign-ups')} />}
      {you.moderator && <KeepYourPlace page={`/leagues/${id}`} />}
      {you.team && (
        <Notice
          actions={
            <Button size="small" href="/me/matches">
              {t('leagues.page.myMatches')}
            </Button>
          }
        >
          {rich('leagues.page.yourTeam', { team: you.team.name })}
        </Notice>
      )}
      <Tabs label={t('leagues.page.league')} tabs={tabs} value={tab?.value ?? ''} onChange={setTab}>
        {tab?.panel}
      </Tabs>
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
