import type { INestApplication } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { message } from '@tradecraft/contracts';
import { Mergers } from '../people/mergers';
import { DescribePeople, IssueLink } from '../people/people.messages';
import { Timers } from '../platform/timers';

const CHECK_EVERY_MS = 1000;

export interface Entrance {
  role: string;
  person: string;
  next: string;
}

/** The demo's bots and its printed links go on using these people. */
function keepApart(mergers: Mergers, entrances: Entrance[]): void {
  const isRole = (id: string) => entrances.some(({ person }) => person === id);
  mergers.add({
    obstacles: ({ from }) =>
      Promise.resolve(isRole(from.id) ? [message('account.merger.obstacle.demo')] : []),
  });
}

/** A link works once, as on any server, so another is printed whenever one has been used. */
export async function printEntrances(app: INestApplication, address: string, entrances: Entrance[]) {
  keepApart(app.get(Mergers), entrances);
  const lineFor = async ({ role, person, next }: Entrance) => {
    const { path } = await app.get(CommandBus).execute(new IssueLink('claim', person, next));
    return `  ${`Enter as ${role}:`.padEnd(20)}${address}${path}`;
  };
  const lines = await Promise.all(entrances.map(lineFor));
  console.log(
    `This is a demo: its league is made up, and is wiped at the next start.\n\n${lines.join('\n')}\n`,
  );
  console.log('Begin as the organiser, whose page has a tour of every feature.');
  console.log('A browser holds one role at a time. Each link works once, and a new one then appears here.\n');

  app.get(Timers).every("Renewing the demo's links", CHECK_EVERY_MS, async () => {
    const facts = await app.get(QueryBus).execute(new DescribePeople(entrances.map(({ person }) => person)));
    for (const entrance of entrances)
      if (facts.get(entrance.person)?.hasClaimLink === false) console.log(await lineFor(entrance));
  });
}
