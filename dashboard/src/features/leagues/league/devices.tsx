import { useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import { Badge, EmptyState, LocalTime, Paged, Stack, Table } from '../../../ui';
import { TeamLink } from '../shared/parts';

export function Devices({ league }: { league: { id: string } }) {
  const query = useRoutePages('GET /leagues/:league/devices', {
    params: { league: league.id },
    query: { limit: 50 },
  });
  return (
    <>
      <p className="muted">{t('leagues.devices.lead')}</p>
      <Paged
        query={query}
        empty={
          <EmptyState title={t('leagues.devices.noDevicesYet')}>
            {t('leagues.devices.noDevicesYetHelp')}
          </EmptyState>
        }
      >
        {(notices) => (
          <Table
            caption={t('leagues.devices.devices')}
            rows={notices}
            rowKey={({ person, number }) => `${person.id} ${number}`}
            columns={[
              {
                header: t('leagues.devices.player'),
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
              {
                header: t('leagues.devices.team'),
                optional: true,
                cell: ({ team }) => <TeamLink team={team} />,
              },
              {
                header: t('leagues.devices.device'),
                cell: ({ number }) =>
                  number > 1 ? (
                    <Badge tone="brass">{t('leagues.devices.another', { number })}</Badge>
                  ) : (
                    t('leagues.devices.firstDevice')
                  ),
              },
            ]}
          />
        )}
      </Paged>
    </>
  );
}
