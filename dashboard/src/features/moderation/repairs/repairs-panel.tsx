import { useState } from 'react';
import { useGame, useRoute } from '../../../api';
import { t } from '../../../i18n';
import { Loaded, Tabs } from '../../../ui';
import { GameRepairs } from './game-repairs';
import { PeopleRepairs } from './people-repairs';
import { ChatRepairs, ClueRepairs, NoteRepairs } from './text-repairs';

const PARTS = {
  game: GameRepairs,
  people: PeopleRepairs,
  clues: ClueRepairs,
  chat: ChatRepairs,
  notes: NoteRepairs,
};
const TABS = ['game', 'people', 'clues', 'chat', 'notes'] as const;

export function RepairsPanel({ id }: { id: string }) {
  const view = useGame(id);
  const repairs = useRoute('GET /games/:id/repairs', { params: { id } }, `chat:${id}`);
  const [tab, setTab] = useState<keyof typeof PARTS>('game');
  const Part = PARTS[tab];
  return (
    <Loaded query={repairs}>
      {(sheet) => (
        <Tabs
          label={t('repairs.tabs')}
          tabs={TABS.map((value) => ({ value, label: t(`repairs.tab.${value}`) }))}
          value={tab}
          onChange={setTab}
        >
          <Loaded query={view}>{(game) => <Part game={game} sheet={sheet} />}</Loaded>
        </Tabs>
      )}
    </Loaded>
  );
}
