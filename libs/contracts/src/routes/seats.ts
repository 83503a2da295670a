import { Attendance, TableView } from '../games/door';
import { Link } from '../people';
import type { RouteGroup } from './route';

export const seats = {
  'GET /games/:id/table': {
    access: 'person',
    summary: "A casual game's invitation, and who is gone from it",
    description: 'Both are empty for someone who has never sat at this table. Topic: `table:GAME`.',
    answer: TableView,
  },
  'POST /games/:id/presence': {
    access: 'person',
    summary: 'Count as connected to a game for ten seconds, while you have no socket',
    answer: Attendance,
  },
  'POST /games/:id/device-links': {
    access: 'person',
    summary: 'Make a single-use link to continue this game on another device',
    answer: Link,
  },
} as const satisfies RouteGroup;
