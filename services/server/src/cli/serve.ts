import type { INestApplication } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { EventLog } from '@tradecraft/event-store';
import { resolve } from 'node:path';
import type { Config } from '../platform/config';
import { openStorage, type Storage } from '../platform/storage';
import { addressesOf, isLoopback } from '../platform/addresses';
import { cannotListen, checkPort, portOf } from './addresses';
import { keepHeapTight } from './heap';

const SHUTDOWN_WITHIN_MS = 15_000;
const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** Until it serves there is nothing to finish. A container's first process would ignore a signal that has no listener. */
const stopAtOnce = () => process.exit(0);

function stopOnSignals(app: INestApplication, storage: Storage, drain: () => Promise<void>): void {
  let stopping = false;
  const stop = async (exitCode: number) => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), SHUTDOWN_WITHIN_MS);
    await drain();
    await app.close();
    await app.get(EventLog).drain();
    await storage.close();
    process.exit(exitCode);
  };
  for (const signal of SIGNALS) process.on(signal, () => void stop(0)).off(signal, stopAtOnce);
  void storage.embedded?.exited.then(() => {
    if (!stopping)
      console.error('The embedded database has stopped, so Tradecraft stops too. Start it again.');
    return stop(1);
  });
}

async function announce(app: INestApplication, config: Config): Promise<void> {
  const { InviteFirstAdmin } = await import('../people/people.messages');
  const invitation = await app.get(CommandBus).execute(new InviteFirstAdmin());
  const [address, ...others] = addressesOf(config);
  const { HOST, DATA_DIR, DATABASE_URL, PUBLIC_URL } = config.env;
  const lines = [
    `Tradecraft is ready at ${[address, ...others].join(' and ')}`,
    isLoopback(HOST) && !PUBLIC_URL
      ? 'Only this computer can reach it. To open it to the room, start it with HOST=0.0.0.0.'
      : 'Open it at that address yourself, so that your invite links work on other devices.',
    !DATABASE_URL && `Its data is in ${resolve(DATA_DIR)}`,
    invitation && `Become its admin with this one-time link: ${address}${invitation.path}`,
  ];
  console.log(`\n${lines.filter(Boolean).join('\n')}\n`);
}

/** Runs once the server listens, and says when it is ready. */
type Opening = (app: INestApplication, announce: () => Promise<void>) => Promise<void>;

export async function serve(
  config: Config,
  open: Opening = (_app, ready) => ready(),
): Promise<INestApplication> {
  keepHeapTight();
  for (const signal of SIGNALS) process.on(signal, stopAtOnce);
  await checkPort(config);
  console.log('Opening the database…');
  // The database starts in its own process while this one loads the application.
  const [storage, { createApplication }, { configureHttp }, { Uptime }, { Traffic }] = await Promise.all([
    openStorage(config),
    import('../application'),
    import('../platform/http'),
    import('../platform/uptime'),
    import('../platform/traffic'),
  ]);
  const app = await createApplication(config, storage.db);
  configureHttp(app, config);
  await app.init();
  stopOnSignals(app, storage, () => {
    app.get(Uptime).stop();
    return app.get(Traffic).drain();
  });

  const { port } = portOf(config);
  if (port) {
    await app.listen(port, config.env.HOST).catch((error: unknown) => {
      throw cannotListen(config, error);
    });
  }
  if (config.servesApi) {
    app.get(Uptime).start();
    await open(app, () => announce(app, config));
  } else {
    console.log('The Tradecraft worker is ready.');
  }
  storage.db.stopBeingPatient();
  return app;
}
