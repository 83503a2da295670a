import { type Chat, type ChatChannel, type GameView, LIMITS, type NewChatLine } from '@tradecraft/contracts';

import { SendHorizontal } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { reload, request, useRoute, uuid } from '../../api';
import { t } from '../../i18n';
import { Button, Emblem, Field, Loaded, Segmented, useAction } from '../../ui';
import styles from './chat.module.css';
import { ReportLine } from './report';
import { useMySeat } from './seats';
import { useTable } from './use-table';

export function useChat(game: GameView) {
  const { id } = game;
  const seat = useMySeat(game);
  // What one may read and write follows from the seat and from whether the game is running.
  const rights = [game.status, seat?.team, seat?.role, game.removed?.length].join();
  const readWith = useRef(rights);
  useEffect(() => {
    if (readWith.current !== rights) void reload('GET /games/:id/chat', { params: { id } });
    readWith.current = rights;
  }, [id, rights]);
  return useRoute('GET /games/:id/chat', { params: { id } }, `chat:${id}`);
}

function Lines({ game, lines }: Pick<Chat, 'lines'> & { game: GameView }) {
  const log = useRef<HTMLDivElement>(null);
  const latest = lines.at(-1)?.id;
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [latest]);

  return (
    <div ref={log} className={styles.log} role="log" aria-label={t('games.chat.messages')} tabIndex={0}>
      {lines.length === 0 && <p className="muted">{t('games.chat.empty')}</p>}
      {lines.map((line) => (
        <div key={line.id} className={styles.line}>
          <p>
            <b className={styles.author} data-tone={line.team ?? 'neutral'}>
              {line.team && <Emblem of={line.team} />} <bdi>{line.author.name}</bdi>
            </b>
            {line.channel === 'team' && <span className="muted"> {t('games.chat.teamOnly')}</span>}{' '}
            {line.hidden ? <i className="muted">{t('games.chat.hidden')}</i> : <bdi>{line.text}</bdi>}
          </p>
          <ReportLine game={game} line={line} />
        </div>
      ))}
    </div>
  );
}

function Composer({ game, channels }: { game: GameView; channels: ChatChannel[] }) {
  const seat = useMySeat(game);
  const hasTeammate = game.seats.some((other) => other !== seat && other.team === seat?.team && !other.bot);
  const [chosen, setChosen] = useState<ChatChannel>();
  // The id lasts as long as the text, so sending it again after a lost answer adds nothing.
  const [draft, setDraft] = useState({ id: '', text: '' });
  const { run, busy } = useAction(async (line: NewChatLine) => {
    const params = { id: game.id };
    await request('POST /games/:id/chat', { params, body: line });
    setDraft((now) => (now.id === line.id ? { id: '', text: '' } : now));
    await reload('GET /games/:id/chat', { params });
  });
  const { barred } = useTable();

  const wanted = chosen ?? (game.status === 'playing' && hasTeammate ? 'team' : 'table');
  const channel = channels.includes(wanted) ? wanted : channels[0];
  const reachesNobody = channel === 'team' && !hasTeammate;
  if (!channel || (reachesNobody && channels.length === 1)) {
    const unseated = barred ? t(`games.chat.barred.${barred}`) : t('games.chat.noSeat');
    const silenced = seat ? t('games.chat.silent', { role: seat.role }) : unseated;
    return <p className={`muted ${styles.closed}`}>{channel ? t('games.chat.aloneOnSide') : silenced}</p>;
  }
  return (
    <form
      className={styles.composer}
      onSubmit={(event) => {
        event.preventDefault();
        if (draft.text.trim()) run({ ...draft, channel });
      }}
    >
      {channels.length > 1 && (
        <Segmented
          label={t('games.chat.sendTo')}
          hideLabel
          options={channels.map((value) => ({ value, label: t(`games.chat.channel.${value}`) }))}
          value={channel}
          onChange={setChosen}
        />
      )}
      {reachesNobody && <p className={`muted ${styles.warning}`}>{t('games.chat.noTeammate')}</p>}
      <Field
        label={t('games.chat.message')}
        hideLabel
        placeholder={t(`games.chat.placeholder.${channel}`)}
        value={draft.text}
        onChange={(event) => setDraft({ id: uuid(), text: event.target.value })}
        maxLength={LIMITS.chatLineLength}
        autoComplete="off"
        enterKeyHint="send"
        dir="auto"
      />
      <Button type="submit" busy={busy} icon={<SendHorizontal />} aria-label={t('games.chat.send')} />
    </form>
  );
}

export function ChatPanel({ game, chat }: { game: GameView; chat: ReturnType<typeof useChat> }) {
  return (
    <div className={styles.chat}>
      <Loaded query={chat}>
        {({ lines, channels }) => (
          <>
            <Lines game={game} lines={lines} />
            <Composer key={game.status} game={game} channels={channels} />
          </>
        )}
      </Loaded>
    </div>
  );
}
