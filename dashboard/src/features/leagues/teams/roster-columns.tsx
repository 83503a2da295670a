import { COLUMN_USES, type ColumnUse, type FileQuery, type RosterPreview } from '@tradecraft/contracts';
import { t } from '../../../i18n';
import { FileChoices, Grid, LeftOutList, Panel, Select } from '../../../ui';

const HEADING_ROWS_OFFERED = 10;

/** What the organiser has said about the file. Whatever is missing is guessed. */
export interface RosterChoices extends FileQuery {
  headingRow?: number;
  columns?: (ColumnUse | undefined)[];
}

interface RosterColumnsProps {
  preview: RosterPreview;
  choices: RosterChoices;
  isPasted: boolean;
  onChange: (choices: RosterChoices) => void;
}

export function RosterColumns({ preview, choices, isPasted, onChange }: RosterColumnsProps) {
  const { columns, headingRow, leftOut } = preview;
  if (isPasted && columns.length === 0) return null;
  const rows = [...new Set([...Array(HEADING_ROWS_OFFERED + 1).keys(), headingRow])];
  const labelOf = (index: number) =>
    columns[index]?.heading || t('rosterImport.column', { number: index + 1 });
  const chooseUse = (index: number, use: ColumnUse) =>
    onChange({ ...choices, columns: columns.map((_, at) => (at === index ? use : choices.columns?.[at])) });

  return (
    <Panel>
      <h2>{t('rosterImport.howRead')}</h2>
      <p className="muted">{t('rosterImport.howReadHelp')}</p>
      <Grid min="13rem">
        {columns.map(({ use, sample, of }, index) => (
          <Select
            key={index}
            label={labelOf(index)}
            hint={
              of === undefined
                ? sample && t('rosterImport.sample', { sample })
                : t('rosterImport.belongsTo', { column: labelOf(of) })
            }
            options={COLUMN_USES.map((value) => ({ value, label: t(`rosterImport.use.${value}`) }))}
            value={choices.columns?.[index] ?? use}
            onChange={(chosen) => chooseUse(index, chosen)}
          />
        ))}
      </Grid>
      <FileChoices
        encoding={isPasted ? undefined : (choices.encoding ?? preview.encoding)}
        sheet={preview.sheet}
        sheets={preview.sheets}
        onChange={(choice) => onChange(choice.sheet ? choice : { ...choices, ...choice })}
      >
        {columns.length > 0 && (
          <Select
            label={t('rosterImport.headings')}
            options={rows.map((row) => ({
              value: String(row),
              label: t('rosterImport.headingRow', { row }),
            }))}
            value={String(choices.headingRow ?? headingRow)}
            onChange={(row) => onChange({ ...choices, headingRow: Number(row) })}
          />
        )}
      </FileChoices>
      <LeftOutList parts={leftOut} />
    </Panel>
  );
}
