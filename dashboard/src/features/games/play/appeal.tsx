import { type GameView, LIMITS, type SeatView } from '@tradecraft/contracts';
import { Scale } from 'lucide-react';
import { useEffect, useState } from 'react';
import { sendCommand, useRoute, useServerNow } from '../../../api';
import { rich, t } from '../../../i18n';
import { Button, Dialog, Form, LocalTime, nameOf, Notice, Select, TextArea } from '../../../ui';
import { appealOutcomeText, clueWord, countText, resultHeadline } from '../wording';

export function AppealNotices({ game }: { game: GameView }) {
  return (
    <>
      {game.appeals?.map(({ team, filedAt, outcome }) => (
        <Notice key={filedAt} tone={outcome ? 'neutral' : 'brass'}>
          <b>{team ? t('play.appeal.byTeam', { team: nameOf(game, team) }) : t('play.appeal.byPlayer')}</b>{' '}
          {outcome ? appealOutcomeText(outcome) : t('play.appeal.waiting')}
        </Notice>
      ))}
      {game.originalResult && (
        <Notice tone="neutral">
          {t('play.appeal.original', { result: resultHeadline(game, game.originalResult) })}
        </Notice>
      )}
    </>
  );
}

/** An outage moves the window, and changes nothing in the game that would say so. */
const WINDOW_POLL_MS = 60_000;

export function FileAppeal({ game, seat }: { game: GameView; seat: SeatView }) {
  const [open, setOpen] = useState(false);
  const now = useServerNow(1000);
  const { id, version, rules, appeals = [], result } = game;
  const hasWon = result?.winner === 'players' || (seat.team !== null && result?.winner === seat.team);
  const isBarred = appeals.some(({ team, outcome }) => !outcome || team === seat.team);
  const mayAppeal = rules.appealHours !== null && seat.role !== 'moderator' && !isBarred && !hasWon;
  const { data, refetch } = useRoute(
    'GET /games/:id/appeal-window',
    mayAppeal ? { params: { id } } : null,
    undefined,
    { refetchInterval: WINDOW_POLL_MS },
  );
  useEffect(() => {
    if (mayAppeal) void refetch();
  }, [mayAppeal, refetch, version, open]);
  const closesAt = data?.closesAt ?? 0;
  if (!mayAppeal || now >= closesAt) return null;

  const clues = game.clues.map((clue) => ({
    value: String(clue.turn),
    label: t('play.appeal.clueOption', {
      team: nameOf(game, clue.team),
      clue: clueWord(clue),
      count: countText(clue.count),
    }),
  }));
  return (
    <>
      <Button variant="quiet" icon={<Scale />} onClick={() => setOpen(true)}>
        {game.originalResult ? t('play.appeal.openChanged') : t('play.appeal.open')}
      </Button>
      <Dialog open={open} title={t('play.appeal.title')} onClose={() => setOpen(false)}>
        <p className="muted">{rich('play.appeal.explanation', { time: <LocalTime at={closesAt} /> })}</p>
        <Form
          submit={t('play.appeal.submit')}
          onSubmit={(value) =>
            sendCommand(game.id, {
              type: 'file-appeal',
              note: value('note'),
              clue: value('clue') ? Number(value('clue')) : undefined,
            })
          }
        >
          <Select
            label={t('play.appeal.clue')}
            name="clue"
            options={[{ value: '', label: t('play.appeal.noClue') }, ...clues]}
          />
          <TextArea label={t('play.appeal.note')} name="note" required maxLength={LIMITS.noteLength} />
        </Form>
      </Dialog>
    </>
  );
}
