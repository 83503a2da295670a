import { type ClueRule, LIMITS, MAX_CLUE_LENGTH, type NewCluePair } from '@tradecraft/contracts';
import { useState } from 'react';
import { reload, request } from '../../../api';
import { t } from '../../../i18n';
import { Field, Form, type FormValues, Segmented, Select, toast } from '../../../ui';
import { NoteField } from '../repairs/note-field';
import { ruleOptions } from './rule-options';

interface PairFormProps {
  league: string | null;
  draft?: Partial<NewCluePair>;
  close: () => void;
}

export function PairForm({ league, draft = {}, close }: PairFormProps) {
  const [verdict, setVerdict] = useState(draft.verdict ?? 'banned');
  const [rule, setRule] = useState<ClueRule>(draft.rule ?? 'too-close');

  async function save(value: FormValues) {
    const pair: NewCluePair = {
      league: league ?? undefined,
      clue: value('clue'),
      word: value('word'),
      verdict,
      rule: verdict === 'banned' ? rule : undefined,
      note: value('note') || undefined,
    };
    await request('POST /precedents/pairs', { body: pair });
    await reload('GET /precedents');
    toast(t('precedents.saved'));
    close();
  }

  return (
    <Form submit={t('precedents.save')} onSubmit={save}>
      <Field
        label={t('precedents.clue')}
        name="clue"
        defaultValue={draft.clue}
        required
        maxLength={MAX_CLUE_LENGTH}
        dir="auto"
      />
      <Field
        label={t('precedents.word')}
        name="word"
        defaultValue={draft.word}
        required
        maxLength={LIMITS.cardWordLength}
        dir="auto"
      />
      <Segmented
        label={t('precedents.whileUncovered')}
        options={[
          { value: 'allowed', label: t('precedents.verdict.allowed') },
          { value: 'banned', label: t('precedents.verdict.banned') },
        ]}
        value={verdict}
        onChange={setVerdict}
      />
      {verdict === 'banned' && (
        <Select label={t('precedents.ruleBroken')} options={ruleOptions()} value={rule} onChange={setRule} />
      )}
      <NoteField hint={t('precedents.noteHint')} />
    </Form>
  );
}
