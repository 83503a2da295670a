import { CLUB_LIMITS, type LeagueView, type SeasonChanges, type TeamRef } from '@tradecraft/contracts';
import { Minus, Plus } from 'lucide-react';
import { t } from '../../i18n';
import { Button, Facts, Field, Grid, More, NumberField, Panel, Row } from '../../ui';
import { PlanEditor } from '../tournaments/builder/plan-editor';
import { outlooksOf } from '../tournaments/builder/plans';

export type SeasonSettings = Required<Omit<SeasonChanges, 'keepsSilent'>>;

export const seasonName = (earlier: readonly unknown[] = []) =>
  t('seasons.form.numberedName', { number: earlier.length + 1 });

export const divisionName = (number: number) => t('seasons.form.division', { number });

interface NamingProps extends Pick<SeasonSettings, 'name' | 'promoted'> {
  hasDivisions: boolean;
  onChange: (changes: Partial<SeasonSettings>) => void;
}

export function SeasonNaming({ name, promoted, hasDivisions, onChange }: NamingProps) {
  return (
    <Grid min="14rem">
      <Field
        label={t('seasons.form.name')}
        required
        dir="auto"
        maxLength={CLUB_LIMITS.seasonNameLength}
        value={name}
        onChange={({ target }) => onChange({ name: target.value })}
      />
      {hasDivisions && (
        <NumberField
          label={t('seasons.form.promoted')}
          hint={t('seasons.form.promotedHint')}
          min={0}
          max={CLUB_LIMITS.promoted}
          value={promoted}
          onChange={(value) => onChange({ promoted: value })}
        />
      )}
    </Grid>
  );
}

interface SeasonFieldsProps {
  league: LeagueView;
  settings: SeasonSettings;
  /** The top division's, by which the plan is described. */
  teams: readonly TeamRef[];
  /** Says in a few lines how it is played, and folds the plan's fields away. */
  foldsPlan?: boolean;
  onChange: (changes: Partial<SeasonSettings>) => void;
}

export function SeasonFields({ league, settings, teams, foldsPlan, onChange }: SeasonFieldsProps) {
  const { divisions, plan, rules } = settings;
  const outlooks = outlooksOf(plan.stages, teams.length);
  const editor = <PlanEditor {...{ league, teams, plan, rules }} stagesBegun={0} onChange={onChange} />;
  return (
    <>
      <Panel>
        <SeasonNaming {...settings} hasDivisions={divisions.length > 1} onChange={onChange} />
        <h2>{t('seasons.form.divisions')}</h2>
        <Grid min="14rem">
          {divisions.map((name, index) => (
            <Field
              key={index}
              label={t('seasons.form.divisionName', { number: index + 1 })}
              required
              dir="auto"
              maxLength={CLUB_LIMITS.divisionNameLength}
              value={name}
              onChange={({ target }) => onChange({ divisions: divisions.with(index, target.value) })}
            />
          ))}
        </Grid>
        <Row>
          {divisions.length < CLUB_LIMITS.divisions && (
            <Button
              icon={<Plus />}
              onClick={() => onChange({ divisions: [...divisions, divisionName(divisions.length + 1)] })}
            >
              {t('seasons.form.addDivision')}
            </Button>
          )}
          {divisions.length > 1 && (
            <Button icon={<Minus />} onClick={() => onChange({ divisions: divisions.slice(0, -1) })}>
              {t('seasons.form.removeDivision')}
            </Button>
          )}
        </Row>
      </Panel>
      {foldsPlan ? (
        <>
          <Panel>
            <h2>{t('builder.plan.howPlayed')}</h2>
            <Facts
              facts={plan.stages.map(({ format }, index) => [
                t('builder.plan.stage', { number: index + 1 }),
                <>
                  <b>{t(`term.format.${format}.title`)}</b>
                  <p className="muted">{outlooks[index]}</p>
                </>,
              ])}
            />
          </Panel>
          <More title={t('seasons.form.changePlan')}>{editor}</More>
        </>
      ) : (
        editor
      )}
    </>
  );
}
