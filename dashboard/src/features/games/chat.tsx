import { type Chat, type ChatChannel, type GameView, LIMITS, type NewChatLine } from '@tradecraft/contracts';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { SendHorizontal } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { api, refresh, useTopic, uuid } from '../../api';
import { Button, Emblem, Field, Loaded, Segmented, useAction } from '../../ui';
import styles from './chat.module.css';
import { useMySeat } from './seats';

const CHANNEL_NAMES: Record<ChatChannel, string> = { team: 'My team', table: 'Everyone' };

export function useChat(game: GameView) {
  const path = `/games/${game.id}/chat`;
  const seat = useMySeat(game);
  // What one may read and write follows from the seat and from whether the game is running.
  const rights = [game.status, seat?.team, seat?.role].join();
  useTopic(`chat:${game.id}`, [path]);
  return useQuery({
    queryKey: [path, rights],
    queryFn: () => api.get<Chat>(path),
    placeholderData: keepPreviousData,
  });
}

function Lines({ lines }: Pick<Chat, 'lines'>) {
  const log = useRef<HTMLDivElement>(null);
  const latest = lines.at(-1)?.id;
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [latest]);

  return (
    <div ref={log} className={styles.log} role="log" aria-label="Messages" tabIndex={0}>
      {lines.length === 0 && <p className="muted">No messages yet.</p>}
      {lines.map(({ id, author, team, channel, text, hidden }) => (
        <p key={id}>
          <b className={styles.author} data-tone={team ?? 'neutral'}>
            {team && <Emblem of={team} />} <bdi>{author.name}</bdi>
          </b>
          {channel === 'team' && <span className="muted"> (team)</span>}{' '}
          {hidden ? <i className="muted">Hidden by a moderator</i> : <bdi>{text}</bdi>}
        </p>
      ))}
    </div>
  );
}

function Composer({ game, channels }: { game: GameView; channels: ChatChannel[] }) {
  const [chosen, setChosen] = useState<ChatChannel>(game.status === 'playing' ? 'team' : 'table');
  // The id lasts as long as the text, so sending it again after a lost answer adds nothing.
  const [draft, setDraft] = useState({ id: '', text: '' });
  const { run, busy } = useAction(async (line: NewChatLine) => {
    await api.post(`/games/${game.id}/chat`, line);
    setDraft((now) => (now.id === line.id ? { id: '', text: '' } : now));
    await refresh(`/games/${game.id}/chat`);
  });
  const seat = useMySeat(game);

  const channel = channels.includes(chosen) ? chosen : channels[0];
  if (!channel)
    return (
      <p className={`muted ${styles.closed}`}>
        {seat ? 'Your seat stays silent until the game ends.' : 'Take a seat to join in.'}
      </p>
    );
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
          label="Send to"
          hideLabel
          options={channels.map((value) => ({ value, label: CHANNEL_NAMES[value] }))}
          value={channel}
          onChange={setChosen}
        />
      )}
      <Field
        label="Message"
        hideLabel
        placeholder={`To ${CHANNEL_NAMES[channel].toLowerCase()}`}
        value={draft.text}
        onChange={(event) => setDraft({ id: uuid(), text: event.target.value })}
        maxLength={LIMITS.chatLineLength}
        autoComplete="off"
        enterKeyHint="send"
        dir="auto"
      />
      <Button type="submit" busy={busy} icon={<SendHorizontal />} aria-label="Send" />
    </form>
  );
}

export function ChatPanel({ game, chat }: { game: GameView; chat: ReturnType<typeof useChat> }) {
  return (
    <div className={styles.chat}>
      <Loaded query={chat}>
        {({ lines, channels }) => (
          <>
            <Lines lines={lines} />
            <Composer key={game.status} game={game} channels={channels} />
          </>
        )}
      </Loaded>
    </div>
  );
}
