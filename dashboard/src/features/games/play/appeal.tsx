import { type GameView, LIMITS, type SeatView } from '@tradecraft/contracts';
import { Scale } from 'lucide-react';
import { useState } from 'react';
import { sendCommand, useServerNow } from '../../../api';
import { Button, Dialog, Form, LocalTime, nameOf, Notice, Select, TextArea } from '../../../ui';
import { APPEAL_OUTCOMES, clueWord, countText, resultHeadline } from '../wording';

export function AppealNotices({ game }: { game: GameView }) {
  return (
    <>
      {game.appeals?.map(({ team, filedAt, outcome }) => (
        <Notice key={filedAt} tone={outcome ? 'neutral' : 'brass'}>
          <b>{team ? nameOf(game, team) : 'A player'} appealed.</b>{' '}
          {outcome ? APPEAL_OUTCOMES[outcome] : 'A decision is awaited.'}
        </Notice>
      ))}
      {game.originalResult && (
        <Notice tone="neutral">At the table it ended: {resultHeadline(game, game.originalResult)}.</Notice>
      )}
    </>
  );
}

export function FileAppeal({ game, seat }: { game: GameView; seat: SeatView }) {
  const [open, setOpen] = useState(false);
  const now = useServerNow(30_000);
  const { endedAt, rules, appeals = [] } = game;
  if (endedAt === undefined || rules.appealHours === null || seat.role === 'moderator') return null;
  const closesAt = endedAt + rules.appealHours * 3_600_000;
  if (now > closesAt || appeals.some(({ team, outcome }) => !outcome || team === seat.team)) return null;

  const clues = game.clues.map((clue) => ({
    value: String(clue.turn),
    label: `${nameOf(game, clue.team)}: ${clueWord(clue)} ${countText(clue.count)}`,
  }));
  return (
    <>
      <Button variant="quiet" icon={<Scale />} onClick={() => setOpen(true)}>
        Appeal
      </Button>
      <Dialog open={open} title="Appeal the result" onClose={() => setOpen(false)}>
        <p className="muted">
          A moderator who has not ruled in this game, or the organiser, can uphold, amend or void the result.
          Your team has one appeal, until <LocalTime at={closesAt} />.
        </p>
        <Form
          submit="File the appeal"
          onSubmit={(value) =>
            sendCommand(game.id, {
              type: 'file-appeal',
              note: value('note'),
              clue: value('clue') ? Number(value('clue')) : undefined,
            })
          }
        >
          <Select
            label="Clue at issue"
            name="clue"
            options={[{ value: '', label: 'None in particular' }, ...clues]}
          />
          <TextArea label="What went wrong?" name="note" required maxLength={LIMITS.noteLength} />
        </Form>
      </Dialog>
    </>
  );
}
