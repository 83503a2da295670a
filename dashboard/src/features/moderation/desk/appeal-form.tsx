import {
  type Colour,
  COLOURS,
  type CorrectionRequest,
  type FixtureView,
  type GameView,
  MODE_INFO,
} from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { request } from '../../../api';
import { t } from '../../../i18n';
import { type FormValues, nameOf, Notice, Select, Skeleton } from '../../../ui';
import { resultHeadline } from '../../games/wording';
import { Changes } from '../../tournaments/results/changes';
import { NoteField } from '../repairs/note-field';
import { type Verdict, VerdictForm } from './verdict-form';

interface PreviewProps {
  game: string;
  fixture: FixtureView;
  /** Null for a void game. */
  winner: Colour | null;
}

export function TournamentPreview({ game, fixture, winner }: PreviewProps) {
  const body: CorrectionRequest = {
    match: Number(fixture.match),
    ruling: { kind: 'game', gameId: game, winner: winner && fixture.squads[winner].id },
    choice: 'replay',
  };
  const { data: preview, error } = useQuery({
    queryKey: ['preview', fixture.tournament, body],
    queryFn: () => request('POST /tournaments/:id/previews', { params: { id: fixture.tournament }, body }),
    gcTime: 0,
  });
  if (!preview)
    return error ? (
      <Notice>{t('desk.appeal.noPreview', { why: error.message })}</Notice>
    ) : (
      <Skeleton rows={2} />
    );
  return (
    <>
      {preview.needsChoice && (
        <Notice>{t('desk.appeal.laterPlayed', { count: preview.played.length })}</Notice>
      )}
      <Changes
        preview={preview}
        heading={preview.needsChoice ? t('matches.changes.ifReplayed') : undefined}
      />
    </>
  );
}

export function AppealForm({ game }: { game: GameView }) {
  const { fixture } = game;
  const others = COLOURS.filter((colour) => colour !== game.result?.winner);
  const [chosen, setChosen] = useState<Colour>();
  const winner = others.find((colour) => colour === chosen) ?? others[0] ?? 'red';
  const decision = (value: FormValues) =>
    ({ type: 'decide-appeal', note: value('note') || undefined }) as const;
  const preview = (of: Colour | null) =>
    fixture && <TournamentPreview game={game.id} fixture={fixture} winner={of} />;

  const uphold: Verdict = {
    label: t('desk.appeal.uphold'),
    confirm: t('desk.appeal.confirmUphold'),
    key: 'u',
    effect: t('desk.appeal.upholdEffect', { result: game.result ? resultHeadline(game, game.result) : '' }),
    order: (value) => ({ ...decision(value), outcome: 'uphold' }),
  };
  const amend: Verdict = {
    label: t('desk.appeal.amend'),
    confirm: t('desk.appeal.confirmAmend'),
    key: 'a',
    effect: t('desk.appeal.amendEffect', { team: nameOf(game, winner) }),
    fields: (
      <>
        {others.length > 1 && (
          <Select
            label={t('desk.appeal.winner')}
            options={others.map((value) => ({ value, label: nameOf(game, value) }))}
            value={winner}
            onChange={setChosen}
          />
        )}
        {preview(winner)}
      </>
    ),
    order: (value) => ({ ...decision(value), outcome: 'amend', winner }),
  };
  const annul: Verdict = {
    label: t('desk.appeal.void'),
    confirm: t('desk.appeal.confirmVoid'),
    key: 'x',
    effect: fixture ? t('desk.appeal.voidInMatch') : t('desk.appeal.voidEffect'),
    fields: preview(null),
    order: (value) => ({ ...decision(value), outcome: 'void' }),
  };
  const verdicts = [
    uphold,
    ...(MODE_INFO[game.mode].competitive ? [amend] : []),
    ...(game.result?.reason === 'void' ? [] : [annul]),
  ];
  return (
    <VerdictForm game={game} verdicts={verdicts}>
      <NoteField hint={t('desk.appeal.noteHint')} />
    </VerdictForm>
  );
}
