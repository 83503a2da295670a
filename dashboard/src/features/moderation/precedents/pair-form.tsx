import { type ClueRule, LIMITS, MAX_CLUE_LENGTH, type NewCluePair } from '@tradecraft/contracts';
import { useState } from 'react';
import { api, refresh } from '../../../api';
import { Field, Form, type FormValues, Segmented, Select, toast } from '../../../ui';
import { NoteField } from '../repairs/note-field';
import { RULE_OPTIONS } from './rule-options';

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
    await api.post('/precedents/pairs', pair);
    await refresh('/precedents');
    toast('The referee applies this pair from now on.');
    close();
  }

  return (
    <Form submit="Save the pair" onSubmit={save}>
      <Field
        label="Clue"
        name="clue"
        defaultValue={draft.clue}
        required
        maxLength={MAX_CLUE_LENGTH}
        dir="auto"
      />
      <Field
        label="Word on the board"
        name="word"
        defaultValue={draft.word}
        required
        maxLength={LIMITS.cardWordLength}
        dir="auto"
      />
      <Segmented
        label="While that word is uncovered, the clue is"
        options={[
          { value: 'allowed', label: 'Allowed' },
          { value: 'banned', label: 'Banned' },
        ]}
        value={verdict}
        onChange={setVerdict}
      />
      {verdict === 'banned' && (
        <Select label="Rule broken" options={RULE_OPTIONS} value={rule} onChange={setRule} />
      )}
      <NoteField hint="Players can read it at once, so say nothing about a running game." />
    </Form>
  );
}
