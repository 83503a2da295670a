import { type ClientMessage, type Me, rewordWith, type ServerMessage } from '@tradecraft/contracts';
import ReconnectingWebSocket from 'partysocket/ws';
import { lang, language, render } from '../i18n';
import { API_ROOT, withSearch } from './address';
import { isTransient } from './api-error';
import { setServerTime } from './clock';
import { queryClient } from './query-client';
import { createStore } from './store';

/** A view is made once for all who share it, in English. */
const inOwnLanguage = language === 'en' ? undefined : rewordWith(render);

const PING_EVERY_MS = 10_000;
const SILENCE_MS = 6000;

export const connection = createStore<'connecting' | 'online' | 'offline'>('connecting');

/** Whether HTTP has answered since the socket dropped. Firefox can hold a new socket back for a minute after an outage. */
export const answering = createStore(false);

const listeners = new Set<(message: ServerMessage) => void>();
/** What to ask for on every new connection, and how many parts of the page want it. */
const interests = new Map<string, { message: ClientMessage; holders: number }>();
let socket: ReconnectingWebSocket | undefined;
let silence: ReturnType<typeof setTimeout> | undefined;

/** Dropped when there is no connection. What must arrive goes by `sendCommand`. */
export function send(message: ClientMessage) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function heard() {
  clearTimeout(silence);
  silence = undefined;
}

export function restartSocket() {
  if (!socket) return;
  socket.reconnect();
  connection.set('connecting');
}

/** A dead connection can look open for minutes, so silence after a ping counts as a drop. */
function probe() {
  if (socket?.readyState !== WebSocket.OPEN) return;
  send({ type: 'ping' });
  silence ??= setTimeout(drop, SILENCE_MS);
}

function drop() {
  heard();
  socket?.reconnect();
  connection.set('offline');
}

function receive({ data }: MessageEvent) {
  heard();
  const message = JSON.parse(String(data), inOwnLanguage) as ServerMessage;
  if (message.type === 'hello' || message.type === 'pong') setServerTime(message.now);
  if (message.type === 'hello') {
    for (const interest of interests.values()) send(interest.message);
    connection.set('online');
    answering.set(false);
    // The session may have ended, or changed in another tab.
    const me = queryClient.getQueryData<Me>(['/me']);
    if (me && me.person?.id !== message.person?.id) void queryClient.invalidateQueries();
  }
  for (const listener of listeners) listener(message);
}

function open() {
  const opened = new ReconnectingWebSocket(
    withSearch(`${location.origin.replace(/^http/, 'ws')}${API_ROOT}/live`, { lang }),
    null,
    {
      minReconnectionDelay: 400 + Math.random() * 600,
      maxReconnectionDelay: 4000,
      connectionTimeout: 8000,
    },
  );
  opened.addEventListener('message', receive);
  opened.addEventListener('close', () => {
    heard();
    connection.set('offline');
  });
  queryClient.getQueryCache().subscribe((event) => {
    if (event.type !== 'updated' || connection.get() === 'online') return;
    const { action } = event;
    if (action.type === 'success' && !action.manual) answering.set(true);
    if (action.type === 'failed' || action.type === 'error') answering.set(!isTransient(action.error));
  });
  setInterval(probe, PING_EVERY_MS);
  document.addEventListener('visibilitychange', probe);
  addEventListener('offline', drop);
  addEventListener('online', () => connection.get() === 'offline' && drop());
  return opened;
}

/** Hears every message until the returned function is called. */
export function hear(listener: (message: ServerMessage) => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Holds an interest across reconnections, and hears every message, until the returned function is called. */
export function follow(
  start: ClientMessage,
  stop: ClientMessage,
  listener: (message: ServerMessage) => void,
) {
  socket ??= open();
  const key = JSON.stringify(start);
  const interest = interests.get(key) ?? { message: start, holders: 0 };
  interests.set(key, interest);
  interest.holders += 1;
  listeners.add(listener);
  if (connection.get() === 'online') send(start);
  return () => {
    listeners.delete(listener);
    interest.holders -= 1;
    if (interest.holders > 0) return;
    interests.delete(key);
    send(stop);
  };
}

/** Calls `poll` at that interval whenever there is no socket, until the returned function is called. */
export function pollWithoutSocket(milliseconds: number, poll: () => void) {
  const timer = setInterval(() => connection.get() !== 'online' && poll(), milliseconds);
  return () => clearInterval(timer);
}
