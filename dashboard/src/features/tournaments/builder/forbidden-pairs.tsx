import type { TeamRef, TournamentPlan } from '@tradecraft/contracts';
import { X } from 'lucide-react';
import { useState } from 'react';
import { isolated, listOf, t } from '../../../i18n';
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
  const nameOf = (id: string) => teams.find((team) => team.id === id)?.name ?? t('builder.apart.teamGone');
  const partners = teams.filter(
    ({ id }) => id !== first && !pairs.some((pair) => pair.includes(first) && pair.includes(id)),
  );
  const choose = { value: '', label: t('builder.apart.choose') };

  return (
    <>
      <p className="muted">{t('builder.apart.help')}</p>
      {pairs.map((pair) => {
        const text = listOf(pair.map((id) => isolated(nameOf(id))));
        return (
          <Row key={pair.join()}>
            <span>{text}</span>
            <Button
              size="small"
              icon={<X />}
              aria-label={t('builder.apart.allow', { teams: text })}
              onClick={() => onChange(pairs.filter((other) => other !== pair))}
            />
          </Row>
        );
      })}
      <Toolbar>
        <Select
          label={t('builder.apart.keepTeam')}
          options={[choose, ...teamOptions(teams)]}
          value={first}
          onChange={setFirst}
        />
        <Select
          label={t('builder.apart.away')}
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
