import type { TournamentView } from '@tradecraft/contracts';
import { Gavel } from 'lucide-react';
import { useState } from 'react';
import { useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Button, EmptyState, Grid, Loaded, Section, Switch } from '../../../ui';
import { isBye } from '../match/match-state';
import { needsALook, TableCard } from './table-card';

/** Who is connected changes with no event, and so with no word on a topic. */
const PRESENCE_EVERY_MS = 5000;

export function ControlRoomPanel({ tournament }: { tournament: TournamentView }) {
  const { id, you, league } = tournament;
  const [onlyTrouble, setOnlyTrouble] = useState(false);
  const query = useRoute('GET /tournaments/:id/control-room', { params: { id } }, `tables:${id}`, {
    refetchInterval: you.moderator && PRESENCE_EVERY_MS,
  });

  return (
    <Loaded query={query}>
      {(room) => {
        const tables = room.tables.filter(({ match }) => !isBye(match));
        if (tables.length === 0)
          return (
            <EmptyState title={t('tournaments.controlRoom.noTablesYet')}>
              {t('tournaments.controlRoom.noTablesYetHelp')}
            </EmptyState>
          );
        const count = (status: string) => tables.filter(({ match }) => match.status === status).length;
        const troubled = tables.filter(needsALook);
        return (
          <Section
            title={room.title}
            lead={t('tournaments.controlRoom.lead', {
              playing: count('playing'),
              open: count('open'),
              finished: count('finished'),
              total: tables.length,
            })}
            actions={
              you.moderator && (
                <>
                  <Switch
                    label={t('tournaments.controlRoom.onlyTrouble', { count: troubled.length })}
                    checked={onlyTrouble}
                    onChange={setOnlyTrouble}
                  />
                  <Button size="small" icon={<Gavel />} href={`/desk?league=${league.id}`}>
                    {t('tournaments.controlRoom.moderationDesk')}
                  </Button>
                </>
              )
            }
          >
            {onlyTrouble && troubled.length === 0 && (
              <EmptyState title={t('tournaments.controlRoom.allWell')}>
                {t('tournaments.controlRoom.allWellHelp')}
              </EmptyState>
            )}
            <Grid min="16.5rem" gap={3}>
              {(onlyTrouble ? troubled : tables).map((table) => (
                <TableCard key={table.match.number} tournament={tournament} {...table} />
              ))}
            </Grid>
          </Section>
        );
      }}
    </Loaded>
  );
}
