import { Command, Query } from '@nestjs/cqrs';
import type { Chat, ChatLine, NewChatLine } from '@tradecraft/contracts';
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
  constructor(readonly game: string) {
    super();
  }
}

/** The sender has checked that the caller may do this. Gives the line's author, or undefined if there is no such line. */
export class HideChatLine extends Command<string | undefined> {
  constructor(
    readonly game: string,
    readonly line: string,
  ) {
    super();
  }
}
