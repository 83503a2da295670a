import type { TournamentView } from '@tradecraft/contracts';
import { useState } from 'react';
import { useRoutePages } from '../../../api';
import { t } from '../../../i18n';
import { EmptyState, Paged, Select, Toolbar, useSearchParam } from '../../../ui';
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
      label:
        stages.length > 1
          ? t('tournaments.schedule.roundOfStage', { stage: stage.name, round: round.name })
          : round.name,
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
  const query = useRoutePages('GET /tournaments/:id/matches', {
    params: { id: tournament.id },
    query: { stage: chosen?.stage.number, round: chosen?.round.number, team, limit: 100 },
  });
  const teams = teamOptions(tournament.entrants.toSorted((one, other) => one.name.localeCompare(other.name)));

  if (rounds.length === 0)
    return (
      <EmptyState title={t('tournaments.schedule.noRoundYet')}>
        {t('tournaments.schedule.noRoundYetHelp')}
      </EmptyState>
    );
  return (
    <>
      <Toolbar>
        <Select
          label={t('tournaments.schedule.round')}
          hideLabel
          options={[{ value: ALL, label: t('tournaments.schedule.allRounds') }, ...rounds]}
          value={chosen?.value ?? ALL}
          onChange={setRound}
        />
        <Select
          label={t('tournaments.schedule.team')}
          hideLabel
          options={[{ value: '', label: t('tournaments.schedule.allTeams') }, ...teams]}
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
        empty={
          <EmptyState title={t('tournaments.schedule.noMatchesFound')}>
            {t('tournaments.schedule.noMatchesFoundHelp')}
          </EmptyState>
        }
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
