import {
  changeRules,
  FORMAT_INFO,
  LEAGUE_LIMITS,
  type LeagueView,
  type RulesetChanges,
  type StagePlan,
  type TeamRef,
  type TournamentPlan,
} from '@tradecraft/contracts';
import { Plus } from 'lucide-react';
import { serverNow } from '../../../api';
import { t } from '../../../i18n';
import { Button, Grid, More, NumberField, Panel, Row, Select, Switch } from '../../../ui';
import { RulesEditor } from '../../leagues/shared/rules-editor';
import { wallClock } from '../../leagues/shared/times';
import { Breaks } from './breaks';
import { firstSchedule, withFollowers } from './first-schedule';
import { ForbiddenPairs } from './forbidden-pairs';
import { PaceWarnings } from './pace-warnings';
import { fieldsOf, newStage, outlooksOf } from './plans';
import { StageEditor } from './stage-editor';

const SEEDINGS = ['rating', 'random', 'manual'] as const;

const MOST_MINUTES = 20_160;

interface PlanEditorProps {
  league: LeagueView;
  teams: readonly TeamRef[];
  plan: TournamentPlan;
  rules: RulesetChanges;
  stagesBegun: number;
  drawnUntil?: number;
  onChange: (change: { plan: TournamentPlan } | { rules: RulesetChanges }) => void;
}

/** Only a stage that another follows has teams that go on. */
const advancing = (stage: StagePlan, advance: number | undefined) =>
  'scoring' in stage ? { ...stage, advance } : stage;

export function PlanEditor({
  league,
  teams,
  plan,
  rules,
  stagesBegun,
  drawnUntil,
  onChange,
}: PlanEditorProps) {
  const { stages } = plan;
  const change = (changes: Partial<TournamentPlan>) => onChange({ plan: { ...plan, ...changes } });
  const surroundings = () => ({
    teams: teams.length,
    timeZone: league.timeZone,
    now: serverNow(),
    stagesBegun,
    drawnUntil,
  });
  const fields = fieldsOf(stages, teams.length);
  const outlooks = outlooksOf(stages, teams.length);
  const last = stages.at(-1);
  const opening = stages.find(({ schedule }) => schedule)?.schedule?.firstRound;
  const today = wallClock(serverNow(), league.timeZone);

  function removeStage(index: number) {
    const rest = stages.toSpliced(index, 1);
    change({
      stages: rest.map((stage, at) => (at === rest.length - 1 ? advancing(stage, undefined) : stage)),
    });
  }

  const minutes = (option: 'graceMinutes' | 'timeCapMinutes') => ({
    min: 0,
    step: 'any',
    max: MOST_MINUTES,
    placeholder: t('builder.plan.none'),
    value: plan[option],
    onChange: (value: number) => change({ [option]: value }),
    onClear: () => change({ [option]: null }),
  });

  return (
    <>
      {stages.map((stage, index) => (
        <Panel key={index} role="group" aria-label={t('builder.plan.stage', { number: index + 1 })}>
          <Row spread>
            <div>
              <h2>
                {stages.length > 1
                  ? t('builder.plan.stage', { number: index + 1 })
                  : t('builder.plan.howPlayed')}
              </h2>
              <p className="muted">{outlooks[index]}</p>
            </div>
            {stages.length > 1 && index >= stagesBegun && (
              <Button size="small" variant="quiet" onClick={() => removeStage(index)}>
                {t('builder.plan.removeStage')}
              </Button>
            )}
          </Row>
          <StageEditor
            stage={stage}
            teams={fields[index] ?? 0}
            isLast={stage === last}
            hasBegun={index < stagesBegun}
            timeZone={league.timeZone}
            suggestSchedule={() => firstSchedule(stages.slice(0, index + 1), surroundings())}
            onChange={(changed) =>
              change({ stages: withFollowers(stages, stages.with(index, changed), surroundings()) })
            }
          />
        </Panel>
      ))}
      {last && 'scoring' in last && stages.length < LEAGUE_LIMITS.stages && (
        <Row>
          <Button
            icon={<Plus />}
            onClick={() =>
              change({
                stages: [
                  ...stages.with(-1, advancing(last, 'groups' in last && last.groups > 1 ? 2 : 4)),
                  newStage('single-elimination', 0),
                ],
              })
            }
          >
            {t('builder.plan.addStage')}
          </Button>
        </Row>
      )}
      <Panel>
        <h2>{t('builder.plan.onDay')}</h2>
        <Grid min="15rem">
          <Select
            label={t('builder.plan.seeding')}
            options={SEEDINGS.map((value) => ({ value, label: t(`builder.plan.seedings.${value}`) }))}
            value={plan.seeding}
            onChange={(seeding) => change({ seeding })}
            disabled={stagesBegun > 0}
          />
          <NumberField
            label={t('builder.plan.gracePeriod')}
            hint={t('builder.plan.gracePeriodHint')}
            {...minutes('graceMinutes')}
          />
          <NumberField
            label={t('builder.plan.timeCap')}
            hint={t('builder.plan.timeCapHint')}
            {...minutes('timeCapMinutes')}
          />
        </Grid>
        <PaceWarnings plan={plan} rules={changeRules(league.rules, rules)} />
        {plan.timeCapMinutes !== null && <p className="muted">{t('term.timeCapRule')}</p>}
        <Switch
          label={t('builder.plan.teamsMustCheckIn')}
          hint={t('builder.plan.teamsMustCheckInHint')}
          checked={plan.checkIn}
          onChange={(checkIn) => change({ checkIn })}
          disabled={stagesBegun > 0}
        />
        <Switch
          label={t('arranging.plan.autoPublish')}
          hint={t('arranging.plan.autoPublishHint')}
          checked={plan.autoPublish ?? false}
          onChange={(autoPublish) => change({ autoPublish })}
        />
        <div>
          {opening !== undefined && (
            <More title={t('arranging.plan.breaks', { count: plan.breaks?.length ?? 0 })}>
              <Breaks
                breaks={plan.breaks ?? []}
                first={opening > today ? opening : today}
                onChange={(breaks) => change({ breaks })}
              />
            </More>
          )}
          {stages.some(({ format }) => FORMAT_INFO[format].pairsEachRound) && (
            <More title={t('builder.plan.keepApart', { count: plan.forbiddenPairs.length })}>
              <ForbiddenPairs
                teams={teams}
                pairs={plan.forbiddenPairs}
                onChange={(forbiddenPairs) => change({ forbiddenPairs })}
              />
            </More>
          )}
          <More title={t('builder.plan.rulesForTournamentOnly')}>
            <RulesEditor
              mode={league.mode}
              base={league.rules}
              changes={rules}
              onChange={(changes) => onChange({ rules: changes })}
            />
          </More>
        </div>
      </Panel>
    </>
  );
}
