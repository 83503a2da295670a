import { useQuery } from '@tanstack/react-query';
import type { PlanPreview, TournamentPlan, TournamentView } from '@tradecraft/contracts';
import { request } from '../../../api';
import { listOf, rich, t } from '../../../i18n';
import { Notice, Panel, Skeleton, useSettled } from '../../../ui';
import { When } from '../../leagues/shared/times';

type RoundChange = PlanPreview['rounds'][number];

const timeOf = (at: number | null) => (at === null ? t('builder.moves.noTime') : <When at={at} />);

function Move({ change, round }: { change: RoundChange; round: string }) {
  const { before, after, kept, keptMatches } = change;
  if (kept) return <li>{rich(`builder.moves.kept.${kept}`, { round, time: timeOf(before) })}</li>;
  const matches = listOf(keptMatches.map(String));
  return (
    <li>
      {rich('builder.moves.moves', { round, before: timeOf(before), after: timeOf(after) })}{' '}
      {keptMatches.length > 0 && t('builder.moves.keptMatches', { count: keptMatches.length, matches })}
    </li>
  );
}

/** What saving this plan would do to the rounds that are drawn. */
export function RoundMoves({ tournament, plan }: { tournament: TournamentView; plan: TournamentPlan }) {
  const { id, stages } = tournament;
  const typed = JSON.stringify(plan);
  const { data, error } = useQuery({
    queryKey: ['plan-preview', id, typed, stages],
    queryFn: () => request('POST /tournaments/:id/plan-previews', { params: { id }, body: { plan } }),
    enabled: useSettled(typed) === typed,
    retry: false,
    gcTime: 0,
  });
  const nameOf = ({ stage, name }: RoundChange) =>
    stages.length > 1
      ? t('tournaments.schedule.roundOfStage', { stage: stages[stage - 1]?.name ?? '', round: name })
      : name;

  if (error) return <Notice tone="danger">{error.message}</Notice>;
  if (!data) return <Skeleton />;
  if (data.rounds.length === 0) return <p className="muted">{t('builder.moves.none')}</p>;
  return (
    <Panel role="region" aria-label={t('builder.moves.title')}>
      <h2>{t('builder.moves.title')}</h2>
      <ul>
        {data.rounds.map((change) => (
          <Move key={`${change.stage} ${change.round}`} change={change} round={nameOf(change)} />
        ))}
      </ul>
      <p className="muted">{t('builder.moves.ownClock')}</p>
    </Panel>
  );
}
