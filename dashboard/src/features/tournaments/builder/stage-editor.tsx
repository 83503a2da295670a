import { type Format, FORMAT_TEXTS, FORMATS, LEAGUE_LIMITS, type StagePlan } from '@tradecraft/contracts';
import { Field, Grid, More, NumberField, Select, Switch } from '../../../ui';
import { newStage } from './plans';
import { ScheduleFields } from './schedule-fields';
import { TableOptions } from './table-options';

interface StageEditorProps {
  stage: StagePlan;
  /** How many it starts with. */
  teams: number;
  isLast: boolean;
  /** Its format is then fixed. */
  hasBegun: boolean;
  timeZone: string;
  onChange: (stage: StagePlan) => void;
}

const LENGTHS = Array.from({ length: LEAGUE_LIMITS.bestOf }, (_, index) => index + 1);

export function StageEditor({ stage, teams, isLast, hasBegun, timeZone, onChange }: StageEditorProps) {
  const isTable = 'scoring' in stage;

  function changeFormat(format: Format) {
    const fresh = { ...newStage(format, teams), name: stage.name, schedule: stage.schedule };
    onChange(
      'scoring' in fresh && isTable ? { ...fresh, bestOf: stage.bestOf, advance: stage.advance } : fresh,
    );
  }

  return (
    <>
      <Grid min="12rem">
        <Select
          label="Format"
          options={FORMATS.map((value) => ({
            value,
            label: FORMAT_TEXTS[value].title,
            disabled: !isLast && value.endsWith('elimination'),
          }))}
          value={stage.format}
          onChange={changeFormat}
          disabled={hasBegun}
        />
        <Select
          label="Each match"
          options={LENGTHS.filter((games) => isTable || games % 2 === 1).map((games) => ({
            value: String(games),
            label: games === 1 ? 'One game' : `Best of ${games}${games % 2 === 0 ? ', can be drawn' : ''}`,
          }))}
          value={String(stage.bestOf)}
          onChange={(value) => onChange({ ...stage, bestOf: Number(value) })}
          disabled={hasBegun}
        />
        {stage.format === 'swiss' && (
          <NumberField
            label="Rounds"
            min={1}
            max={LEAGUE_LIMITS.swissRounds}
            value={stage.rounds}
            onChange={(rounds) => onChange({ ...stage, rounds })}
          />
        )}
        {stage.format === 'round-robin' && (
          <NumberField
            label="Groups"
            min={1}
            max={LEAGUE_LIMITS.groups}
            value={stage.groups}
            onChange={(groups) => onChange({ ...stage, groups })}
            disabled={hasBegun}
          />
        )}
        {isTable && !isLast && (
          <NumberField
            label={
              stage.format === 'round-robin' && stage.groups > 1
                ? 'Go on from each group'
                : 'Teams that go on'
            }
            min={1}
            max={LEAGUE_LIMITS.entrants}
            value={stage.advance}
            onChange={(advance) => onChange({ ...stage, advance })}
          />
        )}
      </Grid>
      {stage.format === 'round-robin' && (
        <Switch
          label="Teams meet twice"
          checked={stage.legs === 2}
          onChange={(twice) => onChange({ ...stage, legs: twice ? 2 : 1 })}
          disabled={hasBegun}
        />
      )}
      {stage.format === 'single-elimination' && (
        <Switch
          label="A match for third place"
          checked={stage.thirdPlace}
          onChange={(thirdPlace) => onChange({ ...stage, thirdPlace })}
          disabled={hasBegun}
        />
      )}
      {stage.format === 'double-elimination' && (
        <Switch
          label="Replay the grand final if the unbeaten team loses it"
          checked={stage.replayFinal}
          onChange={(replayFinal) => onChange({ ...stage, replayFinal })}
          disabled={hasBegun}
        />
      )}
      <ScheduleFields
        schedule={stage.schedule}
        timeZone={timeZone}
        unit={stage.format === 'swiss' ? 'minutes' : 'weeks'}
        onChange={(schedule) => onChange({ ...stage, schedule })}
      />
      <More title={isTable ? 'Points, tie-breaks and name' : 'Name'}>
        {isTable && <TableOptions stage={stage} onChange={(changes) => onChange({ ...stage, ...changes })} />}
        <Field
          label="Name of the stage"
          placeholder="Optional"
          dir="auto"
          maxLength={LEAGUE_LIMITS.nameLength}
          value={stage.name ?? ''}
          onChange={({ target }) => onChange({ ...stage, name: target.value || undefined })}
        />
      </More>
    </>
  );
}
