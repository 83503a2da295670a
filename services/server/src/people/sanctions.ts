import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { Accounts } from './accounts';
import { ImposeName, ShutOut } from './people.messages';

@CommandHandler(ShutOut)
export class ShutOutHandler implements ICommandHandler<ShutOut> {
  constructor(private readonly accounts: Accounts) {}

  execute({ person }: ShutOut): Promise<void> {
    return this.accounts.shutOut(person);
  }
}

@CommandHandler(ImposeName)
export class ImposeNameHandler implements ICommandHandler<ImposeName> {
  constructor(private readonly accounts: Accounts) {}

  execute({ person, name }: ImposeName): Promise<void> {
    return this.accounts.setName(person, name);
  }
}
