import { BoardsQuery, NewNight, NightCode, NightCommand, RoomQuery } from '../nights/requests';
import { MyNights, NightBoards, NightDesk, NightDoor, NightRoom, NightView } from '../nights/views';
import type { RouteGroup } from './route';

export const nights = {
  'POST /nights': {
    access: 'person',
    summary: 'Host a games night',
    description: 'It founds a public league with one tournament, and the caller is its organiser.',
    body: NewNight,
    answer: NightView,
  },
  'GET /me/nights': {
    access: 'person',
    summary: 'The nights of the last day that the caller hosts or has joined, and that are not over',
    answer: MyNights,
  },
  'GET /night-codes/:code': {
    access: 'anyone',
    summary: 'The night that a short code leads to',
    params: { code: NightCode },
    answer: NightDoor,
  },
  'POST /night-codes/:code/people': {
    access: 'person',
    summary: 'Join a night, or come back to it',
    params: { code: NightCode },
    answer: NightView,
  },
  'GET /nights/:id': {
    access: 'anyone',
    summary: "A night, with the caller's table, role and place",
    description: 'Topic: `night:ID`.',
    answer: NightView,
    tagged: true,
  },
  'GET /nights/:id/room': {
    access: 'anyone',
    summary: "A night's people, a round's tables and the standings",
    description: 'Topics: `night-room:ID` and `tournament:ID`.',
    query: RoomQuery,
    answer: NightRoom,
    tagged: true,
  },
  'GET /nights/:id/boards': {
    access: 'anyone',
    summary: 'Four of the games in play, as a spectator sees them',
    description: 'Topic: `tables:ID`.',
    query: BoardsQuery,
    answer: NightBoards,
    tagged: true,
  },
  'GET /nights/:id/desk': {
    access: 'person',
    summary: "The host's next step, the draft, wishes and calls",
    description: 'For the host. Topics: `night-room:ID` and `tournament:ID`.',
    answer: NightDesk,
    tagged: true,
  },
  'POST /nights/:id/commands': {
    access: 'person',
    summary: 'Act at a night',
    description: "Commands are the host's, bar those marked for a player.",
    body: NightCommand,
    answer: NightView,
  },
} as const satisfies RouteGroup;
