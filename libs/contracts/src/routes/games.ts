import { pageOf } from '../common';
import { Chat, NewChatLine } from '../games/chat';
import { GameCommand } from '../games/commands';
import { GameRecord, Replay } from '../games/replay';
import { ClueCheck, GameListQuery, GameQuery, GameSummary, MyTurns, NewGame } from '../games/requests';
import { AppealWindow, GameView, Judgement } from '../games/view';
import type { RouteGroup } from './route';

export const games = {
  'GET /games/:id/chat': {
    access: 'anyone',
    summary: 'The chat lines that the caller may read',
    description: 'Topic: `chat:GAME`.',
    answer: Chat,
  },
  'POST /games/:id/chat': {
    access: 'person',
    summary: 'Write to your team or to the table',
    body: NewChatLine,
    answer: Chat,
  },
  'POST /games': {
    access: 'person',
    summary: 'Open a casual game',
    body: NewGame,
    answer: GameView,
  },
  'GET /me/turns': {
    access: 'person',
    summary: 'The games that are waiting for you, the soonest deadline first',
    description:
      'At most 100. A game with no clock is left out after a week with no move. Topic: `my-games`.',
    answer: MyTurns,
  },
  'GET /games': {
    access: 'anyone',
    summary: "Casual games being played now, or the caller's own games",
    description: 'Topic: `games`.',
    query: GameListQuery,
    answer: pageOf(GameSummary),
  },
  'GET /games/:id': {
    access: 'anyone',
    summary: "The caller's view of a game, now or at an earlier version",
    query: GameQuery,
    answer: GameView,
  },
  'POST /games/:id/commands': {
    access: 'person',
    summary: 'Send a command. The same commandId again succeeds and changes nothing',
    body: GameCommand,
    answer: GameView,
    // A move that succeeds is in the event log, and on the socket it gets no line either.
    routine: 'on-success',
  },
  'POST /games/:id/clue-checks': {
    access: 'person',
    summary: "Ask the referee privately about a clue that you haven't given yet",
    body: ClueCheck,
    answer: Judgement,
  },
  'GET /games/:id/replay': {
    access: 'anyone',
    summary: 'Every move so far, each with the view after it',
    answer: Replay,
  },
  'GET /games/:id/appeal-window': {
    access: 'anyone',
    summary: 'Until when a finished game can be appealed',
    description: 'An outage moves it, and a decision on the result opens it anew.',
    answer: AppealWindow,
  },
  'GET /games/:id/record': {
    access: 'anyone',
    summary: 'A finished game: its deal, moves and result',
    answer: GameRecord,
  },
} as const satisfies RouteGroup;
