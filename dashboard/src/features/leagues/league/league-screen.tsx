'use client';
import { LEAGUE_PRESET_INFO, type LeagueView, MODE_INFO, type StaffRole } from '@tradecraft/contracts';
import { ChartLine, Gavel, Scale, ScrollText, Settings } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import {
  Badge,
  Button,
  Facts,
  Link,
  listOf,
  LoadedPage,
  Notice,
  Page,
  Panel,
  Row,
  Tabs,
  useSearchParam,
} from '../../../ui';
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
  const adjusted = Object.keys(league.ruleChanges).length > 0 ? ', adjusted' : '';
  return (
    <>
      <Panel>
        <Facts
          facts={[
            ['Organisers', holders('organiser') || 'The site’s admins'],
            ['Moderators', holders('moderator') || 'The organisers'],
            ['Time zone', zoneName(league.timeZone)],
            [
              'Ruleset',
              `${MODE_INFO[league.mode].name}, ${LEAGUE_PRESET_INFO[league.preset].title}${adjusted}`,
            ],
          ]}
        />
        <RuleFacts rules={league.rules} />
      </Panel>
      <Row>
        <Button icon={<Scale />} href={`/precedents?league=${league.id}`}>
          Precedents
        </Button>
        {league.you.organiser && (
          <Button icon={<ScrollText />} href={`/admin/audit?league=${league.id}`}>
            Audit log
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
    { value: 'tournaments', label: 'Tournaments', panel: <TournamentList league={league} /> },
    { value: 'teams', label: 'Teams', panel: <TeamList league={league} /> },
    { value: 'rules', label: 'Rules', panel: <About league={league} /> },
  ];
  if (you.organiser) {
    const label = <>Sign-ups {pending > 0 && <Badge tone="brass">{pending}</Badge>}</>;
    tabs.push({ value: 'sign-ups', label, panel: <SignUps league={league} /> });
  }
  if (you.moderator) tabs.push({ value: 'devices', label: 'Devices', panel: <Devices league={league} /> });
  const tab = tabs.find(({ value }) => value === wanted) ?? tabs[0];

  return (
    <Page
      eyebrow={
        <Row>
          <Link href="/leagues">Leagues</Link>
          {league.visibility === 'private' && <Badge>Private</Badge>}
        </Row>
      }
      title={league.name}
      lead={league.description && <Prose text={league.description} />}
      actions={
        <>
          <Button icon={<ChartLine />} href={`/leaderboards?league=${id}`}>
            Ratings
          </Button>
          <CalendarButton path={league.calendarPath} />
          {you.moderator && (
            <Button icon={<Gavel />} href={`/desk?league=${id}`}>
              Cases
            </Button>
          )}
          {you.organiser && (
            <Button icon={<Settings />} href={`/leagues/${id}/settings`}>
              Settings
            </Button>
          )}
        </>
      }
    >
      {you.organiser && <LeagueNextStep league={league} openSignUps={() => setTab('sign-ups')} />}
      {you.team && (
        <Notice
          actions={
            <Button size="small" href="/me/matches">
              My next match
            </Button>
          }
        >
          You play for <b>{you.team.name}</b>.
        </Notice>
      )}
      <Tabs label="League" tabs={tabs} value={tab?.value ?? ''} onChange={setTab}>
        {tab?.panel}
      </Tabs>
    </Page>
  );
}

export function LeagueScreen(slots: LeagueSlots) {
  return (
    <LoadedPage narrow title="League" query={useLeagueOfPage()}>
      {(league) => <League league={league} {...slots} />}
    </LoadedPage>
  );
}
