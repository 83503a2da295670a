import type { RepairSheet } from '@tradecraft/contracts';
import { useState } from 'react';
import { useApi, useGame, useTopic } from '../../../api';
import { Loaded, Tabs } from '../../../ui';
import { GameRepairs } from './game-repairs';
import { PeopleRepairs } from './people-repairs';
import { ChatRepairs, ClueRepairs } from './text-repairs';

const PARTS = { game: GameRepairs, people: PeopleRepairs, clues: ClueRepairs, chat: ChatRepairs };
const TABS = [
  { value: 'game', label: 'Game' },
  { value: 'people', label: 'People' },
  { value: 'clues', label: 'Clues' },
  { value: 'chat', label: 'Chat' },
] as const;

export function RepairsPanel({ id }: { id: string }) {
  const path = `/games/${id}/repairs`;
  const view = useGame(id);
  const repairs = useApi<RepairSheet>(path);
  useTopic(`chat:${id}`, [path]);
  const [tab, setTab] = useState<keyof typeof PARTS>('game');
  const Part = PARTS[tab];
  return (
    <Loaded query={repairs}>
      {(sheet) => (
        <Tabs label="What to repair" tabs={TABS} value={tab} onChange={setTab}>
          <Loaded query={view}>{(game) => <Part game={game} sheet={sheet} />}</Loaded>
        </Tabs>
      )}
    </Loaded>
  );
}
