import type { TournamentView } from '@tradecraft/contracts';
import { useState } from 'react';
import { t } from '../../../i18n';
import { Form, OrderedList } from '../../../ui';
import { sendOrder } from '../shared/live';

export function SeedOrder({ tournament, close }: { tournament: TournamentView; close: () => void }) {
  const [teams, setTeams] = useState(() =>
    tournament.entrants.toSorted((one, other) => one.seed - other.seed),
  );
  return (
    <Form
      submit={t('tournaments.entrants.saveSeeds')}
      onSubmit={() =>
        sendOrder(tournament.id, { type: 'order-seeds', teams: teams.map(({ id }) => id) }).then(close)
      }
    >
      <p className="muted">{t('tournaments.entrants.seedHelp')}</p>
      <OrderedList label={t('tournaments.entrants.seeds')} items={teams} onChange={setTeams} />
    </Form>
  );
}
