import { FORMAT_INFO, matcher, type TournamentView } from '@tradecraft/contracts';
import { ListOrdered, Plus } from 'lucide-react';
import { useState } from 'react';
import { t } from '../../../i18n';
import {
  Badge,
  type Column,
  DialogButton,
  EmptyState,
  Form,
  Row,
  Table,
  Toolbar,
  useSearchField,
} from '../../../ui';
import { captains, TeamLink } from '../../leagues/shared/parts';
import { TeamPicker } from '../../leagues/teams/team-picker';
import { sendOrder } from '../shared/live';
import { OrderButton } from '../shared/order-button';
import { SeedOrder } from './seed-order';

type Entrant = TournamentView['entrants'][number];

function EntryForm({ tournament, close }: { tournament: TournamentView; close: () => void }) {
  const [teams, setTeams] = useState<string[]>([]);
  return (
    <Form
      submit={t('tournaments.entrants.enter', { count: teams.length })}
      onSubmit={() => sendOrder(tournament.id, { type: 'enter-teams', teams }).then(close)}
    >
      {tournament.status === 'running' && <p>{t('tournaments.entrants.lateEntryHelp')}</p>}
      <TeamPicker
        league={tournament.league.id}
        without={tournament.entrants}
        picked={teams}
        onChange={setTeams}
      />
    </Form>
  );
}

function BringBack({ tournament, entrant: { id, name } }: { tournament: TournamentView; entrant: Entrant }) {
  return (
    <OrderButton
      size="small"
      aria-label={t('tournaments.entrants.bringBackTeam', { name })}
      tournament={tournament}
      order={{ type: 'enter-teams', teams: [id] }}
      warning={{
        title: t('tournaments.entrants.bringBackQuestion', { name }),
        body: t('tournaments.entrants.bringBackWarning'),
        action: t('tournaments.entrants.bringBack'),
      }}
    >
      {t('tournaments.entrants.bringBack')}
    </OrderButton>
  );
}

function EntrantTools({ tournament, entrant }: { tournament: TournamentView; entrant: Entrant }) {
  const { you, status, plan } = tournament;
  const { id: team, name, checkedIn, withdrawn } = entrant;
  if (withdrawn) return you.organiser && <BringBack tournament={tournament} entrant={entrant} />;
  if (status === 'finished' || !(you.organiser || captains(you, team))) return null;
  const consequence =
    status === 'upcoming'
      ? t('tournaments.entrants.withdrawEarlyWarning')
      : t('tournaments.entrants.withdrawLateWarning');
  return (
    <Row style={{ justifyContent: 'end' }} gap={1}>
      {status === 'upcoming' && plan.checkIn && (
        <OrderButton
          size="small"
          aria-label={
            checkedIn
              ? t('tournaments.entrants.checkOutTeam', { name })
              : t('tournaments.entrants.checkInTeam', { name })
          }
          tournament={tournament}
          order={{ type: 'check-in', team, checkedIn: !checkedIn }}
        >
          {checkedIn ? t('tournaments.entrants.checkOut') : t('tournaments.entrants.checkIn')}
        </OrderButton>
      )}
      <OrderButton
        size="small"
        variant="quiet"
        aria-label={t('tournaments.entrants.withdrawTeam', { name })}
        tournament={tournament}
        order={{ type: 'withdraw', team }}
        warning={{
          title: t('tournaments.entrants.withdrawQuestion', { name }),
          body: consequence,
          action: t('tournaments.entrants.withdraw'),
          danger: true,
        }}
      >
        {t('tournaments.entrants.withdraw')}
      </OrderButton>
    </Row>
  );
}

export function Entrants({ tournament }: { tournament: TournamentView }) {
  const { you, status, plan, entrants, stages } = tournament;
  const [q, searchField] = useSearchField(t('tournaments.entrants.findTeam'));
  const isUpcoming = status === 'upcoming';
  const takesLateEntries =
    stages[0]?.status === 'running' && FORMAT_INFO[stages[0].format].pairsEachRound && status === 'running';
  const asksCheckIn = isUpcoming && plan.checkIn;

  const columns: Column<Entrant>[] = [
    {
      header: t('tournaments.entrants.team'),
      cell: (entrant) => (
        <Row>
          <TeamLink team={entrant} />
          {entrant.withdrawn && <Badge>{t('tournaments.entrants.withdrew')}</Badge>}
          {asksCheckIn && entrant.checkedIn && (
            <Badge tone="good">{t('tournaments.entrants.checkedIn')}</Badge>
          )}
        </Row>
      ),
    },
  ];
  if (!isUpcoming || plan.seeding === 'manual')
    columns.unshift({ header: t('tournaments.entrants.seed'), cell: ({ seed }) => seed });
  // A withdrawal can be what finished the tournament.
  const isOpen = status === 'finished' ? entrants.some(({ withdrawn }) => withdrawn) : status !== 'cancelled';
  if (isOpen && (you.organiser || you.team?.role === 'captain'))
    columns.push({
      header: t('tournaments.entrants.actions'),
      hideHeader: true,
      numeric: true,
      cell: (entrant) => <EntrantTools tournament={tournament} entrant={entrant} />,
    });

  const shown = entrants.filter(({ name }) => matcher(q)(name)).sort((one, other) => one.seed - other.seed);
  return (
    <>
      <Toolbar>
        {searchField}
        {you.organiser && (isUpcoming || takesLateEntries) && (
          <DialogButton
            wide
            icon={<Plus />}
            heading={t('tournaments.entrants.enterTeams')}
            content={(close) => <EntryForm tournament={tournament} close={close} />}
          >
            {isUpcoming ? t('tournaments.entrants.enterTeams') : t('tournaments.entrants.enterLateTeam')}
          </DialogButton>
        )}
        {you.organiser && isUpcoming && entrants.length > 1 && (
          <DialogButton
            icon={<ListOrdered />}
            heading={t('tournaments.entrants.seedByHand')}
            content={(close) => <SeedOrder tournament={tournament} close={close} />}
          >
            {t('tournaments.entrants.seedByHand')}
          </DialogButton>
        )}
      </Toolbar>
      {isUpcoming && (
        <p className="muted">
          {t(`tournaments.entrants.seeding.${plan.seeding}`)}{' '}
          {asksCheckIn &&
            t('tournaments.entrants.checkedInCount', {
              count: entrants.filter(({ checkedIn }) => checkedIn).length,
              total: entrants.length,
            })}
        </p>
      )}
      {shown.length > 0 ? (
        <Table
          caption={t('tournaments.entrants.teams')}
          columns={columns}
          rows={shown}
          rowKey={({ id }) => id}
          highlight={({ id }) => id === you.team?.id}
        />
      ) : (
        <EmptyState
          title={q ? t('tournaments.entrants.noTeamHasName') : t('tournaments.entrants.noTeamsYet')}
        >
          {q ? t('leagues.searchHelp') : t('tournaments.entrants.noTeamsHelp')}
        </EmptyState>
      )}
    </>
  );
}
