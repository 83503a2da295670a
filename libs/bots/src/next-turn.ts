import type { GameView } from '@tradecraft/contracts';
import { audienceOf, viewOf, type GameState } from '@tradecraft/rules';
import { dutyOf, type Duty } from './duty';

/** A bot moves this long before its clock runs out, whoever it was waiting for. */
const MARGIN_MS = 3000;

export interface BotTurn {
  person: string;
  task: Duty['task'];
  dueAt: number;
}

interface Options {
  /** Without the pauses that are only there for people to follow. */
  hurry?: boolean;
  /** Whom bots play for, if not the seats that are marked as bots. */
  isBot?: (seat: { person: string; bot?: true }) => boolean;
}

/** What the person in that seat would be sent, less the names. Nothing else of a game reaches a bot. */
export const seatView = (state: GameState, person: string): GameView =>
  viewOf(state, audienceOf(state, { id: person }), () => '');

/** The bot whose pause ends first, if the game is waiting for one. */
export function nextBotTurn(
  state: GameState,
  { hurry = false, isBot = ({ bot }) => bot === true }: Options = {},
): BotTurn | undefined {
  const { seats, status, updatedAt } = state.game;
  if (status !== 'playing') return undefined;

  const turns = seats.filter(isBot).flatMap(({ person }) => {
    const view = seatView(state, person);
    const duty = dutyOf(view, person, isBot);
    if (!duty) return [];
    const rested = updatedAt + (hurry && !duty.yields ? 0 : duty.pause);
    const inTime = Math.min(rested, (view.turn?.deadline ?? Infinity) - MARGIN_MS);
    const allowedFrom = (duty.task === 'guess' ? view.turn?.guessFrom : undefined) ?? 0;
    return [{ person, task: duty.task, pause: duty.pause, dueAt: Math.max(inTime, allowedFrom) }];
  });
  const [first] = turns.sort((one, other) => one.dueAt - other.dueAt || one.pause - other.pause);
  return first && { person: first.person, task: first.task, dueAt: first.dueAt };
}
