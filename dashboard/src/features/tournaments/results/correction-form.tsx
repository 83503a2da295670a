import { type CorrectionRequest, LIMITS, type MatchDetail, type ResultRuling } from '@tradecraft/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { request } from '../../../api';
import { listOf, t } from '../../../i18n';
import { CardChoice, Form, Notice, Row, Skeleton, TextArea } from '../../../ui';
import { Changes } from './changes';

type Choice = CorrectionRequest['choice'];

const CHOICES = ['keep', 'replay'] as const;

interface CorrectionFormProps {
  match: MatchDetail;
  /** Left out for a result that has changed already, and only awaits the choice. */
  ruling?: ResultRuling;
  actions?: ReactNode;
  onConfirm: (decision: { choice?: Choice; reason?: string }) => Promise<unknown>;
}

export function CorrectionForm({ match, ruling, actions, onConfirm }: CorrectionFormProps) {
  const [choice, setChoice] = useState<Choice>();
  const params = { id: match.tournament.id };
  const body = { match: match.number, ruling, choice: choice ?? 'replay' };
  const {
    data: preview,
    error,
    isPlaceholderData,
  } = useQuery({
    // A result that comes in while the dialog is open changes what the correction would do.
    queryKey: ['preview', params, body, match.games, match.result],
    queryFn: () => request('POST /tournaments/:id/previews', { params, body }),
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
      submit={ruling ? t('matches.correction.correctResult') : t('matches.correction.confirmChoice')}
      actions={actions}
      onSubmit={(value) => onConfirm({ choice, reason: value('reason') || undefined })}
    >
      {mustChoose && (
        <>
          <Notice>
            {t('matches.correction.played', {
              matches: listOf(
                preview.played.map(({ number, title }) =>
                  t('matches.correction.playedMatch', { title, number }),
                ),
              ),
            })}
          </Notice>
          <CardChoice
            label={t('matches.correction.yourChoice')}
            options={CHOICES.map((value) => ({
              value,
              title: t(`matches.correction.choice.${value}.title`),
              text: t(`matches.correction.choice.${value}.text`),
            }))}
            value={choice}
            onChange={setChoice}
          />
        </>
      )}
      {isPlaceholderData ? (
        <Skeleton />
      ) : (
        <Changes
          preview={preview}
          heading={mustChoose ? t(`matches.correction.choice.${body.choice}.changes`) : undefined}
        />
      )}
      {ruling && (
        <TextArea
          name="reason"
          label={t('matches.correction.reason')}
          hint={t('matches.correction.reasonHint')}
          required
          rows={2}
          maxLength={LIMITS.noteLength}
        />
      )}
    </Form>
  );
}
