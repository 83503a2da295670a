import { type GameView, isCorrespondence } from '@tradecraft/contracts';
import { Shuffle } from 'lucide-react';
import { rich, t } from '../../../i18n';
import { formatDuration, Link, Notice, Page, Panel, Row, Section, Stack } from '../../../ui';
import { ChatPanel, useChat } from '../chat';
import { CommandButton } from '../command-button';
import { Roster } from '../roster';
import { emptyPlaces, useIsHost, useMySeat } from '../seats';
import { useGameSlots } from '../slots';
import { TvButton } from '../tv-button';
import type { Presence } from '../use-presence';
import { useTable } from '../use-table';
import { placeName } from '../wording';
import { Invite } from './invite';
import styles from './lobby.module.css';
import { ModeSuggestions } from './mode-suggestions';
import { Settings } from './settings';

export function Lobby({ game, presence }: { game: GameView; presence: Presence | null }) {
  const { FillWithBots, StaffTools } = useGameSlots();
  const isHost = useIsHost(game);
  const { barred } = useTable();
  const seat = useMySeat(game);
  const chat = useChat(game);

  const mayArrange = seat !== undefined || isHost;
  const mayStart =
    mayArrange && (seat !== undefined || game.seats.every(({ bot, role }) => bot ?? role === 'moderator'));
  const missing = emptyPlaces(game).map((place) => placeName(game, place));

  return (
    <Page
      eyebrow={game.preset ? t('lobby.presetEyebrow') : t('lobby.eyebrow')}
      title={t(`term.mode.${game.mode}.name`)}
      lead={t(`term.mode.${game.mode}.summary`)}
      actions={
        <>
          <TvButton />
          <StaffTools game={game} />
        </>
      }
    >
      <div className={styles.lobby}>
        <Stack>
          {barred && <Notice>{t(`games.door.barred.${barred}`)}</Notice>}
          {isCorrespondence(game.rules) && (
            <Notice tone="neutral">
              {t('correspondence.inLobby', { time: formatDuration(game.rules.clueSeconds * 1000) })}
            </Notice>
          )}
          {!mayArrange && !barred && (
            <p>{rich('lobby.welcome', { link: (content) => <Link href="/how-to-play">{content}</Link> })}</p>
          )}
          <Roster game={game} presence={presence} />
          <p className="muted" role="status">
            {missing.length > 0 ? t('lobby.missing', { places: missing }) : t('lobby.ready')}
            {presence && presence.spectators > 0 && ` ${t('lobby.unseated', { count: presence.spectators })}`}
          </p>
          {mayArrange && (
            <Row>
              <CommandButton
                game={game}
                order={{ type: 'start' }}
                variant="primary"
                disabled={missing.length > 0 || !mayStart}
              >
                {t('lobby.start')}
              </CommandButton>
              <FillWithBots game={game} />
              <CommandButton
                game={game}
                order={{ type: 'shuffle-teams' }}
                icon={<Shuffle />}
                disabled={game.seats.length < 2}
              >
                {t('lobby.shuffle')}
              </CommandButton>
              {seat && (
                <CommandButton game={game} order={{ type: 'leave-seat' }} variant="quiet">
                  {t('games.leaveSeat')}
                </CommandButton>
              )}
            </Row>
          )}
          {mayArrange && <ModeSuggestions game={game} spectators={presence?.spectators ?? 0} />}
        </Stack>
        <Stack gap={5} className={styles.side}>
          <Invite game={game} />
          <Panel gap={3}>
            <h2>{t('games.chat.title')}</h2>
            <ChatPanel game={game} chat={chat} />
          </Panel>
        </Stack>
        <Section
          title={t('lobby.settings.title')}
          lead={mayArrange ? undefined : t('lobby.settings.needSeat')}
        >
          <Settings game={game} disabled={!mayArrange} />
        </Section>
      </div>
    </Page>
  );
}
