// Node has no flock, and a pid in a file can outlive its process. So each contender lays a claim that names sockets
// on which it listens, and wins only if no other claim answers. Of two that overlap, the later always sees the earlier.
// Paths are relative to the data folder, the working directory, which keeps them short enough for a socket.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { answers, HOLDER_FILE, LOCK_FOLDER, socketAt } from '../address';

interface Claim {
  host: string;
  parentPid: number;
}

const CONTENDER_PATIENCE_MS = 1500;
/** A database whose server was killed is about to close, and a quick restart should wait for it. */
const ORPHAN_PATIENCE_MS = 30_000;

const claimFile = (id: string) => `${LOCK_FOLDER}/${id}.claim`;
const beaconFile = (id: string) => `${LOCK_FOLDER}/${id}.sock`;

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Answers to containers that share the data folder but not the temporary one. Some file systems can't hold it. */
function lightBeacon(id: string): Promise<unknown> {
  return new Promise((settled) => {
    const beacon = createServer((socket) => socket.destroy());
    beacon.on('listening', settled).on('error', settled).listen(beaconFile(id));
  });
}

function rivalsOf(ownId: string) {
  const ids = readdirSync(LOCK_FOLDER).flatMap((name) => /^(.+)\.claim$/.exec(name)?.[1] ?? []);
  return Promise.all(
    ids
      .filter((id) => id !== ownId)
      .map(async (id) => {
        // A claim that is still being written belongs to a contender that will see ours.
        const claim = attempt(() => JSON.parse(readFileSync(claimFile(id), 'utf8')) as Claim);
        const alive = (await answers(beaconFile(id))) || (!!claim && (await answers(socketAt(claim.host))));
        return { id, claim, alive };
      }),
  );
}

function removeClaim(id: string): void {
  for (const file of [claimFile(id), beaconFile(id)]) rmSync(file, { force: true });
}

function removeDeadSocket({ host }: Claim): void {
  attempt(() => rmSync(socketAt(host)));
  attempt(() => rmdirSync(host));
}

const isOrphaned = (claim?: Claim) => !!claim && !attempt(() => process.kill(claim.parentPid, 0));

/** Resolves to whether this process now holds the data folder, which it then does until it ends. */
export async function lockFolder(host: string): Promise<boolean> {
  const id = randomUUID();
  const started = performance.now();
  mkdirSync(LOCK_FOLDER, { recursive: true });
  await lightBeacon(id);
  process.on('exit', () => removeClaim(id));

  for (;;) {
    writeFileSync(claimFile(id), JSON.stringify({ host, parentPid: process.ppid } satisfies Claim));
    const rivals = await rivalsOf(id);
    const living = rivals.filter(({ alive }) => alive);
    if (living.length === 0) {
      for (const dead of rivals) {
        removeClaim(dead.id);
        if (dead.claim) removeDeadSocket(dead.claim);
      }
      writeFileSync(HOLDER_FILE, host);
      return true;
    }

    rmSync(claimFile(id), { force: true });
    const patience = living.every(({ claim }) => isOrphaned(claim))
      ? ORPHAN_PATIENCE_MS
      : CONTENDER_PATIENCE_MS;
    if (performance.now() - started > patience) return false;
    await sleep(20 + Math.random() * 100);
  }
}
