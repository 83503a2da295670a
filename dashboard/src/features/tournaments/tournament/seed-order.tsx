import type { TournamentView } from '@tradecraft/contracts';
import { useState } from 'react';
import { Form, OrderedList } from '../../../ui';
import { sendOrder } from '../shared/live';

export function SeedOrder({ tournament, close }: { tournament: TournamentView; close: () => void }) {
  const [teams, setTeams] = useState(() =>
    tournament.entrants.toSorted((one, other) => one.seed - other.seed),
  );
  return (
    <Form
      submit="Save the seeds"
      onSubmit={() =>
        sendOrder(tournament.id, { type: 'order-seeds', teams: teams.map(({ id }) => id) }).then(close)
      }
    >
      <p className="muted">The strongest first. Use the arrows, or type a place.</p>
      <OrderedList label="Seeds" items={teams} onChange={setTeams} />
    </Form>
  );
}
