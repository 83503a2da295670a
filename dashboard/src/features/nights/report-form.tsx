'use client';
import { type Colour, COLOURS, type NightTable, type TableReport } from '@tradecraft/contracts';
import { type ReactNode, useState } from 'react';
import { t } from '../../i18n';
import { Form, Select, Segmented } from '../../ui';
import { sideName } from './parts';

const AGENTS = { red: 9, blue: 8 };

interface ReportFormProps {
  table: NightTable;
  send: (report: TableReport) => Promise<unknown>;
  actions?: ReactNode;
}

export function ReportForm({ table, send, actions }: ReportFormProps) {
  const [winner, setWinner] = useState<Colour | null>(null);
  const [ending, setEnding] = useState<'agents' | 'assassin'>('agents');
  const counts = Array.from({ length: AGENTS[winner === 'red' ? 'blue' : 'red'] }, (_, index) =>
    String(index + 1),
  );
  return (
    <Form
      submit={t('nights.box.send')}
      onSubmit={async (value) => {
        if (winner)
          await send({ winner, agentsLeft: Number(value('agentsLeft')), assassin: ending === 'assassin' });
      }}
      actions={actions}
    >
      <Segmented
        label={t('nights.box.winner')}
        options={COLOURS.map((value) => ({ value, label: sideName(table, value) }))}
        value={winner}
        onChange={setWinner}
      />
      <Segmented
        label={t('nights.box.ending')}
        options={[
          { value: 'agents', label: t('nights.box.byAgents') },
          { value: 'assassin', label: t('nights.box.byAssassin') },
        ]}
        value={ending}
        onChange={setEnding}
      />
      <Select
        label={t('nights.box.agentsLeft')}
        name="agentsLeft"
        required
        options={[
          { value: '', label: t('matches.result.choose') },
          ...counts.map((value) => ({ value, label: value })),
        ]}
      />
    </Form>
  );
}
