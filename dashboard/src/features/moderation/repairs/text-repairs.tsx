import type { GameView, RepairSheet } from '@tradecraft/contracts';
import { reload, request, sendCommand } from '../../../api';
import { t, rich } from '../../../i18n';
import { EmptyState, LocalTime, nameOf } from '../../../ui';
import { clueWord, countText } from '../../games/wording';
import { HiddenNote, HideNote } from '../../leagues/shared/hide-note';
import { NoteField } from './note-field';
import { RepairRow, StaffAction } from './repair';

export function ClueRepairs({ game }: { game: GameView }) {
  if (game.clues.length === 0)
    return <EmptyState title={t('repairs.noClues')}>{t('repairs.noCluesText')}</EmptyState>;
  return (
    <ul className="plain-list">
      {game.clues.toReversed().map((clue) => (
        <RepairRow
          key={clue.turn}
          title={<bdi>{`${clueWord(clue)} ${countText(clue.count)}`}</bdi>}
          text={t('repairs.clueOf', { team: nameOf(game, clue.team), turn: clue.turn })}
        >
          {clue.hidden ? (
            <StaffAction
              label={t('repairs.restoreClue.label')}
              heading={t('repairs.restoreClue.title', { turn: clue.turn })}
              effect={t('repairs.restoreClue.effect')}
              done={t('repairs.restoreClue.done')}
              perform={(value) =>
                sendCommand(game.id, {
                  type: 'restore-clue',
                  clue: clue.turn,
                  note: value('note') || undefined,
                })
              }
            >
              <NoteField />
            </StaffAction>
          ) : (
            <StaffAction
              label={t('repairs.hideClue')}
              heading={t('repairs.hideClueTitle', { word: clue.word })}
              effect={t('repairs.hideClueEffect')}
              done={t('repairs.clueHidden')}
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

export function NoteRepairs({ sheet }: { sheet: RepairSheet }) {
  if (sheet.notes.length === 0)
    return <EmptyState title={t('repairs.noNotes')}>{t('repairs.noNotesText')}</EmptyState>;
  return (
    <ul className="plain-list">
      {sheet.notes.toReversed().map(({ id, kind, at, by, note, noteHidden }) => {
        const when = { kind: t(`repairs.noteKind.${kind}`), time: <LocalTime at={at} format="time" /> };
        return (
          <RepairRow
            key={id}
            title={noteHidden ? <HiddenNote /> : <bdi>{note}</bdi>}
            text={by ? rich('repairs.noteBy', { ...when, name: by.name }) : rich('repairs.noteAt', when)}
          >
            <HideNote id={id} hidden={noteHidden} />
          </RepairRow>
        );
      })}
    </ul>
  );
}

export function ChatRepairs({ game, sheet }: { game: GameView; sheet: RepairSheet }) {
  async function changeLine(change: 'hide' | 'restore', line: string, note: string) {
    await request(`POST /games/:id/chat/:line/${change}`, {
      params: { id: game.id, line },
      body: { note: note || undefined },
    });
    await reload('GET /games/:id', { params: { id: game.id } });
  }
  if (sheet.chat.length === 0)
    return <EmptyState title={t('repairs.noChat')}>{t('repairs.noChatText')}</EmptyState>;
  return (
    <ul className="plain-list">
      {sheet.chat.toReversed().map(({ id, at, author, team, channel, text, hidden }) => (
        <RepairRow
          key={id}
          title={<bdi>{hidden ? t('repairs.hiddenText') : text}</bdi>}
          text={rich(channel === 'team' && team ? 'repairs.toTeam' : 'repairs.toTable', {
            author: author.name,
            team: team ? nameOf(game, team) : '',
            time: <LocalTime at={at} format="time" />,
          })}
        >
          {hidden ? (
            <StaffAction
              label={t('repairs.restoreLine.label')}
              heading={t('repairs.restoreLine.title')}
              effect={t('repairs.restoreLine.effect')}
              done={t('repairs.restoreLine.done')}
              perform={(value) => changeLine('restore', id, value('note'))}
            >
              <NoteField />
            </StaffAction>
          ) : (
            <StaffAction
              label={t('repairs.hideLine')}
              heading={t('repairs.hideLineTitle')}
              effect={rich('repairs.hideLineEffect', { line: <q dir="auto">{text}</q> })}
              done={t('repairs.lineHidden')}
              danger
              perform={(value) => changeLine('hide', id, value('note'))}
            >
              <NoteField />
            </StaffAction>
          )}
        </RepairRow>
      ))}
    </ul>
  );
}
