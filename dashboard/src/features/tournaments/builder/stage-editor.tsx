import {
  type Format,
  FORMAT_INFO,
  TEAM_FORMATS,
  LEAGUE_LIMITS,
  type Schedule,
  type StagePlan,
} from '@tradecraft/contracts';
import { t } from '../../../i18n';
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
  suggestSchedule: () => Schedule;
  onChange: (stage: StagePlan) => void;
}

const LENGTHS = Array.from({ length: LEAGUE_LIMITS.bestOf }, (_, index) => index + 1);

export function StageEditor({
  stage,
  teams,
  isLast,
  hasBegun,
  timeZone,
  suggestSchedule,
  onChange,
}: StageEditorProps) {
  const isTable = 'scoring' in stage;

  function changeFormat(format: Format) {
    if (format === 'mixer') return;
    const fresh = { ...newStage(format, teams), name: stage.name, schedule: stage.schedule };
    onChange(
      'scoring' in fresh && isTable ? { ...fresh, bestOf: stage.bestOf, advance: stage.advance } : fresh,
    );
  }

  return (
    <>
      <Grid min="12rem">
        <Select
          label={t('builder.stage.format')}
          options={TEAM_FORMATS.map((value) => ({
            value,
            label: t(`term.format.${value}.title`),
            disabled: !isLast && FORMAT_INFO[value].layout === 'bracket',
          }))}
          value={stage.format}
          onChange={changeFormat}
          disabled={hasBegun}
        />
        <Select
          label={t('builder.stage.eachMatch')}
          options={LENGTHS.filter((games) => isTable || games % 2 === 1).map((games) => ({
            value: String(games),
            label:
              games % 2 === 0 ? t('builder.stage.evenLength', { games }) : t('matches.length', { games }),
          }))}
          value={String(stage.bestOf)}
          onChange={(value) => onChange({ ...stage, bestOf: Number(value) })}
          disabled={hasBegun}
        />
        {'rounds' in stage && (
          <NumberField
            label={t('builder.stage.rounds')}
            min={1}
            max={LEAGUE_LIMITS.swissRounds}
            value={stage.rounds}
            onChange={(rounds) => onChange({ ...stage, rounds })}
          />
        )}
        {'groups' in stage && (
          <NumberField
            label={t('builder.stage.groups')}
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
              'groups' in stage && stage.groups > 1
                ? t('builder.stage.goOnFromEach')
                : t('builder.stage.teamsGo')
            }
            min={1}
            max={LEAGUE_LIMITS.entrants}
            value={stage.advance}
            onChange={(advance) => onChange({ ...stage, advance })}
          />
        )}
      </Grid>
      {'legs' in stage && (
        <Switch
          label={t('builder.stage.teamsMeetTwice')}
          checked={stage.legs === 2}
          onChange={(twice) => onChange({ ...stage, legs: twice ? 2 : 1 })}
          disabled={hasBegun}
        />
      )}
      {'thirdPlace' in stage && (
        <Switch
          label={t('builder.stage.matchForThirdPlace')}
          checked={stage.thirdPlace}
          onChange={(thirdPlace) => onChange({ ...stage, thirdPlace })}
          disabled={hasBegun}
        />
      )}
      {'replayFinal' in stage && (
        <Switch
          label={t('builder.stage.replayGrandFinalIf')}
          checked={stage.replayFinal}
          onChange={(replayFinal) => onChange({ ...stage, replayFinal })}
          disabled={hasBegun}
        />
      )}
      <ScheduleFields
        schedule={stage.schedule}
        timeZone={timeZone}
        suggest={suggestSchedule}
        onChange={(schedule) => onChange({ ...stage, schedule })}
      />
      <More title={isTable ? t('builder.stage.points') : t('builder.stage.name')}>
        {isTable && stage.format !== 'mixer' && (
          <TableOptions stage={stage} onChange={(changes) => onChange({ ...stage, ...changes })} />
        )}
        <Field
          label={t('builder.stage.nameStage')}
          placeholder={t('builder.stage.nameStagePlaceholder')}
          dir="auto"
          maxLength={LEAGUE_LIMITS.nameLength}
          value={stage.name ?? ''}
          onChange={({ target }) => onChange({ ...stage, name: target.value || undefined })}
        />
      </More>
    </>
  );
}
