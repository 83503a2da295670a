import { type Scoring, TIE_BREAKS, type TieBreak } from '@tradecraft/contracts';
import { Plus } from 'lucide-react';
import { t } from '../../../i18n';
import { Button, Grid, NumberField, OrderedList, Row, Stack } from '../../../ui';

interface TableRules {
  scoring: Scoring;
  tieBreaks: TieBreak[];
}

const OUTCOMES = ['win', 'draw', 'loss', 'bye', 'forfeit'] as const;

export function TableOptions({
  stage: { scoring, tieBreaks },
  onChange,
}: {
  stage: TableRules;
  onChange: (changes: Partial<TableRules>) => void;
}) {
  return (
    <>
      <Grid min="5.5rem" gap={2} role="group" aria-label={t('builder.table.points')}>
        {OUTCOMES.map((outcome) => (
          <NumberField
            key={outcome}
            label={t(`builder.table.outcome.${outcome}`)}
            min={-100}
            max={100}
            step={0.5}
            value={scoring[outcome] ?? scoring.win}
            onChange={(points) => onChange({ scoring: { ...scoring, [outcome]: points } })}
          />
        ))}
      </Grid>
      <Stack gap={1}>
        <p className="stamp muted">{t('builder.table.tieBreakOrder')}</p>
        <OrderedList
          label={t('builder.table.tieBreaks')}
          removable
          items={tieBreaks.map((id) => ({
            id,
            name: t(`term.tieBreak.${id}.title`),
            text: t(`term.tieBreak.${id}.text`),
          }))}
          onChange={(items) => onChange({ tieBreaks: items.map(({ id }) => id) })}
        />
        <Row>
          {TIE_BREAKS.filter((id) => !tieBreaks.includes(id)).map((id) => (
            <Button
              key={id}
              size="small"
              icon={<Plus />}
              title={t(`term.tieBreak.${id}.text`)}
              onClick={() => onChange({ tieBreaks: [...tieBreaks, id] })}
            >
              {t(`term.tieBreak.${id}.title`)}
            </Button>
          ))}
        </Row>
      </Stack>
    </>
  );
}
