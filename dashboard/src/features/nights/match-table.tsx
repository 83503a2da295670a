'use client';
import type { MatchDetail } from '@tradecraft/contracts';
import { t } from '../../i18n';
import { Button, Section } from '../../ui';
import { useRoom } from './live';
import { TableCard } from './table-card';

/** On the page of a night's match: who sits on each side, and how far they are. */
export function MatchTable({ match: { tournament, round, number } }: { match: MatchDetail }) {
  const table = useRoom(tournament.id, round).data?.tables.find(({ match }) => match === number);
  if (!table) return null;
  return (
    <Section
      title={t('matches.page.players')}
      actions={
        <Button size="small" href={`/nights/${tournament.id}`}>
          {t('nights.home.back')}
        </Button>
      }
    >
      <TableCard table={table} />
    </Section>
  );
}
