import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts } from './accounts';
import { EndSessions, ImposeName } from './people.messages';

@CommandHandler(EndSessions)
export class EndSessionsHandler implements ICommandHandler<EndSessions> {
  constructor(private readonly accounts: Accounts) {}

  execute({ person }: EndSessions): Promise<void> {
    return this.accounts.signOutEverywhere(person);
  }
}

@CommandHandler(ImposeName)
export class ImposeNameHandler implements ICommandHandler<ImposeName> {
  constructor(private readonly accounts: Accounts) {}

  execute({ person, name }: ImposeName): Promise<void> {
    return this.accounts.setName(person, name);
  }
}
