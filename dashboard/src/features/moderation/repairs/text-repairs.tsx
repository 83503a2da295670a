import type { GameView, RepairSheet } from '@tradecraft/contracts';
import { reload, request, sendCommand } from '../../../api';
import { t, rich } from '../../../i18n';
import { EmptyState, LocalTime, nameOf } from '../../../ui';
import { clueWord, countText } from '../../games/wording';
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
          {!clue.hidden && (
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

export function ChatRepairs({ game, sheet }: { game: GameView; sheet: RepairSheet }) {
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
          {!hidden && (
            <StaffAction
              label={t('repairs.hideLine')}
              heading={t('repairs.hideLineTitle')}
              effect={rich('repairs.hideLineEffect', { line: <q dir="auto">{text}</q> })}
              done={t('repairs.lineHidden')}
              danger
              perform={async (value) => {
                await request('POST /games/:id/chat/:line/hide', {
                  params: { id: game.id, line: id },
                  body: { note: value('note') || undefined },
                });
                await reload('GET /games/:id', { params: { id: game.id } });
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
