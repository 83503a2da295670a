import {
  type CorrectionPreview,
  type CorrectionRequest,
  LIMITS,
  type MatchDetail,
  type ResultRuling,
} from '@tradecraft/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api';
import { CardChoice, Form, listOf, Notice, Row, Skeleton, TextArea } from '../../../ui';
import { Changes } from './changes';

type Choice = CorrectionRequest['choice'];

const CHOICES: { value: Choice; title: string; text: string }[] = [
  { value: 'keep', title: 'Keep them', text: 'They stand as they were played, with the same teams.' },
  { value: 'replay', title: 'Replay them', text: 'Their games are voided, and the right teams are seated.' },
];

interface CorrectionFormProps {
  match: MatchDetail;
  /** Left out for a result that has changed already, and only awaits the choice. */
  ruling?: ResultRuling;
  actions?: ReactNode;
  onConfirm: (decision: { choice?: Choice; reason?: string }) => Promise<unknown>;
}

export function CorrectionForm({ match, ruling, actions, onConfirm }: CorrectionFormProps) {
  const [choice, setChoice] = useState<Choice>();
  const path = `/tournaments/${match.tournament.id}/previews`;
  const request = { match: match.number, ruling, choice: choice ?? 'replay' };
  const { data: preview, error } = useQuery({
    queryKey: ['preview', path, request],
    queryFn: () => api.post<CorrectionPreview>(path, request),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  if (!preview) {
    return (
      <>
        {error ? <Notice tone="danger">{error.message}</Notice> : <Skeleton />}
        <Row>{actions}</Row>
      </>
    );
  }
  const mustChoose = preview.needsChoice || !ruling;
  return (
    <Form
      submit={ruling ? 'Correct the result' : 'Confirm the choice'}
      actions={actions}
      onSubmit={(value) => onConfirm({ choice, reason: value('reason') || undefined })}
    >
      {mustChoose && (
        <>
          <Notice>
            These later matches followed from the old result, and have been played:{' '}
            {listOf(preview.played.map(({ number, title }) => `${title} (match ${number})`))}.
          </Notice>
          <CardChoice label="Your choice" options={CHOICES} value={choice} onChange={setChoice} />
        </>
      )}
      <Changes preview={preview} condition={mustChoose ? `if you ${request.choice} them` : undefined} />
      {ruling && (
        <TextArea
          name="reason"
          label="Reason"
          hint="It is shown on the match’s page."
          required
          rows={2}
          maxLength={LIMITS.noteLength}
        />
      )}
    </Form>
  );
}
