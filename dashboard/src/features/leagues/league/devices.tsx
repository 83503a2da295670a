import type { DeviceNotice } from '@tradecraft/contracts';
import { Badge, EmptyState, LocalTime, Paged, Stack, Table } from '../../../ui';
import { useLivePages } from '../shared/live';
import { TeamLink } from '../shared/parts';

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
              {
                header: 'Player',
                cell: ({ person, at }) => (
                  <Stack gap={1}>
                    <span>
                      <bdi>{person.name}</bdi>
                    </span>
                    <small className="muted">
                      <LocalTime at={at} format="relative" />
                    </small>
                  </Stack>
                ),
              },
              { header: 'Team', optional: true, cell: ({ team }) => <TeamLink team={team} /> },
              {
                header: 'Device',
                cell: ({ number }) => (number > 1 ? <Badge tone="brass">New · no. {number}</Badge> : 'First'),
              },
            ]}
          />
        )}
      </Paged>
    </>
  );
}
