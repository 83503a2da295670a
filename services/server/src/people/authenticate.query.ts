import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Viewer } from '../platform/viewer';
import { Authenticate } from './people.messages';
import { Sessions, viewerOf } from './sessions';

@QueryHandler(Authenticate)
export class AuthenticateHandler implements IQueryHandler<Authenticate> {
  constructor(private readonly sessions: Sessions) {}

  async execute({ credentials }: Authenticate): Promise<Viewer | null> {
    return viewerOf(await this.sessions.find(credentials));
  }
}
