import type { TournamentView } from '@tradecraft/contracts';
import { ListOrdered, Plus } from 'lucide-react';
import { useState } from 'react';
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

const SEEDING_TEXTS = {
  rating: 'Seeds go by rating when it starts.',
  random: 'Seeds are drawn at random when it starts.',
  manual: 'Seeded by hand, in this order.',
};

function EntryForm({ tournament, close }: { tournament: TournamentView; close: () => void }) {
  const [teams, setTeams] = useState<string[]>([]);
  return (
    <Form
      submit={`Enter ${teams.length || 'the'} ${teams.length === 1 ? 'team' : 'teams'}`}
      onSubmit={() => sendOrder(tournament.id, { type: 'enter-teams', teams }).then(close)}
    >
      {tournament.status === 'running' && (
        <p>A late team starts on no points, and is paired from the next round. A draft is paired again.</p>
      )}
      <TeamPicker
        league={tournament.league.id}
        without={tournament.entrants}
        picked={teams}
        onChange={setTeams}
      />
    </Form>
  );
}

function EntrantTools({ tournament, entrant }: { tournament: TournamentView; entrant: Entrant }) {
  const { you, status, plan } = tournament;
  const { id: team, name, checkedIn, withdrawn } = entrant;
  if (withdrawn || !(you.organiser || captains(you, team))) return null;
  const consequence =
    status === 'upcoming'
      ? 'It leaves the list. An organiser can enter it again.'
      : 'Its open and later matches become forfeits, and it can’t come back. If it has played under half of a round robin, it leaves the table and none of its matches there counts.';
  return (
    <Row style={{ justifyContent: 'end' }} gap={1}>
      {status === 'upcoming' && plan.checkIn && (
        <OrderButton
          size="small"
          aria-label={`${checkedIn ? 'Check out' : 'Check in'} ${name}`}
          tournament={tournament}
          order={{ type: 'check-in', team, checkedIn: !checkedIn }}
        >
          {checkedIn ? 'Check out' : 'Check in'}
        </OrderButton>
      )}
      <OrderButton
        size="small"
        variant="quiet"
        aria-label={`Withdraw ${name}`}
        tournament={tournament}
        order={{ type: 'withdraw', team }}
        warning={{ title: `Withdraw ${name}?`, body: consequence, action: 'Withdraw', danger: true }}
      >
        Withdraw
      </OrderButton>
    </Row>
  );
}

export function Entrants({ tournament }: { tournament: TournamentView }) {
  const { you, status, plan, entrants, stages } = tournament;
  const [q, searchField] = useSearchField('Find a team');
  const isUpcoming = status === 'upcoming';
  const takesLateEntries =
    stages[0]?.format === 'swiss' && stages[0].status === 'running' && status === 'running';
  const asksCheckIn = isUpcoming && plan.checkIn;

  const columns: Column<Entrant>[] = [
    {
      header: 'Team',
      cell: (entrant) => (
        <Row>
          <TeamLink team={entrant} />
          {entrant.withdrawn && <Badge>Withdrew</Badge>}
          {asksCheckIn && entrant.checkedIn && <Badge tone="good">Checked in</Badge>}
        </Row>
      ),
    },
  ];
  if (!isUpcoming || plan.seeding === 'manual') columns.unshift({ header: 'Seed', cell: ({ seed }) => seed });
  if ((isUpcoming || status === 'running') && (you.organiser || you.team?.role === 'captain'))
    columns.push({
      header: 'Actions',
      hideHeader: true,
      numeric: true,
      cell: (entrant) => <EntrantTools tournament={tournament} entrant={entrant} />,
    });

  const shown = entrants
    .filter(({ name }) => name.toLowerCase().includes(q.toLowerCase()))
    .sort((one, other) => one.seed - other.seed);
  return (
    <>
      <Toolbar>
        {searchField}
        {you.organiser && (isUpcoming || takesLateEntries) && (
          <DialogButton
            wide
            icon={<Plus />}
            heading="Enter teams"
            content={(close) => <EntryForm tournament={tournament} close={close} />}
          >
            {isUpcoming ? 'Enter teams' : 'Late entry'}
          </DialogButton>
        )}
        {you.organiser && isUpcoming && entrants.length > 1 && (
          <DialogButton
            icon={<ListOrdered />}
            heading="Seed by hand"
            content={(close) => <SeedOrder tournament={tournament} close={close} />}
          >
            Seed by hand
          </DialogButton>
        )}
      </Toolbar>
      {isUpcoming && (
        <p className="muted">
          {SEEDING_TEXTS[plan.seeding]}{' '}
          {asksCheckIn &&
            `${entrants.filter(({ checkedIn }) => checkedIn).length} of ${entrants.length} have checked in.`}
        </p>
      )}
      {shown.length > 0 ? (
        <Table
          caption="Teams"
          columns={columns}
          rows={shown}
          rowKey={({ id }) => id}
          highlight={({ id }) => id === you.team?.id}
        />
      ) : (
        <EmptyState title={q ? 'No team has that name' : 'No teams yet'}>
          {q ? 'Try a shorter part of it.' : 'An organiser enters them from the league’s teams.'}
        </EmptyState>
      )}
    </>
  );
}
