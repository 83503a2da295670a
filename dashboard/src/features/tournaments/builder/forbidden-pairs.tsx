import type { TeamRef, TournamentPlan } from '@tradecraft/contracts';
import { X } from 'lucide-react';
import { useState } from 'react';
import { Button, Row, Select, Toolbar } from '../../../ui';
import { teamOptions } from '../../leagues/teams/team-picker';

type Pairs = TournamentPlan['forbiddenPairs'];

export function ForbiddenPairs({
  teams,
  pairs,
  onChange,
}: {
  teams: readonly TeamRef[];
  pairs: Pairs;
  onChange: (pairs: Pairs) => void;
}) {
  const [first, setFirst] = useState('');
  const nameOf = (id: string) => teams.find((team) => team.id === id)?.name ?? 'a team that has left';
  const partners = teams.filter(
    ({ id }) => id !== first && !pairs.some((pair) => pair.includes(first) && pair.includes(id)),
  );
  const choose = { value: '', label: 'Choose…' };

  return (
    <>
      <p className="muted">
        Swiss rounds pair these only when nothing else is possible. It suits two teams of one club or
        household.
      </p>
      {pairs.map((pair) => {
        const text = pair.map(nameOf).join(' and ');
        return (
          <Row key={pair.join()}>
            <span>{text}</span>
            <Button
              size="small"
              icon={<X />}
              aria-label={`Let ${text} meet`}
              onClick={() => onChange(pairs.filter((other) => other !== pair))}
            />
          </Row>
        );
      })}
      <Toolbar>
        <Select
          label="Keep this team"
          options={[choose, ...teamOptions(teams)]}
          value={first}
          onChange={setFirst}
        />
        <Select
          label="Away from"
          options={[choose, ...teamOptions(partners)]}
          value=""
          disabled={first === ''}
          onChange={(second) => {
            onChange([...pairs, [first, second]]);
            setFirst('');
          }}
        />
      </Toolbar>
    </>
  );
}
