import {
  LEAGUE_LIMITS,
  type LeagueView,
  type RulesetChanges,
  type StagePlan,
  type TeamRef,
  TIME_CAP_RULE,
  type TournamentPlan,
} from '@tradecraft/contracts';
import { Plus } from 'lucide-react';
import { Button, Grid, More, NumberField, Panel, Row, Select, Switch } from '../../../ui';
import { RulesEditor } from '../../leagues/shared/rules-editor';
import { ForbiddenPairs } from './forbidden-pairs';
import { fieldsOf, newStage, outlooksOf } from './plans';
import { StageEditor } from './stage-editor';

const SEEDINGS = [
  { value: 'rating', label: 'By rating' },
  { value: 'random', label: 'At random' },
  { value: 'manual', label: 'By hand, under Teams' },
] as const;

const MOST_MINUTES = 20_160;

interface PlanEditorProps {
  league: LeagueView;
  teams: readonly TeamRef[];
  plan: TournamentPlan;
  rules: RulesetChanges;
  stagesBegun: number;
  onChange: (change: { plan: TournamentPlan } | { rules: RulesetChanges }) => void;
}

/** Only a stage that another follows has teams that go on. */
const advancing = (stage: StagePlan, advance: number | undefined) =>
  'scoring' in stage ? { ...stage, advance } : stage;

export function PlanEditor({ league, teams, plan, rules, stagesBegun, onChange }: PlanEditorProps) {
  const { stages } = plan;
  const change = (changes: Partial<TournamentPlan>) => onChange({ plan: { ...plan, ...changes } });
  const fields = fieldsOf(stages, teams.length);
  const outlooks = outlooksOf(stages, teams.length);
  const last = stages.at(-1);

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
    placeholder: 'None',
    value: plan[option],
    onChange: (value: number) => change({ [option]: value }),
    onClear: () => change({ [option]: null }),
  });

  return (
    <>
      {stages.map((stage, index) => (
        <Panel key={index} role="group" aria-label={`Stage ${index + 1}`}>
          <Row spread>
            <div>
              <h2>{stages.length > 1 ? `Stage ${index + 1}` : 'How it is played'}</h2>
              <p className="muted">{outlooks[index]}</p>
            </div>
            {stages.length > 1 && index >= stagesBegun && (
              <Button size="small" variant="quiet" onClick={() => removeStage(index)}>
                Remove this stage
              </Button>
            )}
          </Row>
          <StageEditor
            stage={stage}
            teams={fields[index] ?? 0}
            isLast={stage === last}
            hasBegun={index < stagesBegun}
            timeZone={league.timeZone}
            onChange={(changed) => change({ stages: stages.with(index, changed) })}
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
            Add a stage, such as play-offs
          </Button>
        </Row>
      )}
      <Panel>
        <h2>On the day</h2>
        <Grid min="15rem">
          <Select
            label="Seeding"
            options={SEEDINGS}
            value={plan.seeding}
            onChange={(seeding) => change({ seeding })}
            disabled={stagesBegun > 0}
          />
          <NumberField
            label="Grace period, in minutes"
            hint="A team that isn’t ready by then forfeits."
            {...minutes('graceMinutes')}
          />
          <NumberField
            label="Time cap, in minutes"
            hint="Time is then called on a match that is still going."
            {...minutes('timeCapMinutes')}
          />
        </Grid>
        {plan.timeCapMinutes !== null && <p className="muted">{TIME_CAP_RULE}</p>}
        <Switch
          label="Teams must check in"
          hint="Those that have not are left out when you start."
          checked={plan.checkIn}
          onChange={(checkIn) => change({ checkIn })}
          disabled={stagesBegun > 0}
        />
        <div>
          {stages.some(({ format }) => format === 'swiss') && (
            <More
              title={`Keep teams apart${plan.forbiddenPairs.length > 0 ? ` (${plan.forbiddenPairs.length})` : ''}`}
            >
              <ForbiddenPairs
                teams={teams}
                pairs={plan.forbiddenPairs}
                onChange={(forbiddenPairs) => change({ forbiddenPairs })}
              />
            </More>
          )}
          <More title="Rules for this tournament only">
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
