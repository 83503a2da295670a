'use client';
import { SpellCheck } from 'lucide-react';
import { withSearch } from '../../../api';
import { t } from '../../../i18n';
import { Button, Page, PageSkeleton, Tabs, useSearchParam } from '../../../ui';
import { LeagueSelect, useLeagueScope } from '../../leagues/shared/league-scope';
import { Pairs } from './pairs';
import { Rulings } from './rulings';

const tabs = () =>
  [
    { value: 'rulings', label: t('precedents.rulings') },
    { value: 'pairs', label: t('precedents.pairsTab') },
  ] as const;

export function PrecedentsScreen() {
  const league = useLeagueScope();
  const [tab, setTab] = useSearchParam('tab');
  if (league === undefined) return <PageSkeleton title={t('precedents.title')} />;
  return (
    <Page
      title={t('precedents.title')}
      lead={t(league ? 'precedents.leagueLead' : 'precedents.casualLead')}
      actions={
        <>
          <LeagueSelect none={t('precedents.casual')} />
          <Button icon={<SpellCheck />} href={withSearch('/referee', { league })}>
            {t('precedents.tryClue')}
          </Button>
        </>
      }
    >
      <Tabs
        label={t('precedents.title')}
        tabs={tabs()}
        value={tab === 'pairs' ? tab : 'rulings'}
        onChange={setTab}
      >
        {tab === 'pairs' ? <Pairs league={league} /> : <Rulings league={league} />}
      </Tabs>
    </Page>
  );
}
