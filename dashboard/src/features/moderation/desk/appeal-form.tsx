import {
  type Colour,
  COLOURS,
  type CorrectionPreview,
  type CorrectionRequest,
  type FixtureView,
  type GameView,
  MODE_INFO,
} from '@tradecraft/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../../api';
import { type FormValues, nameOf, Notice, plural, Select, Skeleton } from '../../../ui';
import { Changes } from '../../tournaments/results/changes';
import { NoteField } from '../repairs/note-field';
import { type Verdict, VerdictForm } from './verdict-form';

interface PreviewProps {
  game: string;
  fixture: FixtureView;
  /** Null for a void game. */
  winner: Colour | null;
}

function TournamentPreview({ game, fixture, winner }: PreviewProps) {
  const path = `/tournaments/${fixture.tournament}/previews`;
  const request: CorrectionRequest = {
    match: Number(fixture.match),
    ruling: { kind: 'game', gameId: game, winner: winner && fixture.squads[winner].id },
    choice: 'replay',
  };
  const { data: preview, error } = useQuery({
    queryKey: ['preview', path, request],
    queryFn: () => api.post<CorrectionPreview>(path, request),
    gcTime: 0,
  });
  if (!preview) return error ? <Notice>There is no preview. {error.message}</Notice> : <Skeleton rows={2} />;
  return (
    <>
      {preview.needsChoice && (
        <Notice>
          {plural(preview.played.length, 'later match has', 'later matches have')} been played. The organiser
          then chooses what stands, on the match’s page.
        </Notice>
      )}
      <Changes preview={preview} condition={preview.needsChoice ? 'if they are replayed' : undefined} />
    </>
  );
}

export function AppealForm({ game }: { game: GameView }) {
  const { fixture } = game;
  const others = COLOURS.filter((colour) => colour !== game.result?.winner);
  const [chosen, setChosen] = useState<Colour>();
  const winner = chosen ?? others[0] ?? 'red';
  const decision = (value: FormValues) =>
    ({ type: 'decide-appeal', note: value('note') || undefined }) as const;
  const preview = (of: Colour | null) =>
    fixture && <TournamentPreview game={game.id} fixture={fixture} winner={of} />;

  const uphold: Verdict = {
    label: 'Uphold',
    key: 'u',
    effect: 'The result stands, and the appeal fails.',
    order: (value) => ({ ...decision(value), outcome: 'uphold' }),
  };
  const amend: Verdict = {
    label: 'Amend',
    key: 'a',
    effect: `${nameOf(game, winner)} wins the game instead.`,
    fields: (
      <>
        {others.length > 1 && (
          <Select
            label="Winner"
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
    label: 'Void',
    key: 'x',
    effect: fixture
      ? 'The game does not count, and is dealt again if the match needs it.'
      : 'The game does not count.',
    fields: preview(null),
    order: (value) => ({ ...decision(value), outcome: 'void' }),
  };
  return (
    <VerdictForm
      game={game}
      verdicts={MODE_INFO[game.mode].competitive ? [uphold, amend, annul] : [uphold, annul]}
    >
      <NoteField hint="It stays on record, beside the first ruling." />
    </VerdictForm>
  );
}
