'use client';
import { REPORTS_TOPIC } from '@tradecraft/contracts';
import { useState } from 'react';
import { useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import { EmptyState, Paged, Row, Segmented } from '../../../ui';
import { DeskPage } from '../desk/desk-page';
import { FindPlayer } from './find-player';
import { ReportList } from './report-list';

const LISTS = ['open', 'closed'] as const;

function Reports({ league }: { league: string | null }) {
  const [list, setList] = useState<(typeof LISTS)[number]>('open');
  const query = useRoutePages('GET /reports', { query: { league, list } }, REPORTS_TOPIC);
  const empty = (
    <EmptyState title={t(`conduct.reports.empty.${list}`)}>{t('conduct.reports.emptyText')}</EmptyState>
  );
  return (
    <>
      <Row spread>
        <Segmented
          label={t('conduct.reports.show')}
          hideLabel
          options={LISTS.map((value) => ({ value, label: t(`conduct.reports.list.${value}`) }))}
          value={list}
          onChange={setList}
        />
        <FindPlayer league={league} />
      </Row>
      <Paged query={query} empty={empty}>
        {(reports) => <ReportList reports={reports} />}
      </Paged>
    </>
  );
}

export function ReportsScreen() {
  return <DeskPage lead={t('conduct.reports.lead')}>{(league) => <Reports league={league} />}</DeskPage>;
}
