import { type GameView } from '@tradecraft/contracts';
import { useState } from 'react';
import { useRoute } from '../../../api';
import { render, t } from '../../../i18n';
import { Badge, Row, Stack, Tabs } from '../../../ui';
import { ChatPanel, useChat } from '../chat';
import { DutyLine } from '../duty';
import { Roster } from '../roster';
import { useGameSlots } from '../slots';
import type { Presence } from '../use-presence';
import { packName } from '../wording';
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
  const match = useRoute(
    'GET /tournaments/:id/matches/:match',
    fixture ? { params: { id: fixture.tournament, match: Number(fixture.match) } } : null,
  );
  const facts = [
    fixture ? render(fixture.titleMessage) : t(`term.mode.${game.mode}.name`),
    game.preset ? t('play.panels.preset') : packName(game),
    game.imported && t('play.panels.imported'),
    presence?.spectators && t('play.panels.spectators', { count: presence.spectators }),
  ];
  return (
    <Stack gap={3}>
      <Roster game={game} presence={presence} />
      <DutyLine game={game} />
      <Row className={styles.facts}>
        {[...new Set(facts.filter(Boolean))].join(' · ')}
        {match.data?.voiceLink && (
          <a href={match.data.voiceLink} target="_blank" rel="noreferrer">
            {t('play.panels.voice')}
          </a>
        )}
      </Row>
    </Stack>
  );
}

/** Players, clues and chat: beside the board on a desk, in tabs under it on a phone. */
export function SidePanels({ game, presence, hideKey, wide }: SidePanelsProps) {
  const { Story } = useGameSlots();
  const story = game.result && game.clues.length > 0 && <Story game={game} />;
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
        <section className={styles.players} aria-label={t('play.panels.players')}>
          {panels.players}
        </section>
        <div className={styles.notes} data-story={Boolean(story) || undefined}>
          {story && <div className={styles.story}>{story}</div>}
          <section>
            <h2 className="stamp muted">{t('play.panels.clues')}</h2>
            {panels.clues}
          </section>
          <section>
            <h2 className="stamp muted">{t('games.chat.title')}</h2>
            {panels.chat}
          </section>
        </div>
      </>
    );
  }

  const tabs = [
    { value: 'clues', label: t('play.panels.clues') },
    {
      value: 'chat',
      label: (
        <>
          {t('games.chat.title')}{' '}
          {unread > 0 && <Badge tone="brass">{t('play.panels.unread', { count: unread })}</Badge>}
        </>
      ),
    },
    { value: 'players', label: t('play.panels.players') },
  ] as const;
  return (
    <>
      {story && <div className={styles.story}>{story}</div>}
      <Tabs label={t('play.panels.label')} className={styles.tabs} tabs={tabs} value={tab} onChange={setTab}>
        {panels[tab]}
      </Tabs>
    </>
  );
}
