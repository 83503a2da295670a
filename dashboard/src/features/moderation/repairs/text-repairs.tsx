import type { GameView, RepairSheet } from '@tradecraft/contracts';
import { api, refresh, sendCommand } from '../../../api';
import { EmptyState, LocalTime, nameOf } from '../../../ui';
import { clueWord, countText } from '../../games/wording';
import { NoteField } from './note-field';
import { RepairRow, StaffAction } from './repair';

export function ClueRepairs({ game }: { game: GameView }) {
  if (game.clues.length === 0)
    return <EmptyState title="No clues yet">An offensive one can be hidden here.</EmptyState>;
  return (
    <ul className="plain-list">
      {game.clues.toReversed().map((clue) => (
        <RepairRow
          key={clue.turn}
          title={<bdi>{`${clueWord(clue)} ${countText(clue.count)}`}</bdi>}
          text={`${nameOf(game, clue.team)}, turn ${clue.turn}`}
        >
          {!clue.hidden && (
            <StaffAction
              label="Hide the clue"
              heading={`Hide “${clue.word}”?`}
              effect="Its word leaves the game, the replay and the book of precedents. This can’t be undone, and it is no ruling on the clue."
              done="The clue is hidden."
              danger
              perform={(value) =>
                sendCommand(game.id, { type: 'hide-clue', clue: clue.turn, note: value('note') || undefined })
              }
            >
              <NoteField />
            </StaffAction>
          )}
        </RepairRow>
      ))}
    </ul>
  );
}

export function ChatRepairs({ game, sheet }: { game: GameView; sheet: RepairSheet }) {
  if (sheet.chat.length === 0)
    return <EmptyState title="Nobody has written yet">An offensive line can be hidden here.</EmptyState>;
  return (
    <ul className="plain-list">
      {sheet.chat.toReversed().map(({ id, at, author, team, channel, text, hidden }) => (
        <RepairRow
          key={id}
          title={<bdi>{hidden ? '(hidden)' : text}</bdi>}
          text={
            <>
              <bdi>{author.name}</bdi> to {channel === 'team' && team ? nameOf(game, team) : 'the table'},{' '}
              <LocalTime at={at} format="time" />
            </>
          }
        >
          {!hidden && (
            <StaffAction
              label="Hide the line"
              heading="Hide this line?"
              effect={
                <>
                  <q dir="auto">{text}</q> is hidden from everyone. This can’t be undone.
                </>
              }
              done="The line is hidden."
              danger
              perform={async (value) => {
                await api.post(`/games/${game.id}/chat/${id}/hide`, { note: value('note') || undefined });
                await refresh(`/games/${game.id}`);
              }}
            >
              <NoteField />
            </StaffAction>
          )}
        </RepairRow>
      ))}
    </ul>
  );
}
