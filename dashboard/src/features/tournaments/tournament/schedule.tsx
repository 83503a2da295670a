import type { MatchView, TournamentView } from '@tradecraft/contracts';
import { useState } from 'react';
import { EmptyState, Paged, Select, Toolbar, useSearchParam } from '../../../ui';
import { useLivePages } from '../../leagues/shared/live';
import { CalendarButton } from '../../leagues/shared/parts';
import { teamOptions } from '../../leagues/teams/team-picker';
import { Round } from './round';

const ALL = 'all';

function roundsOf({ stages }: TournamentView) {
  return stages.flatMap((stage) =>
    stage.rounds.map((round) => ({
      stage,
      round,
      value: `${stage.number}-${round.number}`,
      label: stages.length > 1 ? `${stage.name}: ${round.name}` : round.name,
    })),
  );
}

export function Schedule({ tournament }: { tournament: TournamentView }) {
  const rounds = roundsOf(tournament);
  const [wanted, setRound] = useSearchParam('round');
  const [team, setTeam] = useState('');
  const current =
    rounds.find(({ round }) => round.status !== 'finished') ??
    rounds.findLast(({ round }) => round.matches > 0);
  const chosen = wanted === ALL ? undefined : (rounds.find(({ value }) => value === wanted) ?? current);
  const query = useLivePages<MatchView>(`/tournaments/${tournament.id}/matches`, {
    stage: chosen?.stage.number,
    round: chosen?.round.number,
    team,
    limit: 100,
  });
  const teams = teamOptions(tournament.entrants.toSorted((one, other) => one.name.localeCompare(other.name)));

  if (rounds.length === 0)
    return <EmptyState title="No round yet">The matches appear here once round 1 is paired.</EmptyState>;
  return (
    <>
      <Toolbar>
        <Select
          label="Round"
          hideLabel
          options={[{ value: ALL, label: 'All rounds' }, ...rounds]}
          value={chosen?.value ?? ALL}
          onChange={setRound}
        />
        <Select
          label="Team"
          hideLabel
          options={[{ value: '', label: 'All teams' }, ...teams]}
          value={team}
          onChange={(id) => {
            setTeam(id);
            setRound(id ? ALL : null);
          }}
        />
        <CalendarButton path={tournament.calendarPath} />
      </Toolbar>
      <Paged
        query={query}
        empty={<EmptyState title="No such matches">Pick another round or team.</EmptyState>}
      >
        {(matches) =>
          rounds.map(({ stage, round, value, label }) => {
            const inRound = matches.filter(
              (match) => match.stage === stage.number && match.round === round.number,
            );
            return (
              inRound.length > 0 && (
                <Round key={value} {...{ tournament, stage, round }} title={label} matches={inRound} />
              )
            );
          })
        }
      </Paged>
    </>
  );
}
