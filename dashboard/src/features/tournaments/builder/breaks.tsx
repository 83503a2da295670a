import { type Break, LEAGUE_LIMITS } from '@tradecraft/contracts';
import { Plus, X } from 'lucide-react';
import { t } from '../../../i18n';
import { Button, Field, Row } from '../../../ui';
import { later } from './first-schedule';

const WEEK = { every: 1, unit: 'weeks' } as const;

interface BreaksProps {
  breaks: Break[];
  /** When a new break begins, if there is none to follow. */
  first: string;
  onChange: (breaks: Break[]) => void;
}

export function Breaks({ breaks, first, onChange }: BreaksProps) {
  const next = later(breaks.at(-1)?.until ?? first, WEEK, 1);

  function change(index: number, end: keyof Break, time: string) {
    const old = breaks[index] as Break;
    // A week stays a week when its beginning moves.
    const follows = end === 'from' && (old.until === '' || old.until === later(old.from, WEEK, 1));
    onChange(
      breaks.with(index, follows ? { from: time, until: later(time, WEEK, 1) } : { ...old, [end]: time }),
    );
  }

  return (
    <>
      <p className="muted">{t('arranging.plan.breaksHelp')}</p>
      {breaks.map((spell, index) => (
        <Row key={index} style={{ alignItems: 'end' }}>
          {(['from', 'until'] as const).map((end) => (
            <Field
              key={end}
              type="datetime-local"
              required
              label={t(end === 'from' ? 'arranging.plan.breakFrom' : 'arranging.plan.breakUntil')}
              value={spell[end]}
              onChange={({ target }) => change(index, end, target.value)}
            />
          ))}
          <Button
            icon={<X />}
            aria-label={t('arranging.plan.removeBreak')}
            onClick={() => onChange(breaks.toSpliced(index, 1))}
          />
        </Row>
      ))}
      {breaks.length < LEAGUE_LIMITS.breaks && (
        <Row>
          <Button
            icon={<Plus />}
            onClick={() => onChange([...breaks, { from: next, until: later(next, WEEK, 1) }])}
          >
            {t('arranging.plan.addBreak')}
          </Button>
        </Row>
      )}
    </>
  );
}
