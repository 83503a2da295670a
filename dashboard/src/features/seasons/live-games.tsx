import type { LeagueHome } from '@tradecraft/contracts';
import { useRoute } from '../../api';
import { t } from '../../i18n';
import { Section, Skeleton } from '../../ui';
import { TableCard } from '../tournaments/tournament/table-card';
import styles from './seasons.module.css';

/** Each takes two of the socket's topics. The rest are a tap away, in their control rooms. */
const MOST_TOURNAMENTS = 6;
const MOST_TABLES = 6;

function Tables({ id }: { id: string }) {
  const tournament = useRoute('GET /tournaments/:id', { params: { id } }).data;
  const room = useRoute('GET /tournaments/:id/control-room', { params: { id } }, `tables:${id}`).data;
  if (!tournament || !room) return <Skeleton rows={1} height="8rem" />;
  return room.tables
    .filter(({ match }) => match.status === 'playing')
    .slice(0, MOST_TABLES)
    .map((table) => (
      <TableCard key={table.match.number} tournament={tournament} namesTournament {...table} />
    ));
}

export function LiveGames({ tournaments }: Pick<LeagueHome, 'tournaments'>) {
  const live = tournaments.filter(({ playing }) => playing > 0).slice(0, MOST_TOURNAMENTS);
  if (live.length === 0) return null;
  return (
    <Section title={t('seasons.home.live')}>
      <div className={styles.live}>
        {live.map(({ id }) => (
          <Tables key={id} id={id} />
        ))}
      </div>
    </Section>
  );
}
