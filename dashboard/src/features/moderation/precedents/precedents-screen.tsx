'use client';
import { SpellCheck } from 'lucide-react';
import { withSearch } from '../../../api';
import { Button, Page, PageSkeleton, Tabs, useSearchParam } from '../../../ui';
import { LeagueSelect, useLeagueScope } from '../../leagues/shared/league-scope';
import { Pairs } from './pairs';
import { Rulings } from './rulings';

const TABS = [
  { value: 'rulings', label: 'Rulings' },
  { value: 'pairs', label: 'Allowed and banned pairs' },
] as const;

export function PrecedentsScreen() {
  const league = useLeagueScope();
  const [tab, setTab] = useSearchParam('tab');
  if (league === undefined) return <PageSkeleton title="Precedents" />;
  return (
    <Page
      title="Precedents"
      lead={`How moderators have ruled on clues in ${league ? 'this league' : 'casual games'}.`}
      actions={
        <>
          <LeagueSelect none="Casual games" />
          <Button icon={<SpellCheck />} href={withSearch('/referee', { league })}>
            Try a clue
          </Button>
        </>
      }
    >
      <Tabs label="The book" tabs={TABS} value={tab === 'pairs' ? tab : 'rulings'} onChange={setTab}>
        {tab === 'pairs' ? <Pairs league={league} /> : <Rulings league={league} />}
      </Tabs>
    </Page>
  );
}
