import type { DeviceNotice } from '@tradecraft/contracts';
import { Badge, EmptyState, LocalTime, Table } from '../../../ui';
import { useLivePages } from '../shared/live';
import { Paged, TeamLink } from '../shared/parts';

export function Devices({ league }: { league: { id: string } }) {
  const query = useLivePages<DeviceNotice>(`/leagues/${league.id}/devices`, { limit: 50 });
  return (
    <>
      <p className="muted">
        Each time that a player’s place is opened on a device. A second one during a game is worth a question:
        a spymaster’s device shows the key.
      </p>
      <Paged
        query={query}
        empty={
          <EmptyState title="No devices yet">Players appear here as they open their claim links.</EmptyState>
        }
      >
        {(notices) => (
          <Table
            caption="Devices, newest first"
            rows={notices}
            rowKey={({ person, number }) => `${person.id} ${number}`}
            columns={[
              { header: 'Player', cell: ({ person }) => <bdi>{person.name}</bdi> },
              { header: 'Team', optional: true, cell: ({ team }) => <TeamLink team={team} /> },
              {
                header: 'Device',
                cell: ({ number }) => (number > 1 ? <Badge tone="brass">New · no. {number}</Badge> : 'First'),
              },
              { header: 'When', cell: ({ at }) => <LocalTime at={at} format="relative" /> },
            ]}
          />
        )}
      </Paged>
    </>
  );
}
