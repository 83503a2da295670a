'use client';
import { SpellCheck } from 'lucide-react';
import { withSearch } from '../../../api';
import { t } from '../../../i18n';
import { Button, Page, PageSkeleton, Tabs, useSearchParam } from '../../../ui';
import { LeagueSelect, useLeagueScope } from '../../leagues/shared/league-scope';
import { BookCopies } from './copies';
import { GuidanceList } from './guidance';
import { Pairs } from './pairs';
import { Rulings } from './rulings';

const tabsOf = (league: string | null) => [
  { value: 'rulings', label: t('precedents.rulings'), panel: <Rulings league={league} /> },
  ...(league
    ? [{ value: 'guidance', label: t('precedents.guidance.tab'), panel: <GuidanceList league={league} /> }]
    : []),
  { value: 'pairs', label: t('precedents.pairsTab'), panel: <Pairs league={league} /> },
];

export function PrecedentsScreen() {
  const league = useLeagueScope();
  const [wanted, setTab] = useSearchParam('tab');
  if (league === undefined) return <PageSkeleton title={t('precedents.title')} />;
  const tabs = tabsOf(league);
  const tab = tabs.find(({ value }) => value === wanted) ?? tabs[0];
  return (
    <Page
      title={t('precedents.title')}
      lead={t(league ? 'precedents.leagueLead' : 'precedents.casualLead')}
      actions={
        <>
          <LeagueSelect open none={t('precedents.casual')} />
          <Button icon={<SpellCheck />} href={withSearch('/referee', { league })}>
            {t('precedents.tryClue')}
          </Button>
          {league && <BookCopies league={league} />}
        </>
      }
    >
      <Tabs label={t('precedents.title')} tabs={tabs} value={tab?.value ?? ''} onChange={setTab}>
        {tab?.panel}
      </Tabs>
    </Page>
  );
}
