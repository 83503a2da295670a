import type { ControlRoom, TournamentView } from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { Gavel } from 'lucide-react';
import { useState } from 'react';
import { api, useTopic } from '../../../api';
import { Button, EmptyState, Grid, Loaded, Section, Switch } from '../../../ui';
import { isBye } from '../match/match-state';
import { needsALook, TableCard } from './table-card';

/** Who is connected changes with no event, and so with no word on a topic. */
const PRESENCE_EVERY_MS = 5000;

export function ControlRoomPanel({ tournament }: { tournament: TournamentView }) {
  const { id, you, league } = tournament;
  const [onlyTrouble, setOnlyTrouble] = useState(false);
  const path = `/tournaments/${id}/control-room`;
  useTopic(`tournament:${id}`, [path]);
  useTopic(`tables:${id}`, [path]);
  const query = useQuery({
    queryKey: [path],
    queryFn: () => api.get<ControlRoom>(path),
    refetchInterval: you.moderator && PRESENCE_EVERY_MS,
  });

  return (
    <Loaded query={query}>
      {(room) => {
        const tables = room.tables.filter(({ match }) => !isBye(match));
        if (tables.length === 0)
          return (
            <EmptyState title="No tables yet">They appear here, live, when a round is published.</EmptyState>
          );
        const count = (status: string) => tables.filter(({ match }) => match.status === status).length;
        const troubled = tables.filter(needsALook);
        return (
          <Section
            title={room.title}
            lead={`${count('playing')} playing, ${count('open')} in the lobby, ${count('finished')} of ${tables.length} finished.`}
            actions={
              you.moderator && (
                <>
                  <Switch
                    label={`Only those that need a look (${troubled.length})`}
                    checked={onlyTrouble}
                    onChange={setOnlyTrouble}
                  />
                  <Button size="small" icon={<Gavel />} href={`/desk?league=${league.id}`}>
                    Cases
                  </Button>
                </>
              )
            }
          >
            {onlyTrouble && troubled.length === 0 && (
              <EmptyState title="All is well">No case is open, and nobody is missing.</EmptyState>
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
