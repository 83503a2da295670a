import { useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import { Badge, Button, EmptyState, LocalTime, Paged, Section, Stack, Table } from '../../../ui';
import { TeamLink } from '../shared/parts';

export function Devices({ league, onBack }: { league: { id: string }; onBack: () => void }) {
  const query = useRoutePages('GET /leagues/:league/devices', {
    params: { league: league.id },
    query: { limit: 50 },
  });
  return (
    <Section
      title={t('leagues.page.devices')}
      lead={t('leagues.devices.lead')}
      actions={
        <Button size="small" onClick={onBack}>
          {t('teams.squad.allTeams')}
        </Button>
      }
    >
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
    </Section>
  );
}
