import { HOUR_MS, type Message, message, missedClues, PROVISIONAL_HOURS } from '@tradecraft/contracts';
import type { Game, GameState } from '@tradecraft/rules';
import type { Notice } from '../../platform/notifier';
import { reviewPath } from '../cases/case-summary';

export const CALL_KINDS = ['challenge', 'held-clue', 'appeal', 'missed'] as const;
export type CallKind = (typeof CALL_KINDS)[number];

/** One case that staff are called to. `id` is the case's, or the game's for its missed cases. */
export interface Call {
  id: string;
  game: string;
  kind: CallKind;
  openedAt: number;
}

interface Summons extends Pick<Notice, 'type' | 'text' | 'path' | 'expiresAt'> {
  /** How long each circle of staff has before the next is called too. */
  patience: number;
  /** Someone has it in hand. */
  isTaken: boolean;
}

/** A quarter each, so that the last of three circles still has half of the time. */
const shareOf = (milliseconds: number) => Math.min(milliseconds / 4, HOUR_MS);

/** Staff are told of a casual game only when it is appealed. */
export function matchLabel({ fixture, mode }: Game): Message {
  if (!fixture) return message('notice.soloGame', { mode: message(`term.mode.${mode}.name`) });
  const { red, blue } = fixture.squads;
  return fixture.night ? fixture.title : message('term.versus', { home: red.name, away: blue.name });
}

export function isWaiting({ game, secrets }: GameState, kind: CallKind): boolean {
  switch (kind) {
    case 'challenge':
      return game.case !== undefined;
    case 'held-clue':
      return secrets.question?.held === true;
    case 'appeal':
      return game.appeals.some(({ outcome }) => !outcome);
    case 'missed':
      return game.status === 'finished' && missedClues(game).length > 0;
  }
}

/** What to tell staff of a case, or nothing once it is over. No text has a clue, which may be a private one. */
export function summonsTo({ id, kind, openedAt }: Call, state: GameState): Summons | undefined {
  if (!isWaiting(state, kind)) return undefined;
  const { game, secrets } = state;
  const label = { game: matchLabel(game) };
  const atDesk = { type: 'case-opened', path: `/desk?case=${id}`, isTaken: !!secrets.claimedBy } as const;
  switch (kind) {
    case 'challenge': {
      if (game.case?.openedAt !== openedAt) return undefined;
      const rule = message(`term.clueRule.${game.case.rule}.title`);
      const text = message('notice.challenge', { ...label, rule });
      const isTaken = atDesk.isTaken || !!game.case.attended;
      return { ...atDesk, text, isTaken, patience: shareOf(game.rules.caseSeconds * 1000) };
    }
    case 'held-clue': {
      const expiresAt = secrets.question?.deadline ?? openedAt;
      const text = message('notice.heldClue', label);
      return { ...atDesk, text, expiresAt, isTaken: false, patience: shareOf(expiresAt - openedAt) };
    }
    case 'appeal':
      if (game.appeals.at(-1)?.filedAt !== openedAt) return undefined;
      return { ...atDesk, text: message('notice.appealToHear', label), patience: HOUR_MS };
    case 'missed': {
      if (Date.now() > openedAt + PROVISIONAL_HOURS * HOUR_MS) return undefined;
      const path = reviewPath(game, missedClues(game)[0]?.turn ?? 0);
      return {
        type: 'case-missed',
        text: message('notice.missed', label),
        path,
        isTaken: false,
        patience: 12 * HOUR_MS,
      };
    }
  }
}
