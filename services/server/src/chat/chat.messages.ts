import { Command, Query } from '@nestjs/cqrs';
import type { Chat, ChatLine, NewChatLine } from '@tradecraft/contracts';
import type { Game } from '@tradecraft/rules';
import type { Viewer } from '../platform/viewer';

export const chatTopic = (game: string): string => `chat:${game}`;

export class ReadChat extends Query<Chat> {
  constructor(
    readonly game: string,
    readonly viewer: Viewer | null,
  ) {
    super();
  }
}

export class Say extends Command<void> {
  constructor(
    readonly game: string,
    readonly viewer: Viewer,
    readonly line: NewChatLine,
  ) {
    super();
  }
}

/** The latest lines of every channel. The sender has checked who may read them. */
export class ReadWholeChat extends Query<ChatLine[]> {
  constructor(readonly game: Game) {
    super();
  }
}

export interface LineHiding {
  hidden: boolean;
  /** A casual game's seated moderator is not staff, and can't undo what staff did. */
  byStaff: boolean;
}

/** The sender has checked that the caller moderates the game. Gives the line's author, if this changed the line. */
export class SetLineHidden extends Command<string | undefined> {
  constructor(
    readonly game: string,
    readonly line: string,
    readonly hiding: LineHiding,
  ) {
    super();
  }
}
