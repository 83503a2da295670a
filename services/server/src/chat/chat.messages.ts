import { Command, Query } from '@nestjs/cqrs';
import type { Chat, NewChatLine } from '@tradecraft/contracts';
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
