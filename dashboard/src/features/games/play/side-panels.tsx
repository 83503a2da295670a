import { type GameView, type MatchDetail, MODE_INFO } from '@tradecraft/contracts';
import { useState } from 'react';
import { useApi } from '../../../api';
import { Badge, plural, Row, Stack, Tabs } from '../../../ui';
import { ChatPanel, useChat } from '../chat';
import { Roster } from '../roster';
import type { Presence } from '../use-presence';
import { ClueHistory } from './clue-history';
import styles from './play-screen.module.css';

interface SidePanelsProps {
  game: GameView;
  presence: Presence | null;
  hideKey: boolean;
  wide: boolean;
}

function Players({ game, presence }: Pick<SidePanelsProps, 'game' | 'presence'>) {
  const { fixture } = game;
  // The link is not part of the game's view, which spectators get too.
  const match = useApi<MatchDetail>(
    fixture ? `/tournaments/${fixture.tournament}/matches/${fixture.match}` : null,
  );
  const facts = [
    game.fixture?.title ?? MODE_INFO[game.mode].name,
    game.preset ? 'preset board' : game.pack.name,
    game.imported && 'imported',
    presence?.spectators && plural(presence.spectators, 'spectator'),
  ];
  return (
    <Stack gap={3}>
      <Roster game={game} presence={presence} />
      <Row className={styles.facts}>
        {[...new Set(facts.filter(Boolean))].join(' · ')}
        {match.data?.voiceLink && (
          <a href={match.data.voiceLink} target="_blank" rel="noreferrer">
            Voice room
          </a>
        )}
      </Row>
    </Stack>
  );
}

/** Players, clues and chat: beside the board on a desk, in tabs under it on a phone. */
export function SidePanels({ game, presence, hideKey, wide }: SidePanelsProps) {
  const chat = useChat(game);
  const [tab, setTab] = useState<'clues' | 'chat' | 'players'>('clues');
  const [lastRead, setLastRead] = useState<string>();
  const lines = chat.data?.lines ?? [];
  if ((wide || tab === 'chat') && lastRead !== lines.at(-1)?.id) setLastRead(lines.at(-1)?.id);
  const unread = lines.length - 1 - lines.findIndex(({ id }) => id === lastRead);

  const panels = {
    players: <Players game={game} presence={presence} />,
    clues: <ClueHistory game={game} hideKey={hideKey} />,
    chat: <ChatPanel game={game} chat={chat} />,
  };

  if (wide) {
    return (
      <>
        <section className={styles.players} aria-label="Players">
          {panels.players}
        </section>
        <div className={styles.notes}>
          <section>
            <h2 className="stamp muted">Clues</h2>
            {panels.clues}
          </section>
          <section>
            <h2 className="stamp muted">Chat</h2>
            {panels.chat}
          </section>
        </div>
      </>
    );
  }

  const tabs = [
    { value: 'clues', label: 'Clues' },
    { value: 'chat', label: <>Chat {unread > 0 && <Badge tone="brass">{unread} new</Badge>}</> },
    { value: 'players', label: 'Players' },
  ] as const;
  return (
    <Tabs label="About this game" className={styles.tabs} tabs={tabs} value={tab} onChange={setTab}>
      {panels[tab]}
    </Tabs>
  );
}
